"""The documented formulas of PyTorch's optimisers and schedulers."""

from typing import Any

import numpy as np
from torch import optim
from torch.optim import lr_scheduler

from sgdcheck.rules import Methods
from sgdcheck.space import COUNTS, RATES, SECOND_MOMENTS, Arguments
from sgdcheck.subject import Known, always


def decay(options: Arguments) -> str:
    return "decoupled_weight_decay" if options.get("decoupled_weight_decay") else "weight_decay"


def adam(options: Arguments) -> str:
    return "amsgrad" if options["amsgrad"] else "adam"


def sgd(x: Any, g: Any, state: Any, t: Any, **a: Any) -> Any:
    g, beta = g + a["weight_decay"] * x, a["momentum"]
    m = state["m"] = np.where(t == 1, g, beta * state["m"] + (1 - a["dampening"]) * g)
    return x - a["lr"] * np.where(beta == 0, g, g + beta * m if a["nesterov"] else m)


def asgd(x: Any, g: Any, t: Any, lr: Any, lambd: Any, alpha: Any, weight_decay: Any) -> Any:
    eta = lr / (1 + lambd * lr * (t - 1)) ** alpha
    return (1 - lambd * eta) * x - eta * (g + weight_decay * x)


def constant(t: Any, lr: Any, factor: Any, total_iters: Any) -> Any:
    return np.where(t < total_iters, lr * factor, lr)


def cyclic(t: Any, base_lr: Any, max_lr: Any, step_size_up: Any, mode: str, gamma: Any) -> Any:
    height = 1 - abs(t % (2 * step_size_up) / step_size_up - 1)
    scales = {"triangular2": 0.5 ** (t // (2 * step_size_up)), "exp_range": gamma**t}
    return base_lr + (max_lr - base_lr) * height * scales.get(mode, 1)


FACTORS = [0.5, 0.1, 0.9, 1.0]
FLOORS = [0.0, 0.0005]
SCHEDULERS = {
    lr_scheduler.StepLR: Known(
        always(Methods("staircase", factor="gamma", period="step_size")), {"gamma": FACTORS}
    ),
    lr_scheduler.ExponentialLR: Known(
        always(Methods("staircase", factor="gamma", period=1)), {"gamma": FACTORS}
    ),
    lr_scheduler.MultiStepLR: Known(
        always(
            Methods(
                "multi_step", factor="gamma", milestone1="milestones[0]", milestone2="milestones[1]"
            )
        ),
        {"gamma": FACTORS, "milestones": [(count, count) for count in COUNTS]},
    ),
    lr_scheduler.ConstantLR: Known(always(constant), {"factor": [*FACTORS, 0.0]}),
    lr_scheduler.LinearLR: Known(
        always(Methods("linear", ramp="total_iters")),
        {"start_factor": FACTORS, "end_factor": [1.0, 0.0, 0.3]},
    ),
    lr_scheduler.PolynomialLR: Known(
        always(Methods("polynomial", period="total_iters", degree="power", final_rate=0)),
        {"power": [1.0, 2.0, 0.5]},
    ),
    lr_scheduler.CosineAnnealingLR: Known(
        always(Methods("cosine", period="T_max", final_rate="eta_min")), {"eta_min": FLOORS}
    ),
    lr_scheduler.CosineAnnealingWarmRestarts: Known(
        always(Methods("restarts", period="T_0", growth="T_mult", final_rate="eta_min")),
        {"T_0": COUNTS, "T_mult": [1, 2, 3], "eta_min": FLOORS},
    ),
    lr_scheduler.CyclicLR: Known(
        always(cyclic),
        {
            "base_lr": [0.001, 0.0001],
            "max_lr": RATES,
            "step_size_up": COUNTS,
            "mode": ["triangular", "triangular2", "exp_range"],
            "gamma": FACTORS,
        },
    ),
    lr_scheduler.OneCycleLR: Known(
        values={
            "max_lr": RATES,
            "total_steps": [10, 4, 7, 100, 2000],
            "pct_start": [0.3, 0.5, 0.1],
            "anneal_strategy": ["cos", "linear"],
            "three_phase": [False, True],
        },
        horizon="total_steps",
    ),
    lr_scheduler.ReduceLROnPlateau: Known(
        values={"factor": FACTORS[:3], "patience": [0, 1, 3], "cooldown": [0, 2], "min_lr": FLOORS}
    ),
    lr_scheduler.MultiplicativeLR: Known(left_out={"jump": "it has no closed form"}),
}

KNOWN: dict[Any, Known] = SCHEDULERS | {
    optim.SGD: Known(always(sgd), {"dampening": [0.0, 0.3]}),
    optim.ASGD: Known(always(asgd), {"lambd": [0.0001, 0.1], "alpha": [0.75, 0.3], "t0": [1e6, 2]}),
    optim.Adadelta: Known(always(Methods("weight_decay", "adadelta"))),
    optim.Adagrad: Known(
        always(
            Methods(
                "inverse_time",
                "weight_decay",
                "adagrad",
                slowing="lr_decay",
                initial_sum="initial_accumulator_value",
            )
        ),
        {"lr_decay": [0.0, 0.1], "initial_accumulator_value": [0.0, 0.1]},
    ),
    optim.Adam: Known(lambda options: Methods(decay(options), adam(options))),
    optim.AdamW: Known(lambda options: Methods("decoupled_weight_decay", adam(options))),
    optim.Adamax: Known(always(Methods("weight_decay", "adamax"))),
    optim.NAdam: Known(
        lambda options: Methods(decay(options), "nadam_momentum_decay"),
        {"momentum_decay": [0.004, 0.3]},
    ),
    optim.RAdam: Known(lambda options: Methods(decay(options), "radam_uncorrected_epsilon")),
    optim.RMSprop: Known(
        lambda options: Methods(
            "weight_decay", "centred_rmsprop" if options["centered"] else "rmsprop", "momentum"
        ),
        {"alpha": SECOND_MOMENTS},
    ),
    optim.Rprop: Known(
        always(
            Methods(
                "rprop",
                shrink="etas[0]",
                grow="etas[1]",
                least_step="step_sizes[0]",
                largest_step="step_sizes[1]",
            )
        ),
        {"etas": [(0.5, 1.2), (0.3, 2.0)], "step_sizes": [(1e-6, 50.0), (0.001, 1.5)]},
    ),
    optim.SparseAdam: Known(
        always(Methods("adam_uncorrected_epsilon")),
        traits={"plans": 80, "models": 80},
        left_out={"gradients": "it is handed sparse copies"},
        is_sparse=True,
    ),
    optim.Adafactor: Known(
        values={"beta2_decay": [-0.8, -0.5], "d": [1.0, 2.0], "eps": [(None, 0.001), (0.001, 0.1)]}
    ),
    optim.Muon: Known(
        lambda options: Methods(
            "decoupled_weight_decay",
            "muon_newton_schulz" + "_nesterov" * options["nesterov"],
            iterations="ns_steps",
            least_norm="eps",
        ),
        {"ns_steps": [1, 2, 5]},
        traits={"least_rank": 2, "most_rank": 2, "coarsest": "bfloat16"},
    ),
    optim.LBFGS: Known(
        values={"max_iter": 1, "history_size": [1, 3]},
        traits={"takes_extremes": False},
        fits_float16=False,
        left_out={"groups": "it takes one group", "absent": "it reads an absent gradient as 0"},
    ),
}
