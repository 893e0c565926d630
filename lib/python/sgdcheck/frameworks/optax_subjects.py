"""A function that makes a transformation of optax, or a schedule."""

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax

from sgdcheck.plans import Plan
from sgdcheck.space import Arguments, Space
from sgdcheck.subject import Known, Subject, filled, gradient_list, tensor_names


class OptaxOptimiser(Subject):
    """Numbers are arguments of the compiled step, since each compilation takes 50 ms or more."""

    def __init__(self, target: Any, space: Space, known: Known) -> None:
        super().__init__(target, space, known)
        self.names.objects |= {"jax": jax, "jnp": jnp, "optax": optax}
        self.left_out |= {
            "reuse": "its state is a value, which no step can change",
            "gradients": "arrays of JAX cannot be changed",
            "layout": "arrays of JAX have one layout",
            "groups": "it has no groups",
            "absent": "it takes a gradient for every tensor",
        }
        # JAX takes float64 for float32, unless it is told not to.
        self.traits |= {"models": 6, "coarsest": "float32"}
        self.traced = [
            name
            for name, knobs in space.parts.items()
            if space.varies(name) and not any(map(space.is_whole, knobs))
        ]
        if not self.can_trace():
            self.traced = []
            self.traits["plans"] = 24

    def can_trace(self) -> bool:
        def one_step(**numbers: Any) -> Any:
            optimiser = optax.with_extra_args_support(self.target(**simplest | numbers))
            x = [jnp.zeros((2, 2))]
            return optimiser.update(x, optimiser.init(x), x, value=1.0)

        simplest = self.space.simplest()
        try:
            jax.eval_shape(one_step, **{name: simplest[name] for name in self.traced})
        except Exception:  # if the cause is another, the first plan reports it
            return False
        return True

    def split(self, plan: Plan) -> tuple[Arguments, Arguments]:
        fixed = self.numbers(plan)
        return fixed, {name: fixed.pop(name) for name in self.traced}

    def helpers(self, plan: Plan) -> list[str]:
        arguments = ", ".join([*self.keywords(plan, self.split(plan)[0]), "**numbers"])
        return [
            "",
            "def tensor(numbers, shape):",
            f"    return np.resize(numbers, shape).astype(jnp.{plan['format']})",
            "",
            "def make(**numbers):",
            f"    return optax.with_extra_args_support({self.target_name}({arguments}))",
            "",
            "@jax.jit",
            "def take_step(params, gradients, state, numbers):",
            "    updates, state = make(**numbers).update(gradients, state, params, value=1.0)",
            "    return optax.apply_updates(params, updates), state",
        ]

    def start(self, plan: Plan) -> list[str]:
        lines = []
        for name, tensor in zip(tensor_names(plan), plan["tensors"], strict=True):
            lines += [
                f"{name} = {filled(tensor['x0'], tensor)}",
                gradient_list(name, tensor, plan["steps"]),
            ]
        numbers = ", ".join(self.names.keywords(self.split(plan)[1]))
        return [
            *lines,
            f"numbers = dict({numbers})",
            f"state = make(**numbers).init([{', '.join(tensor_names(plan))}])",
            "numbers = jax.device_put(numbers)",
        ]

    def step(self, plan: Plan) -> list[str]:
        params = f"[{', '.join(tensor_names(plan))}]"
        gradients = ", ".join(f"{name}_gradients[step]" for name in tensor_names(plan))
        return [f"{params}, state = take_step({params}, [{gradients}], state, numbers)"]

    def event(self, plan: Plan) -> list[str]:
        return ["state = jax.device_get(state)"]

    def doubles(self, copies: tuple[Any, ...]) -> bytes:
        return super().doubles(tuple(map(np.asarray, copies)))


class OptaxSchedule(Subject):
    formats = ("float32",)
    is_schedule = True

    def __init__(self, target: Any, space: Space, known: Known) -> None:
        super().__init__(target, space, known)
        self.names.objects |= {"jax": jax, "jnp": jnp}
        self.left_out |= dict.fromkeys(["resume", "reuse", "jump"], "it is a function of the step")

    def start(self, plan: Plan) -> list[str]:
        arguments = ", ".join(self.keywords(plan, self.numbers(plan)))
        # One length for the short plans spares a compilation for each.
        steps = f"jnp.arange({max(plan['steps'], 16)})"
        return [f"rates = np.array(jax.vmap({self.target_name}({arguments}))({steps}))"]

    def step(self, plan: Plan) -> list[str]:
        return ["x = rates[step]"]


def kind_of(target: Any, space: Space) -> type[Subject]:
    return OptaxSchedule if callable(target(**space.simplest())) else OptaxOptimiser
