"""The client on NumPy functions, against the built program."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
import sgdcheck


def gate(target, **options):
    return sgdcheck.gate(target, saves_cases=False, **options)


def failures(target, **options):
    report = sgdcheck.examine(target, saves_cases=False, **options)
    return {one.check: one for one in report.failures}


def rmsprop(x, g, state, lr, rho, eps):
    state["v"] = rho * state["v"] + (1 - rho) * g**2
    return x - lr * g / (np.sqrt(state["v"]) + eps)


def rmsprop_in_place(x, g, state, lr, rho, eps):
    state["v"] += (1 - rho) * (np.square(g) - state["v"])
    x -= g / (eps + np.sqrt(state["v"])) * lr


def misplaced_epsilon(x, g, state, lr, rho, eps):
    state["v"] = rho * state["v"] + (1 - rho) * g**2
    return x - lr * g / np.sqrt(state["v"] + eps)


def scales_its_gradient(x, g, lr):
    g *= lr
    return x - g


def reads_raw_memory(x, g, lr):
    return x - lr * g.ravel(order="K").reshape(x.shape)


def skips_its_tail(x, g, lr):
    moved = (x - lr * g).ravel()
    end = x.size // 16 * 16 or x.size
    moved[end:] = x.ravel()[end:]
    return moved.reshape(x.shape)


def centred(x, g, state, lr, rho):
    state["m"] = rho * state["m"] + (1 - rho) * g
    state["v"] = rho * state["v"] + (1 - rho) * g * g
    return x - lr * g / (np.sqrt(state["v"] - state["m"] ** 2) + 1e-8)


def two_ways(x, g, lr, fast=False):
    return x - lr * (np.clip(g, -2, 2) if fast else g)


def lion(x, g, state, lr, beta1, beta2):
    direction = np.sign(beta1 * state["m"] + (1 - beta1) * g)
    state["m"] = beta2 * state["m"] + (1 - beta2) * g
    return x - lr * direction


def cautious(x, g, state, t, lr, momentum):
    state["m"] = momentum * state["m"] + g
    scale = np.minimum(1, 1 / (np.linalg.norm(state["m"]) + 1e-3))
    return x - lr * scale * np.where((state["m"] * g > 0) | (t % 2 == 0), state["m"], 0)


@pytest.mark.parametrize("rule", [rmsprop, sgdcheck.Methods("rmsprop", alpha="rho")])
def test_another_order_of_operations_follows_the_rule(rule):
    report = gate(rmsprop_in_place, rule=rule)
    assert "update" in [one.check for one in report.verdicts]
    assert "groups did not run: it takes one tensor" in str(report)


@pytest.mark.parametrize("function", [lion, cautious])
def test_a_choice_that_rounding_could_flip_raises_no_alarm(function):
    assert not failures(function, rule=function)


@pytest.mark.parametrize(
    ("function", "options", "check", "fact"),
    [
        (misplaced_epsilon, {"rule": rmsprop}, "update", "steps = 1 "),
        (scales_its_gradient, {}, "gradients", "steps = 1 "),
        (reads_raw_memory, {}, "layout", "x[2 x 2]"),
        (skips_its_tail, {}, "tiling", "x[17]"),
        (centred, {}, "finite", "nan"),
        (two_ways, {"variants": {"plain": {}, "fast": {"fast": True}}}, "fast.variants", "lr = 1"),
    ],
)
def test_a_fault_is_shrunk_and_its_script_fails(function, options, check, fact):
    found = failures(function, **options)[check]
    assert fact in found.text
    assert "sgdcheck" not in found.script
    with np.errstate(all="ignore"), pytest.raises(AssertionError):
        exec(found.script, {})


def test_the_script_of_a_local_function_stands_alone(tmp_path):
    shrinks = 0.5

    def step(x, g, lr):
        np.multiply(g, shrinks, out=g)
        return x - lr * g

    script = tmp_path / "script.py"
    script.write_text(failures(step)["gradients"].script)
    done = subprocess.run([sys.executable, "-I", script], capture_output=True, text=True)
    assert "AssertionError: (0.5, 1)" in done.stderr


def test_every_combination_of_flags_is_tried():
    def last_is_wrong(x, g, mode):
        return x - g * (np.nan if mode == "199" else 1)

    modes = [str(k) for k in range(200)]
    assert "mode='199'" in failures(last_is_wrong, mode=modes, effort="quick")["finite"].text


def test_a_known_fault_must_still_be_there():
    gate(scales_its_gradient, known_faults="gradients")
    with pytest.raises(sgdcheck.Refuted, match="known fault is gone"):
        gate(rmsprop, known_faults="gradients")


def test_a_skipped_check_is_named():
    assert "gradients did not run: skipped" in str(gate(scales_its_gradient, skip="gradients"))


def test_a_case_is_saved_and_replayed_first(tmp_path):
    test = tmp_path / "test_mine.py"
    test.write_text(
        "import sgdcheck\n"
        "def mine(x, g, lr):\n"
        "    return x - lr * g + (x.size == 3) * (g == 0.123)\n"
        "sgdcheck.gate(mine, rule=lambda x, g, lr: x - 2 * lr * g)\n"
    )
    first = subprocess.run([sys.executable, test], capture_output=True, text=True)
    case = tmp_path / "mine.update.case.json"
    assert f"saved as {case}" in first.stderr

    # No search would draw this case.
    stored = json.loads(case.read_text())
    stored["plan"]["tensors"][0] |= {"shape": [3], "gradients": [[0.123]]}
    stored["plan"]["format"] = "float64"
    case.write_text(json.dumps(stored))
    test.write_text(test.read_text().replace("2 * lr", "lr"))
    second = subprocess.run([sys.executable, test], capture_output=True, text=True)
    assert "gradients: 0.123" in second.stderr
    assert list(tmp_path.glob("*.json")) == [case]


def raises(x, g, t, lr):
    return x - lr * g * (1 // (3 - t))


def exits(x, g):
    sys.exit(0)


def hangs(x, g):
    time.sleep(60)


def needs_more(x, g, gamma):
    return x


@pytest.mark.parametrize(
    ("target", "options", "cause"),
    [
        (raises, {}, "the optimiser threw: ZeroDivisionError"),
        (exits, {}, "the optimiser threw: SystemExit"),
        (hangs, {"timeout": 1}, "did not end a run within 1 s"),
        (needs_more, {}, "gamma has no default"),
        (3, {}, "takes what makes an optimiser"),
        (rmsprop, {"rate": 1}, "rate is not an argument"),
        (rmsprop, {"lr": []}, "has no value"),
        (rmsprop, {"skip": "layuot"}, "has no check 'layuot' to skip"),
        (rmsprop, {"dtypes": "int8"}, "'int8' is not one of"),
        (rmsprop, {"rule": "rmsporp"}, 'there is no method "rmsporp"'),
        (rmsprop, {"rule": "rmsprop"}, "the rule reads alpha"),
        (rmsprop, {"rule": lambda x, g: x if g > 0 else g}, "use np.where"),
        (rmsprop, {"rule": lambda x, g: np.arctan(g)}, "cannot use arctan"),
        (rmsprop, {"rule": lambda x, gradient: x}, "cannot be traced"),
    ],
)
def test_what_cannot_be_judged_is_an_error(target, options, cause):
    with pytest.raises(sgdcheck.Error, match=cause):
        gate(target, **options)


SENDS = "import os, struct; m = b'{\"protocol\": 0}'; os.write(0, struct.pack('=Q', len(m)) + m)"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (None, "cannot be started"),
        ("pass", "ended with status 0 and no verdict"),
        ("import os; os.abort()", "ended with status -6"),
        ("import time; time.sleep(60)", "gave no answer within 2 s"),
        (SENDS, "speaks protocol 0"),
    ],
)
def test_a_missing_or_broken_program_is_an_error(body, cause, tmp_path, monkeypatch):
    program = Path(tmp_path, "sgdcheck")
    if body:
        program.write_text(f"#!{sys.executable}\n{body}\n")
        program.chmod(0o755)
    monkeypatch.setitem(os.environ, "SGDCHECK_PROGRAM", str(program))
    with pytest.raises(sgdcheck.Error, match=cause):
        gate(rmsprop, timeout=2)
