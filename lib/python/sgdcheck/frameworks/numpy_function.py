"""A function that takes one step on NumPy arrays."""

import collections
from typing import Any

from sgdcheck.plans import Plan
from sgdcheck.space import Space, parameters_of
from sgdcheck.subject import Known, Subject, filled, gradient_list

INPUTS = {"x": "x", "g": "x_grad", "state": "state", "t": "step + 1"}


def laid_out(array: str, layout: str) -> str:
    if layout == "strided":
        return f"np.stack([{array}] * 2, axis=-1)[..., 0]"
    return f"np.asfortranarray({array})" if layout == "transposed" else array


class NumpyFunction(Subject):
    formats = ("float64", "float32")

    def __init__(self, target: Any, space: Space, known: Known) -> None:
        super().__init__(target, space, known)
        self.names.objects["defaultdict"] = collections.defaultdict
        self.left_out |= dict.fromkeys(["groups", "absent"], "it takes one tensor")
        self.traits |= {"most_tensors": 1, "plans": 300, "models": 300, "of_scalars": "float64"}
        self.inputs = [f"{name}={INPUTS[name]}" for name in parameters_of(target) if name in INPUTS]

    def helpers(self, plan: Plan) -> list[str]:
        array = f"np.resize(numbers, shape).astype(np.{plan['format']})"
        return ["", "def tensor(numbers, shape):", f"    return {array}"]

    def start(self, plan: Plan) -> list[str]:
        [tensor] = plan["tensors"]
        return [
            f"x = {laid_out(filled(tensor['x0'], tensor), tensor['layout'])}",
            f"x_grad = {laid_out(filled([0], tensor), tensor['gradient_layout'])}",
            gradient_list("x", tensor, max(plan["steps"], plan["stop"])),
            "state = defaultdict(float)",
        ]

    def step(self, plan: Plan) -> list[str]:
        arguments = ", ".join(self.inputs + self.keywords(plan, self.numbers(plan)))
        return [
            "x_grad[...] = x_gradients[step]",
            f"moved = {self.target_name}({arguments})",
            "x[...] = x if moved is None else moved",
        ]

    def event(self, plan: Plan) -> list[str]:
        if plan["event"] == "resume":
            return ["state = copy.deepcopy(state)"]
        [tensor] = plan["tensors"]
        return [f"x[...] = {filled(tensor['x0'], tensor)}", "state = defaultdict(float)"]

    def copy_of(self, name: str) -> str:
        return f"{name}.copy()"
