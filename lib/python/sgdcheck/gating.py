"""Works out what it has been given, and describes it to the program."""

import functools
import importlib
import inspect
import os
import re
import sys
import traceback
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from sgdcheck.errors import Error, Refuted
from sgdcheck.frameworks.numpy_function import INPUTS, NumpyFunction
from sgdcheck.report import Report, Verdict
from sgdcheck.rules import Methods, Rule, formula_of
from sgdcheck.session import deadline, verdicts_on
from sgdcheck.space import RATES, USUAL, Arguments, Space, parameters_of, parts_of
from sgdcheck.subject import Known, Subject, always

EFFORTS = ["quick", "normal", "deep"]


def framework(module: str) -> Any:
    """Imported late, so that each user needs only their own framework."""
    return importlib.import_module("sgdcheck.frameworks." + module)


def known_of(target: Any) -> Known | None:
    package = str(getattr(target, "__module__", "")).partition(".")[0]
    if package not in ("torch", "optax"):
        return None
    known: Known | None = framework(package + "_known").KNOWN.get(target)
    return known


def fitted_to(known: Known, target: Any, given: Arguments) -> Known:
    """Without its formula, if the user has set an argument that the formula does not follow."""
    defaults = parameters_of(target)
    drawn = USUAL | {
        name: one if isinstance(one, list) else [one] for name, one in known.values.items()
    }
    for name, values in given.items():
        for value in values if isinstance(values, list) else [values]:
            if name in drawn:
                is_followed = parts_of(name, value).keys() == parts_of(name, drawn[name][0]).keys()
            else:
                is_followed = name in ("foreach", "fused") or repr(value) == repr(
                    defaults.get(name)
                )
            if not is_followed:
                why = {"update": f"its formula does not cover {name}={value!r}; pass a rule"}
                return replace(known, formula=lambda _: None, left_out=known.left_out | why)
    return known


def subject_of(target: Any, known: Known, given: Arguments, model: Any) -> Subject:
    """The model is the known class, if any, that the target should act as."""
    defaults = parameters_of(target)
    first = next(iter(defaults), "")
    of_model = parameters_of(model).items() if model else ()
    implied = {name: one for name, one in of_model if one is not inspect.Parameter.empty}
    if inspect.getfullargspec(target).varkw:
        defaults = implied | defaults
    elif unknown := given.keys() - defaults.keys() - {"lr"}:
        raise Error(
            f"{min(unknown)} is not an argument of a gate, nor one of {', '.join(defaults)}"
        )
    given = {name: one for name, one in known.values.items() if name in defaults} | given
    kind: type[Subject]
    if {"x", "g"} <= defaults.keys():
        own = {name: one for name, one in defaults.items() if name not in INPUTS}
        return NumpyFunction(target, Space(own, given, implied), known)
    torch = sys.modules.get("torch")
    is_class = torch and isinstance(target, type) and issubclass(target, torch.optim.Optimizer)
    if is_class or first in ("params", "parameters"):
        kind = framework("torch_optimiser").TorchOptimiser
    elif first in ("optimizer", "optimiser"):
        kind = framework("torch_scheduler").TorchScheduler
        given = {"lr": RATES} | given
    elif "optax" in sys.modules:
        space = Space(defaults, given, implied)
        kind = framework("optax_subjects").kind_of(target, space)
        return kind(target, space, known)
    else:
        raise Error("a gate needs a function of x and g, of params or of an optimizer, or optax's")
    defaults.pop(first, None)
    return kind(target, Space(defaults, given, implied), known)


def usual_formats(subject: Subject) -> list[str]:
    """Code that was not written for float16 may hide a constant, such as 1e-8, that is 0 there."""
    known = known_of(subject.target)
    if "float16" not in subject.formats or (
        known and known.fits_float16 and subject.space.fits_float16()
    ):
        return list(subject.formats)
    subject.left_out["float16"] = "its constants may not fit that range"
    return [one for one in subject.formats if one != "float16"]


def making(transformation: Any) -> Any:
    return lambda: transformation


