#!/usr/bin/env python3
"""Gates every optimiser and scheduler of PyTorch and every alias of optax.

It prints each finding with its script, once it has run the script and seen it fail.
"""

import argparse
import fnmatch
import functools
import inspect
import time
from collections.abc import Iterator
from typing import Any

import optax
import sgdcheck
import torch
from optax._src import alias
from torch.optim import lr_scheduler


def halving(step: int) -> float:
    return 0.5


def falling(step: int) -> float:
    return 1 / (1 + step)


def in_turn(optimiser: Any, total_iters: int, T_max: int) -> Any:
    first = lr_scheduler.LinearLR(optimiser, 0.1, total_iters=total_iters)
    second = lr_scheduler.CosineAnnealingLR(optimiser, T_max)
    return lr_scheduler.SequentialLR(optimiser, [first, second], [total_iters])


def together(optimiser: Any, total_iters: int, step_size: int) -> Any:
    first = lr_scheduler.ConstantLR(optimiser, 0.1, total_iters)
    return lr_scheduler.ChainedScheduler([first, lr_scheduler.StepLR(optimiser, step_size, 0.5)])


def product(t: Any, lr: Any, total_iters: Any, step_size: Any) -> Any:
    return lr * (1 - 0.9 * (t < total_iters)) * 0.5 ** (t // step_size)


# Schedulers that are made of functions or of other schedulers.
COMPOSED: dict[str, tuple[Any, dict[str, Any]]] = {
    "LambdaLR": (lr_scheduler.LambdaLR, {"lr_lambda": falling, "rule": lambda t, lr: lr / (1 + t)}),
    "MultiplicativeLR": (
        lr_scheduler.MultiplicativeLR,
        {"lr_lambda": halving, "rule": lambda t, lr: lr * 0.5**t},
    ),
    "SequentialLR": (
        in_turn,
        {
            "rule": sgdcheck.Methods(
                "linear then cosine",
                start_factor=0.1,
                end_factor=1,
                ramp="total_iters",
                period="T_max",
                final_rate=0,
            )
        },
    ),
    "ChainedScheduler": (together, {"rule": product}),
}


def targets() -> Iterator[tuple[str, Any, dict[str, Any]]]:
    for name, kind in vars(torch.optim).items():
        if inspect.isclass(kind) and kind is not torch.optim.Optimizer:
            yield "torch." + name, kind, {}
    for name in lr_scheduler.__all__:
        if name != "LRScheduler":
            yield "torch." + name, *COMPOSED.get(name, (getattr(lr_scheduler, name), {}))
    for name, function in list(vars(alias).items()):
        is_function = inspect.isfunction(function) or isinstance(function, functools.partial)
        if is_function and getattr(optax, name, None) is function:
            yield "optax." + name, function, {}


def fails(script: str) -> bool:
    try:
        exec(script, {})
    except Exception:
        return True
    return False


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=["*"], help="globs such as 'torch.Ada*'")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", default="normal")
    options = parser.parse_args()
    print(f"PyTorch {torch.__version__}, optax {optax.__version__}, seed {options.seed}")
    for name, target, own in targets():
        if not any(fnmatch.fnmatchcase(name, glob) for glob in options.names):
            continue
        start = time.perf_counter()
        report = sgdcheck.examine(
            target, name=name, seed=options.seed, effort=options.effort, saves_cases=False, **own
        )
        seconds = time.perf_counter() - start
        has_formula = any(one.check == "update" for one in report.verdicts)
        print(
            f"== {name}: {len(report.verdicts)} checks, {'a' if has_formula else 'no'} formula, "
            f"{len(report.failures)} failed, {seconds:.1f} s"
        )
        for one in report.failures:
            is_confirmed = not one.script or fails(one.script)
            print(one if is_confirmed else f"NOT CONFIRMED by its script: {one}", flush=True)


if __name__ == "__main__":
    main()
