"""Runs a rule once on stand-ins for its arrays, and lists its operations for the program."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from sgdcheck.errors import Error

# In terms of those that the program has. A truth value is 0 or 1.
DERIVED: dict[str, Callable[..., Any]] = {
    "square": lambda a: a * a,
    "positive": lambda a: a,
    "reciprocal": lambda a: 1 / a,
    "remainder": lambda a, b: a - a // b * b,
    "greater": lambda a, b: np.less(b, a),
    "less_equal": lambda a, b: 1 - np.less(b, a),
    "greater_equal": lambda a, b: 1 - np.less(a, b),
    "not_equal": lambda a, b: np.maximum(np.less(a, b), np.less(b, a)),
    "equal": lambda a, b: 1 - np.not_equal(a, b),
    "bitwise_and": np.minimum,
    "bitwise_or": np.maximum,
    "logical_and": np.minimum,
    "logical_or": np.maximum,
    "invert": lambda a: 1 - a,
    "clip": lambda a, low, high: np.minimum(np.maximum(a, low), high),
    "zeros_like": lambda a: 0,
    "ones_like": lambda a: 1,
}


class Tape:
    def __init__(self) -> None:
        self.operations: list[dict[str, Any]] = []

    def add(self, name: str, *operands: Any, constant: float = 0, key: str = "") -> "Traced":
        places = [self.place_of(operand) for operand in operands]
        self.operations.append({"name": name, "operands": places, "constant": constant, "key": key})
        return Traced(self, len(self.operations) - 1)

    def place_of(self, value: Any) -> int:
        if isinstance(value, Traced):
            return value.place
        if not isinstance(value, int | float | np.number) or not np.isfinite(value):
            raise Error(f"a rule computes with its arguments and finite numbers, not {value!r}")
        return self.add("constant", constant=float(value)).place


class Traced(NDArrayOperatorsMixin):
    def __init__(self, tape: Tape, place: int) -> None:
        self.tape = tape
        self.place = place

    def apply(self, name: str, operands: tuple[Any, ...], options: dict[str, Any]) -> Any:
        if options.keys() - {"out"} or (name == "norm" and len(operands) > 1):
            raise Error(f"a rule cannot give {name} any option")
        if name in DERIVED:
            result = DERIVED[name](*operands)
        else:
            result = self.tape.add("max" if name == "amax" else name, *operands)
        # An operator such as += changes an array under all its names.
        for changed in options.get("out", ()):
            changed.place = self.tape.place_of(result)
        return result

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Any:
        name = ufunc.__name__ if method == "__call__" else f"{ufunc.__name__}.{method}"
        return self.apply(name, inputs, options)

    def __array_function__(self, function: Any, types: Any, inputs: Any, options: Any) -> Any:
        return self.apply(function.__name__, inputs, options)

    def __bool__(self) -> bool:
        raise Error("a rule cannot branch on a number that is drawn; use np.where")

    def __float__(self) -> float:
        raise Error("a rule cannot take a number out of its arrays; use NumPy's functions")


class State(dict[str, Any]):
    """A part that the rule has not yet set is that of the step before, and at first 0."""

    def __init__(self, tape: Tape) -> None:
        self.tape = tape

    def __missing__(self, key: str) -> Traced:
        return self.tape.add("state", key=key)

    def refuse(self, *_: Any) -> Any:
        raise Error(
            'in a rule, read state["name"], which starts at 0; or use np.where(t == 1, ...)'
        )

    __contains__ = get = setdefault = refuse
