"""A scheduler of PyTorch, on an optimiser whose rate is `lr`."""

from contextlib import suppress
from typing import Any

import torch

from sgdcheck.plans import Plan
from sgdcheck.space import Space, parameters_of
from sgdcheck.subject import Known, Subject

SAVE = "saved = copy.deepcopy((optimiser.state_dict(), scheduler.state_dict()))"


class TorchScheduler(Subject):
    formats = ("float64",)
    is_schedule = True

    def __init__(self, target: Any, space: Space, known: Known) -> None:
        super().__init__(target, space, known)
        self.names.objects["torch"] = torch
        # A rate is used in float32, so the last digits of a double do not matter.
        self.traits["coarsest"] = "float32"
        arguments = space.simplest()
        optimiser = torch.optim.SGD([torch.zeros(1)], lr=arguments.pop("lr"))
        of_step: dict[str, Any] = {}
        with suppress(Exception):  # the first plan reports it, with a script
            of_step = parameters_of(target(optimiser, **arguments).step)
        self.metric = "1.0" if "metrics" in of_step else ""
        if "epoch" not in of_step or self.metric:
            self.left_out["jump"] = "it has no step(epoch)"

    def start(self, plan: Plan) -> list[str]:
        numbers = self.numbers(plan)
        lines = [f"optimiser = torch.optim.SGD([torch.zeros(1)], lr={numbers.pop('lr')})"]
        arguments = ", ".join(["optimiser", *self.keywords(plan, numbers)])
        lines.append(f"scheduler = {self.target_name}({arguments})")
        if plan["event"] == "reuse":
            lines.append(SAVE)
        return lines

    def last_step(self, plan: Plan) -> int | None:
        return self.numbers(plan)[self.known.horizon] - 1 if self.known.horizon else None

    def step(self, plan: Plan) -> list[str]:
        advance = f"scheduler.step({self.metric})"
        if (last := self.last_step(plan)) is not None:
            advance = f"if step < {last}: {advance}"
        return ['x = optimiser.param_groups[0]["lr"]', "optimiser.step()", advance]

    def event(self, plan: Plan) -> list[str]:
        load = [
            "optimiser.load_state_dict(saved[0])",
            "scheduler.load_state_dict(copy.deepcopy(saved[1]))",
        ]
        if plan["event"] == "reuse":
            return load
        if plan["event"] != "resume":
            stop = "step" if (last := self.last_step(plan)) is None else f"min(step, {last})"
            return [*self.start(plan), f"scheduler.step({stop})"]
        return [SAVE, *self.start(plan), *load]

    def entry_of(self, name: str, entry: int) -> str:
        return name