def description_of(subject: Subject, dtypes: list[str] | None) -> dict[str, Any]:
    space = subject.space
    configurations = []
    for options, choices in subject.configurations.items():
        rule = subject.known.formula(space.defaults | choices)
        formula = formula_of(rule, space, choices, subject.is_schedule) if rule else None
        configurations.append({"options": options, "formula": formula})
    if not any(one["formula"] for one in configurations):
        subject.left_out.setdefault("update", "it has no rule")
    if kept := [name for name in space.signature if name in space.parts and not space.varies(name)]:
        subject.left_out[f"other values of {', '.join(kept)}"] = "none were listed"
    return {
        "is_schedule": subject.is_schedule,
        "configurations": configurations,
        "knobs": [
            {"name": name, "values": values, "is_whole": space.is_whole(name)}
            for name, values in space.knobs.items()
        ],
        "variants": list(subject.variants),
        "formats": dtypes or usual_formats(subject),
        "left_out": subject.left_out,
        "of_scalars": "float32",
        "coarsest": None,
        "takes_extremes": True,
        "least_rank": 1,
        "most_rank": 3,
        "most_tensors": 3,
        **subject.traits,
        **subject.known.traits,
    }


def listed(names: Any) -> list[Any]:
    return list(names) if isinstance(names, list | tuple | set) else [names]


def caller() -> traceback.FrameSummary:
    own = os.path.dirname(__file__) + os.sep
    return next(one for one in traceback.extract_stack()[::-1] if not one.filename.startswith(own))


def examine(
    target: Any,
    /,
    *,
    rule: Rule | None = None,
    variants: Mapping[str, Arguments] | None = None,
    dtypes: Any = (),
    skip: str | Sequence[str] = (),
    known_faults: str | Sequence[str] = (),
    name: str | None = None,
    seed: int = 1,
    effort: str = "normal",
    timeout: float = 60,
    saves_cases: bool = True,
    **arguments: Any,
) -> Report:
    """As gate, but it returns the report whatever its verdicts."""
    while isinstance(target, functools.partial) and not target.args:
        target, arguments = target.func, target.keywords | arguments
    if hasattr(target, "init") and hasattr(target, "update"):
        target = making(target)
    if not callable(target):
        raise Error(f"a gate takes what makes an optimiser, and not a {type(target).__name__}")
    if effort not in EFFORTS or not 0 <= seed < 2**64 or not 0 < timeout < 1e6:
        raise Error("effort is quick, normal or deep, seed a count, and timeout some seconds")
    known = known_of(target) or Known()
    if isinstance(rule, str):
        rule = Methods(rule)
    model = rule if known_of(rule) else None
    if rule:
        known = known_of(rule) or replace(known, formula=always(rule))
    elif known_of(target):
        known = fitted_to(known, target, arguments)
    with deadline(timeout), warnings.catch_warnings(action="ignore"):
        subject = subject_of(target, known, arguments, model)
    if variants:
        subject.variants = dict(variants)
    formats = [getattr(one, "__name__", str(one)).removeprefix("torch.") for one in listed(dtypes)]
    place = caller()
    request = description_of(subject, formats) | {
        "id": re.sub(r"\s", "_", name or getattr(target, "__name__", "optimiser").strip("<>")),
        "file": os.path.relpath(place.filename),
        "line": place.lineno or 0,
        "source": place.filename if saves_cases and Path(place.filename).is_file() else "",
        "skipped": listed(skip),
        "known_faults": listed(known_faults),
        "seed": seed,
        "effort": EFFORTS.index(effort),
    }
    verdicts = []
    for one in verdicts_on(request, subject, timeout):
        fault = one.pop("fault")
        verdicts.append(Verdict(**one, script=subject.script(fault, one["check"]) if fault else ""))
    return Report(verdicts)


def gate(target: Any, /, **options: Any) -> Report:
    """Checks an optimiser or a schedule, and raises unless every verdict is as expected.

    The options are those of examine. Any other keyword is an argument of the target: a list gives
    the values to draw from, and anything else is passed as it is.
    """
    __tracebackhide__ = True
    report = examine(target, **options)
    print(*(one.text for one in report.verdicts), sep="", end="")
    if failures := report.failures:
        is_error = any(one.verdict == "error" for one in failures) or all(
            one.verdict == "inconclusive" for one in failures
        )
        raise (Error if is_error else Refuted)("\n" + "".join(map(str, failures)))
    return report
