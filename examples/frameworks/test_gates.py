"""Real optimisers under their gates: examples/frameworks/run pytest examples/frameworks"""

import optax
import pytest
import sgdcheck
import torch


def test_adamax():
    sgdcheck.gate(torch.optim.Adamax)


def test_lion():
    sgdcheck.gate(optax.lion)


@pytest.mark.parametrize(
    "target", [torch.optim.lr_scheduler.CosineAnnealingLR, optax.cosine_decay_schedule, optax.lamb]
)
def test_others(target):
    sgdcheck.gate(target)


def test_a_chain_with_its_own_epsilon():
    report = sgdcheck.gate(optax.chain(optax.clip_by_global_norm(1.0), optax.adam(0.1)))
    assert "float16 did not run" in str(report)


def test_an_argument_that_the_formula_lacks_raises_no_alarm():
    report = sgdcheck.gate(optax.adam, eps_root=0.001, effort="quick")
    assert "update did not run: its formula does not cover eps_root" in str(report)


def test_adam_with_its_known_fault():
    sgdcheck.gate(torch.optim.Adam, known_faults="fused.layout", saves_cases=False)


class Normalised(torch.optim.Optimizer):
    def __init__(self, params, lr=0.1, momentum=0.9):
        super().__init__(params, {"lr": lr, "momentum": momentum})

    @torch.no_grad()
    def step(self):
        for group in self.param_groups:
            for p in group["params"]:
                if p.grad is not None:
                    m = self.state[p].setdefault("m", torch.zeros_like(p))
                    m.mul_(group["momentum"]).add_(p.grad)
                    p.sub_(group["lr"] * m / (m.abs() + 0.1))


def normalised(x, g, state, lr, momentum):
    state["m"] = momentum * state["m"] + g
    return x - lr * state["m"] / (abs(state["m"]) + 0.1)


def test_a_custom_optimiser_and_its_rule():
    sgdcheck.gate(Normalised, rule=normalised, momentum=[0.9, 0.5])


class Forgetful(torch.optim.Adam):
    def __init__(self, params, **options):
        super().__init__(params, foreach=False, **options)

    def load_state_dict(self, state_dict):
        pass


def test_a_subclass_is_held_to_the_formula_that_it_names():
    report = sgdcheck.examine(
        Forgetful, rule=torch.optim.Adam, variants={"plain": {}}, saves_cases=False
    )
    assert {one.check for one in report.failures} == {"resume", "reuse"}
    assert "update" in [one.check for one in report.verdicts]


@pytest.mark.parametrize(
    ("target", "checks"),
    [
        (torch.optim.SGD, {"fused.variants", "fused.layout", "foreach.gradients"}),
        (torch.optim.RMSprop, {"finite"}),
        (optax.rmsprop, {"finite"}),
        (optax.rprop, {"update"}),
    ],
)
def test_live_faults_are_found_and_their_scripts_fail(target, checks):
    found = {one.check: one for one in sgdcheck.examine(target, saves_cases=False).failures}
    for check in checks:
        with pytest.raises(AssertionError):
            exec(found[check].script, {})
