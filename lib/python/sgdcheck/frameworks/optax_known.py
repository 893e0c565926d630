"""The documented formulas of optax's aliases and schedules, or else those of their papers."""

from typing import Any

import numpy as np
import optax

from sgdcheck.rules import Methods, Rule
from sgdcheck.space import BOTH, COUNTS, FIRST_MOMENTS, RATES, SECOND_MOMENTS, Arguments
from sgdcheck.subject import Known, always


def mean(state: Any, name: str, term: Any, decay: Any) -> Any:
    state[name] = decay * state[name] + (1 - decay) * term
    return state[name]


def first_moment(state: Any, g: Any, t: Any, b1: Any, nesterov: bool) -> Any:
    m = mean(state, "m", g, b1)
    if nesterov:
        return b1 * m / (1 - b1 ** (t + 1)) + (1 - b1) * g / (1 - b1**t)
    return m / (1 - b1**t)


def with_optimism(state: Any, u: Any, t: Any, alpha: Any, beta: Any) -> Any:
    before, state["u"] = np.where(t == 1, u, state["u"]), u
    return (alpha + beta) * u - beta * before


def adam_direction(state: Any, g: Any, t: Any, b1: Any, b2: Any, eps: Any, nesterov: bool) -> Any:
    v = mean(state, "v", g * g, b2) / (1 - b2**t)
    return first_moment(state, g, t, b1, nesterov) / (np.sqrt(v) + eps)


def adabelief(x: Any, g: Any, state: Any, t: Any, **a: Any) -> Any:
    m = first_moment(state, g, t, a["b1"], a["nesterov"])
    state["s"] = mean(state, "s", np.square(g - state["m"]), a["b2"]) + a["eps_root"]
    return x - a["learning_rate"] * m / (np.sqrt(state["s"] / (1 - a["b2"] ** t)) + a["eps"])


def adan(x: Any, g: Any, state: Any, t: Any, **a: Any) -> Any:
    """The paper's, with each b as the decay of its mean, which is how the defaults are meant."""
    change, state["g"] = np.where(t == 1, 0, g - state["g"]), g
    m = mean(state, "m", g, a["b1"]) / (1 - a["b1"] ** t)
    v = mean(state, "v", change, a["b2"]) / (1 - a["b2"] ** t)
    n = mean(state, "n", np.square(g + a["b2"] * change), a["b3"]) / (1 - a["b3"] ** t)
    u = (m + a["b2"] * v) / (np.sqrt(n + a["eps_root"]) + a["eps"])
    return (x - a["learning_rate"] * u) / (1 + a["weight_decay"] * a["learning_rate"])


def fromage(x: Any, g: Any, learning_rate: Any, min_norm: Any) -> Any:
    ratio = np.maximum(np.linalg.norm(x), min_norm) / np.maximum(np.linalg.norm(g), min_norm)
    return (x - learning_rate * ratio * g) / np.sqrt(1 + learning_rate * learning_rate)


def lars(x: Any, g: Any, state: Any, **a: Any) -> Any:
    g = g + a["weight_decay"] * x
    above, below = np.linalg.norm(x), np.linalg.norm(g)
    ratio = a["trust_coefficient"] * above / (below + a["eps"])
    u = a["learning_rate"] * np.where((above > 0) & (below > 0), ratio, 1) * g
    m = state["m"] = a["momentum"] * state["m"] + u
    return x - (u + a["momentum"] * m if a["nesterov"] else m)


def novograd(x: Any, g: Any, state: Any, t: Any, **a: Any) -> Any:
    square = np.sum(g * g)
    state["v"] = np.where(t == 1, square, mean(state, "v", square, a["b2"]))
    u = g / (np.sqrt(state["v"]) + a["eps"]) + a["weight_decay"] * x
    state["m"] = a["b1"] * state["m"] + u
    return x - a["learning_rate"] * state["m"]


def optimistic_descent(x: Any, g: Any, state: Any, t: Any, **a: Any) -> Any:
    return x - a["learning_rate"] * with_optimism(state, g, t, a["alpha"], a["beta"])


def optimistic_adam(x: Any, g: Any, state: Any, t: Any, **a: Any) -> Any:
    r = adam_direction(state, g, t, a["b1"], a["b2"], a["eps"], a["nesterov"])
    return x - a["learning_rate"] * with_optimism(state, r, t, a.get("alpha", 1), a.get("beta", 1))


def sign_sgd(x: Any, g: Any, learning_rate: Any) -> Any:
    return x - learning_rate * np.sign(g)


def signum(x: Any, g: Any, state: Any, learning_rate: Any, beta: Any) -> Any:
    return x - learning_rate * np.sign(mean(state, "m", g, beta))


