"""Turns a plan into a script. The script that a failure prints is the one that was run."""

import copy
import traceback
import warnings
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from sgdcheck.errors import Error
from sgdcheck.plans import Fault, Plan, Reading, Tensor
from sgdcheck.rules import Rule
from sgdcheck.source import Names, indented
from sgdcheck.space import Arguments, Space


@dataclass
class Known:
    """What the documentation of a framework says of one optimiser or schedule."""

    # Given the arguments that are no numbers.
    formula: Callable[[Arguments], Rule | None] = lambda _: None
    values: Arguments = field(default_factory=dict)
    # Fields of a Description (lib/sgdcheck/gate/plans/subject.hpp).
    traits: dict[str, Any] = field(default_factory=dict)
    left_out: dict[str, str] = field(default_factory=dict)
    is_sparse: bool = False
    fits_float16: bool = True
    # The argument that says how many steps it may take.
    horizon: str | None = None


def always(rule: Rule) -> Callable[[Arguments], Rule]:
    return lambda _: rule


def tensor_names(plan: Plan) -> str:
    return "x" if len(plan["tensors"]) == 1 else "abcdef"[: len(plan["tensors"])]


def filled(numbers: list[float], tensor: Tensor) -> str:
    if not numbers:
        return "None"
    return f"tensor({numbers[0] if len(numbers) == 1 else numbers}, {tuple(tensor['shape'])})"


def gradient_list(name: str, tensor: Tensor, steps: int) -> str:
    """The line that gives a list with the gradient of each step."""
    texts = [filled(numbers, tensor) for numbers in tensor["gradients"]]
    if steps <= len(texts):
        return f"{name}_gradients = [{', '.join(texts[:steps])}]"
    lead, cycle = texts[: tensor["first_repeated"]], texts[tensor["first_repeated"] :]
    start = f"[{', '.join(lead)}] + " if lead else ""
    return f"{name}_gradients = {start}[{', '.join(cycle)}] * {-(-steps // len(cycle))}"


class Subject(ABC):
    """An optimiser or a schedule of one framework."""

    formats: tuple[str, ...] = ("float32", "bfloat16", "float16")
    is_schedule = False

    def __init__(self, target: Any, space: Space, known: Known) -> None:
        self.target = target
        self.space = space
        self.known = known
        self.names = Names()
        self.names.objects |= {"np": np, "copy": copy}
        self.target_name = self.names.text(target, "make_optimiser")
        self.configurations = {
            ", ".join(self.names.keywords(space.without_defaults(choices))): choices
            for choices in space.choices
        }
        self.variants: dict[str, Arguments] = {"": {}}
        self.left_out = dict(known.left_out)
        self.traits: dict[str, Any] = {"plans": 120, "models": 120}
        self.scopes: dict[str, dict[str, Any]] = {}

    def keywords(self, plan: Plan, numbers: Arguments) -> list[str]:
        choices = self.configurations[plan["options"]]
        arguments = numbers | choices | self.variants[plan["variant"]]
        return self.names.keywords(self.space.without_defaults(arguments))

    def numbers(self, plan: Plan, group: int = 0) -> Arguments:
        return self.space.numbers(plan["groups"][group])

    def helpers(self, plan: Plan) -> list[str]:
        """Definitions that many plans share, and both runs of a comparison."""
        return []

    @abstractmethod
    def start(self, plan: Plan) -> list[str]:
        """Makes the tensors and the optimiser."""

    @abstractmethod
    def step(self, plan: Plan) -> list[str]:
        """Takes the step whose number is `step`."""

    def event(self, plan: Plan) -> list[str]:
        """Resumes, jumps, or goes back to the start."""
        raise NotImplementedError

    def copy_of(self, name: str) -> str:
        """An expression for the tensor as it is now."""
        return name

    def entry_of(self, name: str, entry: int) -> str:
        return f"float({name}.flatten()[{entry}])"

    def doubles(self, copies: tuple[Any, ...]) -> bytes:
        return np.array(copies).astype(np.float64).tobytes()

    def function(self, plan: Plan, name: str, made: list[str], stepped: list[str]) -> list[str]:
        step = self.step(plan) + stepped
        if plan["event"] == "reuse":
            again = [*self.event(plan), "for step in range(steps):", *indented(step)]
            loop = [f"for steps in ({plan['stop']}, {plan['steps']}):", *indented(again)]
        else:
            if plan["event"] != "none":
                relation = ">=" if plan["event"] == "jumps" else "=="
                step = [f"if step {relation} {plan['stop']}:", *indented(self.event(plan)), *step]
            loop = [f"for step in range({plan['steps']}):", *indented(step)]
        return [f"def {name}():", *indented(self.start(plan) + made + loop)]

    def run(self, plan: Plan) -> tuple[dict[str, str], bytes]:
        """How it ended, and the tensors after each step."""
        names = list(tensor_names(plan))
        if plan["returns_gradients"] and not self.is_schedule and "gradients" not in self.left_out:
            names += [name + "_grad" for name in tensor_names(plan)]
        record = f"seen.append(({', '.join(map(self.copy_of, names))},))"
        function = self.function(plan, "found", ["seen.append(None)"], [record])
        helpers = "\n".join(self.helpers(plan))
        seen: list[Any] = []
        try:
            with warnings.catch_warnings(action="ignore"):
                if helpers not in self.scopes:
                    self.scopes[helpers] = dict(self.names.objects)
                    exec(helpers, self.scopes[helpers])
                scope = self.scopes[helpers] | self.names.objects | {"seen": seen}
                exec("\n".join([*function, "found()"]), scope)
                paths = zip(*seen[-plan["steps"] :], strict=True)
                return {"ending": "finished", "message": ""}, b"".join(map(self.doubles, paths))
        except (KeyboardInterrupt, Error):
            raise
        except BaseException as error:  # sys.exit(0) must not pass for success
            is_refusal = isinstance(error, ValueError) and not seen
            message = "".join(traceback.format_exception_only(error)).strip()
            return {"ending": "refused" if is_refusal else "threw", "message": message}, b""

    def reader(self, reading: Reading, name: str, reads_gradient: bool) -> list[str]:
        plan = reading["plan"].copy()
        plan["steps"] = reading["steps"]
        tensor = tensor_names(plan)[reading["tensor"]]
        value = self.entry_of(tensor + "_grad" * reads_gradient, reading["entry"])
        return ["", *self.function(plan, name, [], []), f"    return {value}"]

    def script(self, fault: Fault, check: str) -> str:
        """It fails as long as the fault is there."""
        found, source = fault["found"], fault["source_of_due"]
        lines = self.helpers(found["plan"])
        lines += self.reader(found, "found", check.endswith("gradients"))
        if source:
            lines += self.reader(source, "due", False)
        if fault["threw"] or check.endswith("finite"):
            lines += ["", "got = found()", "assert np.isfinite(got), got"]
        else:
            due = "due()" if source else f"{fault['due']:.17g}"
            test = f"abs(got - right) <= {fault['allowance']:.2g}"
            lines += ["", f"got, right = found(), {due}", f"assert {test}, (got, right)"]
        body = "\n".join(lines)
        return "\n".join([*self.names.definitions(body), body, ""])
