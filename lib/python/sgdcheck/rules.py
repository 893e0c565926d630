"""The formula that an optimiser is held to."""

import inspect
from collections.abc import Callable
from typing import Any

from sgdcheck.errors import Error
from sgdcheck.space import Arguments, Space, parameters_of
from sgdcheck.tracing import State, Tape

# The arguments that a method's parameters usually are, besides those of the same name.
USUAL_NAMES = {
    "lr": "rate",
    "learning_rate": "rate",
    "init_value": "rate",
    "eps": "epsilon",
    "weight_decay": "decay",
    "betas[0]": "beta1",
    "betas[1]": "beta2",
    "b1": "beta1",
    "b2": "beta2",
}


class Methods:
    """Methods of docs/methods.md, as in Methods("weight_decay", "adam").

    "linear then cosine" joins two schedules. A keyword gives a parameter of the methods a number,
    or names the argument that it is.
    """

    def __init__(self, *names: str, **parameters: str | float) -> None:
        self.names = names
        self.parameters = parameters


Rule = Methods | Callable[..., Any]


def named_formula(methods: Methods, space: Space) -> dict[str, Any]:
    knobs = {knob: knob for knob in space.knobs}
    knobs |= {USUAL_NAMES[knob]: knob for knob in space.knobs if knob in USUAL_NAMES}
    for parameter, source in methods.parameters.items():
        if not isinstance(source, str):
            space.knobs[str(source)] = [source]
        elif source not in space.knobs:
            raise Error(f"{parameter}={source!r} is none of the numbers {', '.join(space.knobs)}")
        knobs[parameter] = str(source)
    return {"methods": [name.split(" then ") for name in methods.names], "knobs": knobs}


def traced_formula(
    rule: Callable[..., Any], space: Space, choices: Arguments, is_schedule: bool
) -> dict[str, Any]:
    tape = Tape()
    state = State(tape)
    count = tape.add("t")
    inputs = {"x": tape.add("x"), "g": tape.add("g"), "state": state, "t": count}
    if is_schedule:
        inputs = {"state": state, "t": count - 1}
    known = space.defaults | choices | inputs
    # Marked, so that none is taken for a parameter of a method.
    for name in space.parts:
        known[name] = space.value(name, lambda knob: tape.add("number", key="@" + knob))
    takes_all = inspect.getfullargspec(rule).varkw is not None
    wanted = {name: one for name, one in known.items() if takes_all or name in parameters_of(rule)}
    try:
        result = tape.place_of(rule(**wanted))
    except (TypeError, AttributeError) as error:
        raise Error(
            f"the rule cannot be traced: {error}. It may take {', '.join(known)}"
        ) from error
    new_state = [(key, tape.place_of(value)) for key, value in state.items()]
    return {
        "methods": [],
        "knobs": {"@" + knob: knob for knob in space.knobs},
        "traced": {"operations": tape.operations, "result": result, "new_state": new_state},
    }


def formula_of(rule: Rule, space: Space, choices: Arguments, is_schedule: bool) -> dict[str, Any]:
    """A rule that does not take `maximize` is one of descent."""
    ascends = bool((space.defaults | choices).get("maximize"))
    if isinstance(rule, Methods):
        return named_formula(rule, space) | {"ascends": ascends}
    ascends &= "maximize" not in parameters_of(rule)
    return traced_formula(rule, space, choices, is_schedule) | {"ascends": ascends}