def yogi(x: Any, g: Any, state: Any, t: Any, **a: Any) -> Any:
    # Both moments start at 1e-6.
    m, v = (np.where(t == 1, 1e-6, state[name]) for name in "mv")
    m = state["m"] = a["b1"] * m + (1 - a["b1"]) * g
    v = state["v"] = v - (1 - a["b2"]) * np.sign(v - g * g) * g * g
    u = m / (1 - a["b1"] ** t) / (np.sqrt(v / (1 - a["b2"] ** t)) + a["eps"])
    return x - a["learning_rate"] * u


def adam(options: Arguments) -> str:
    return "nadam" if options["nesterov"] else "adam"


def momentum(options: Arguments) -> str:
    return "nesterov" if options["nesterov"] else "momentum"


def rmsprop(options: Arguments) -> Rule | None:
    name = (
        "centred_" * options["centered"] + "rmsprop" + "_epsilon_in_root" * options["eps_in_sqrt"]
    )
    return Methods(name, momentum(options), alpha="decay")


def cosine_decay(t: Any, init_value: Any, decay_steps: Any, alpha: Any) -> Any:
    cosine = (1 + np.cos(np.pi * np.minimum(t, decay_steps) / decay_steps)) / 2
    return init_value * ((1 - alpha) * cosine + alpha)


# For those that are slow to compile.
FEW = {"models": 3}
OPTIMISM = {"alpha": [1.0, 0.5], "beta": [1.0, 0.3]}
POLYNOMIAL = {"period": "transition_steps", "final_rate": "end_value"}
ENDS = {"init_value": RATES, "end_value": [0.0, 0.0005]}

KNOWN: dict[Any, Known] = {
    optax.adabelief: Known(always(adabelief)),
    optax.adadelta: Known(always(Methods("weight_decay", "adadelta"))),
    optax.adafactor: Known(values={"min_dim_size_to_factor": 2, "momentum": [None, 0.9]}),
    optax.adagrad: Known(
        always(Methods("adagrad_epsilon_in_root", initial_sum="initial_accumulator_value")),
        {"initial_accumulator_value": [0.1, 0.0]},
    ),
    optax.adam: Known(lambda options: Methods(adam(options))),
    optax.adamw: Known(lambda options: Methods("decoupled_weight_decay", adam(options))),
    optax.adamax: Known(always(Methods("adamax"))),
    optax.adamaxw: Known(always(Methods("decoupled_weight_decay", "adamax"))),
    optax.adan: Known(always(adan), {"b3": SECOND_MOMENTS}),
    optax.amsgrad: Known(always(Methods("amsgrad_corrected_max"))),
    optax.fromage: Known(always(fromage), {"learning_rate": RATES[1:]}),
    optax.lamb: Known(always(Methods("lamb"))),
    optax.lars: Known(always(lars), {"trust_coefficient": [0.001, 0.1], "eps": [0.0, 0.001]}),
    optax.lbfgs: Known(
        values={"linesearch": None, "memory_size": 3},
        traits=FEW | {"takes_extremes": False},
        fits_float16=False,
    ),
    optax.lion: Known(always(Methods("decoupled_weight_decay", "lion"))),
    optax.noisy_sgd: Known(values={"key": 0}, left_out={"tiling": "it adds noise"}, traits=FEW),
    optax.novograd: Known(always(novograd)),
    optax.optimistic_gradient_descent: Known(always(optimistic_descent), OPTIMISM),
    optax.optimistic_adam: Known(always(optimistic_adam)),
    optax.optimistic_adam_v2: Known(always(optimistic_adam), OPTIMISM),
    optax.polyak_sgd: Known(values={"eps": [0.0, 0.001], "variant": ["sps", "sps+"]}),
    optax.radam: Known(lambda options: None if options["nesterov"] else Methods("radam")),
    optax.rmsprop: Known(rmsprop, {"decay": SECOND_MOMENTS, "eps_in_sqrt": BOTH[::-1]}),
    optax.rprop: Known(
        always(
            Methods(
                "rprop",
                shrink="eta_minus",
                grow="eta_plus",
                least_step="min_step_size",
                largest_step="max_step_size",
            )
        ),
        {"eta_minus": [0.5, 0.3], "eta_plus": [1.2, 2.0]},
    ),
    optax.sm3: Known(),
    optax.sgd: Known(lambda options: Methods(momentum(options))),
    optax.sign_sgd: Known(always(sign_sgd)),
    optax.signum: Known(always(signum), {"beta": FIRST_MOMENTS}),
    optax.yogi: Known(always(yogi)),
    optax.cosine_decay_schedule: Known(
        always(cosine_decay), {"init_value": RATES, "alpha": [0.0, 0.1]}
    ),
    optax.linear_schedule: Known(always(Methods("polynomial", degree=1, **POLYNOMIAL)), ENDS),
    optax.polynomial_schedule: Known(
        always(Methods("polynomial", degree="power", **POLYNOMIAL)),
        ENDS | {"power": [1.0, 2.0, 0.5], "transition_steps": COUNTS},
    ),
}
