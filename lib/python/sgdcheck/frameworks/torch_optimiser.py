"""An optimiser of PyTorch."""

import inspect
from contextlib import suppress
from typing import Any

import torch

from sgdcheck.plans import Plan, Tensor
from sgdcheck.space import Space
from sgdcheck.subject import Known, Subject, filled, gradient_list, tensor_names


def laid_out(numbers: list[float], tensor: Tensor, layout: str) -> str:
    plain = filled(numbers, tensor)
    if layout == "strided":
        return f"torch.stack([{plain}] * 2, dim=-1)[..., 0]"
    axes = tuple(reversed(range(len(tensor["shape"]))))
    reverse = ".T" if len(axes) == 2 else f".permute({axes})"
    return f"{plain}{reverse}.contiguous(){reverse}" if layout == "transposed" else plain


class TorchOptimiser(Subject):
    def __init__(self, target: Any, space: Space, known: Known) -> None:
        super().__init__(target, space, known)
        self.names.objects["torch"] = torch
        kinds = [
            kind
            for kind in ("foreach", "fused")
            if kind in space.signature.keys() - space.lists.keys()
        ]
        if kinds:
            self.variants = {"plain": dict.fromkeys(kinds[:1], False)}
            self.variants |= {kind: {kind: True} for kind in kinds}
        self.tuned = [name for name in space.parts if space.varies(name)]
        self.needs_closure = False
        with suppress(Exception):  # the first plan reports it, with a script
            self.look_at(target([torch.nn.Parameter(torch.zeros(2, 2))], **space.simplest()))

    def look_at(self, optimiser: Any) -> None:
        closure = inspect.signature(optimiser.step).parameters.get("closure")
        self.needs_closure = closure is not None and closure.default is closure.empty
        if others := [name for name in self.tuned if name not in optimiser.defaults]:
            self.left_out["groups"] = f"a group has no {', '.join(others)}"

    def helpers(self, plan: Plan) -> list[str]:
        tensor = f"torch.tensor(np.resize(numbers, shape), dtype=torch.{plan['format']})"
        return ["", "def tensor(numbers, shape):", f"    return {tensor}"]

    def optimiser(self, plan: Plan) -> str:
        members: list[list[str]] = [[] for _ in plan["groups"]]
        for name, tensor in zip(tensor_names(plan), plan["tensors"], strict=True):
            members[tensor["group"]].append(name)
        groups = members[0]
        if len(members) > 1:
            groups = []
            for group, names in enumerate(members):
                numbers = self.numbers(plan, group)
                own = self.names.keywords({name: numbers[name] for name in self.tuned if group})
                params = f"params=[{', '.join(names)}]"
                groups.append(f"dict({', '.join([params, *own])})")
        arguments = [f"[{', '.join(groups)}]", *self.keywords(plan, self.numbers(plan))]
        return f"optimiser = {self.target_name}({', '.join(arguments)})"

    def start(self, plan: Plan) -> list[str]:
        lines = []
        for name, tensor in zip(tensor_names(plan), plan["tensors"], strict=True):
            lines += [
                f"{name} = torch.nn.Parameter({laid_out(tensor['x0'], tensor, tensor['layout'])})",
                f"{name}_grad = {laid_out([0], tensor, tensor['gradient_layout'])}",
                gradient_list(name, tensor, max(plan["steps"], plan["stop"])),
            ]
        lines.append(self.optimiser(plan))
        if plan["event"] == "reuse":
            lines.append("fresh = copy.deepcopy(optimiser.state_dict())")
        return lines

    def step(self, plan: Plan) -> list[str]:
        lines = []
        for name, tensor in zip(tensor_names(plan), plan["tensors"], strict=True):
            g = f"{name}_gradients[step]"
            gradient = f"{name}_grad.copy_({g})"
            if self.known.is_sparse:
                gradient = f"torch.ones_like({name}).to_sparse()"
                gradient = f"{name}_grad.copy_({g}).sparse_mask({gradient})"
            if not all(tensor["gradients"]):
                gradient = f"None if {g} is None else {gradient}"
            lines.append(f"{name}.grad = {gradient}")
        return [*lines, f"optimiser.step({'lambda: 1.0' * self.needs_closure})"]

    def event(self, plan: Plan) -> list[str]:
        if plan["event"] == "resume":
            saved = "saved = copy.deepcopy(optimiser.state_dict())"
            return [saved, self.optimiser(plan), "optimiser.load_state_dict(saved)"]
        tensors = zip(tensor_names(plan), plan["tensors"], strict=True)
        lines = [f"{name}.data.copy_({filled(one['x0'], one)})" for name, one in tensors]
        return [*lines, "optimiser.load_state_dict(copy.deepcopy(fresh))"]

    def copy_of(self, name: str) -> str:
        return f"{name}.detach().clone()"

    def entry_of(self, name: str, entry: int) -> str:
        return f"{name}.flatten()[{entry}].item()"

    def doubles(self, copies: tuple[Any, ...]) -> bytes:
        return bytes(torch.stack(copies).double().numpy().tobytes())
