"""The arguments that an optimiser is tried with."""

import inspect
import itertools
import math
from collections.abc import Callable, Mapping
from numbers import Integral, Real
from typing import Any

from sgdcheck.errors import Error

Arguments = dict[str, Any]

MOST_CONFIGURATIONS = 256
LEAST_FLOAT16 = 2.0**-14

RATES = [1.0, 0.1, 0.01, 0.001]
FIRST_MOMENTS = [0.9, 0.5, 0.0, 0.99]
SECOND_MOMENTS = [0.9, 0.999, 0.99, 0.5]
COUNTS = [1, 2, 3, 5, 10, 300]
BOTH = [False, True]

# By the names that they usually have. The simplest comes first.
USUAL: dict[str, list[Any]] = {
    "lr": RATES,
    "learning_rate": RATES,
    "betas": list(zip(FIRST_MOMENTS, SECOND_MOMENTS, strict=True)),
    "b1": FIRST_MOMENTS,
    "b2": SECOND_MOMENTS,
    "beta1": FIRST_MOMENTS,
    "beta2": SECOND_MOMENTS,
    "rho": SECOND_MOMENTS,
    "momentum": [0.0, 0.9, 0.5, 0.99],
    "eps": [1e-8, 1e-3, 1e-6, 0.1],
    "epsilon": [1e-8, 1e-3, 1e-6, 0.1],
    "weight_decay": [0.0, 0.1, 0.01, 0.3],
    "nesterov": BOTH,
    "amsgrad": BOTH,
    "centered": BOTH,
    "maximize": BOTH,
    "decoupled_weight_decay": BOTH,
    "T_max": COUNTS,
    "total_iters": COUNTS,
    "step_size": COUNTS,
    "transition_steps": COUNTS,
    "decay_steps": COUNTS,
}


def is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool) and math.isfinite(value)


def parts_of(name: str, value: Any) -> dict[str, Any]:
    """A number or a tuple of them, as knobs. Any other value has none."""
    if isinstance(value, tuple) and all(map(is_number, value)):
        return {f"{name}[{k}]": part for k, part in enumerate(value)}
    return {name: value} if is_number(value) else {}


def usual_values(name: str, default: Any) -> list[Any]:
    """None, if its default shows that the name means something else."""
    values = USUAL.get(name, [])
    if not values or default is None or default is inspect.Parameter.empty:
        return values
    if name == "betas" and isinstance(default, tuple):
        return [(first, *[second] * (len(default) - 1)) for first, second in values]
    is_alike = is_number(default) if is_number(values[0]) else type(default) is type(values[0])
    return values if is_alike else []


def parameters_of(function: Callable[..., Any]) -> dict[str, Any]:
    """With their defaults."""
    return {
        name: parameter.default
        for name, parameter in inspect.signature(function).parameters.items()
        if parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
    }


class Space:
    """Numbers are knobs, which the program draws. The other arguments make up configurations."""

    def __init__(self, defaults: Arguments, given: Mapping[str, Any], implied: Arguments) -> None:
        """The implied arguments are those of a rule, which the target does not take."""
        self.signature = defaults
        usual = {name: usual_values(name, default) for name, default in defaults.items()}
        self.lists = {name: values for name, values in usual.items() if values}
        self.lists |= {name: one if isinstance(one, list) else [one] for name, one in given.items()}
        self.defaults = {
            name: one for name, one in (implied | defaults).items() if name not in self.lists
        }
        for name, default in self.defaults.items():
            if default is inspect.Parameter.empty:
                raise Error(f"{name} has no default, so list its values, as in {name}=[1, 2]")
        self.knobs: dict[str, list[Any]] = {}
        self.parts: dict[str, list[str]] = {}
        choices = {}
        for name, values in self.lists.items():
            if not values:
                raise Error(f"{name}=[] has no value to try")
            if not self.add_knobs(name, values):
                choices[name] = values
        for name, default in self.defaults.items():
            self.add_knobs(name, [default])
        combinations = itertools.product(*choices.values())
        self.choices = [
            dict(zip(choices, one, strict=True))
            for one in itertools.islice(combinations, MOST_CONFIGURATIONS + 1)
        ]
        if len(self.choices) > MOST_CONFIGURATIONS:
            raise Error(f"{', '.join(choices)} have more than {MOST_CONFIGURATIONS} combinations")

    def add_knobs(self, name: str, values: list[Any]) -> bool:
        parts = [parts_of(name, value) for value in values]
        if not parts[0] or any(one.keys() != parts[0].keys() for one in parts):
            return False
        self.parts[name] = list(parts[0])
        for knob in parts[0]:
            self.knobs[knob] = list(dict.fromkeys(one[knob] for one in parts))
        return True

    def is_whole(self, knob: str) -> bool:
        return all(isinstance(value, Integral) for value in self.knobs[knob])

    def varies(self, name: str) -> bool:
        return any(len(self.knobs[knob]) > 1 for knob in self.parts.get(name, []))

    def fits_float16(self) -> bool:
        """Whether each number has a value that float16 does not round to 0, or near it."""
        return not any(all(0 < one < LEAST_FLOAT16 for one in all_) for all_ in self.knobs.values())

    def value(self, name: str, of_knob: Callable[[str], Any]) -> Any:
        parts = tuple(map(of_knob, self.parts[name]))
        return parts[0] if self.parts[name] == [name] else parts

    def numbers(self, drawn: Mapping[str, float]) -> Arguments:
        """The numbers to pass. Defaults are left out."""

        def of_knob(knob: str) -> float:
            return int(drawn[knob]) if self.is_whole(knob) else drawn[knob]

        return {name: self.value(name, of_knob) for name in self.parts if name in self.lists}

    def without_defaults(self, arguments: Arguments) -> Arguments:
        def is_default(name: str, value: Any) -> bool:
            is_plain = value is None or isinstance(value, bool | str) or parts_of(name, value)
            return bool(is_plain) and name in self.signature and value == self.signature[name]

        return {name: one for name, one in arguments.items() if not is_default(name, one)}

    def simplest(self) -> Arguments:
        return {name: values[0] for name, values in self.lists.items()}
