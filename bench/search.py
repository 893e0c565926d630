#!/usr/bin/env python3
"""Measure the search over several seeds, and print the tables of bench/README.md.

Build first: cmake --build build
The section `six` runs Hypothesis under this Python, which then needs hypothesis and numpy.
"""
import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from fnmatch import fnmatch
from pathlib import Path
from statistics import median

BENCH = Path(__file__).resolve().parent
BUILD = BENCH.parent / "build"
PROOFS = ["prob.*", "convex.*", "nonconvex.*"]
LITERATURE = [f"{topic}.*" for topic in "toolbox gd sgd pl subgrad prox momentum sps svrg saga "
              "reshuffle adagrad adam clip rs".split()]
TRUE_LEMMAS = ["six.[123]", "scaled.*"]
PEER_SECONDS = 5


def lines_of(*command):
    output = subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE).stdout
    return [json.loads(line) for line in output.splitlines()]


def search(options, *arguments):
    """The results of every seed, by lemma."""
    def one_seed(seed):
        return lines_of(BUILD / "bench_search", *arguments, "--seed", seed)

    by_id = defaultdict(list)
    with ThreadPoolExecutor(options.jobs) as pool:
        for results in pool.map(one_seed, options.seeds):
            for result in results:
                by_id[result["id"]].append(result)
    return by_id


def table(headings, rows):
    for row in [headings, ["---"] * len(headings), *rows]:
        print("|", " | ".join(map(str, row)), "|", flush=True)
    print()


def count(results, key):
    return f"{sum(result[key] for result in results)} of {len(results)}"


def times(results):
    return [f"{pick(result['cpu_ms'] for result in results):,.1f}" for pick in (median, max)]


def sharp(options):
    rows, missed = [], []
    for name, ids, k in (("the two proofs", PROOFS, 0.999), ("the literature", LITERATURE, 0.99)):
        results = [r for runs in search(options, *ids, "--tighten", k).values() for r in runs]
        rows.append([name, len(results) // len(options.seeds), k, count(results, "refuted"),
                     *times(results)])
        missed += [(r["id"], r["line"]) for r in results if not r["refuted"]]
    table(["lemmas", "sharp terms", "k", "refuted", "median ms", "longest ms"], rows)
    print("missed:", missed, "\n")


def checks(options, program, *selection):
    """Runs the command line on every seed, says how that went, and returns the results by lemma."""
    by_id = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        for seed in options.seeds:
            file = Path(folder, f"{seed}.json")
            subprocess.run([program, "check", *selection, "--seed", str(seed), "--json", file,
                            "--jobs", str(options.jobs)], cwd=folder, capture_output=True)
            for result in json.loads(file.read_text())["results"]:
                by_id[result["id"]].append(result | {"seed": seed})
    results = [result for runs in by_id.values() for result in runs]
    print(f"{sum(r['cases'] for r in results if r['expected'] == 'held'):,} cases; unexpected:",
          [(r["id"], r["seed"], r["verdict"]) for r in results if r["verdict"] != r["expected"]])
    return by_id


def catalogue(options):
    by_id = checks(options, BUILD / "sgdcheck")
    table(["lemma", "least ratio", "most"],
          [[f"`{name}`", *(f"{pick(r['closest_ratio'] or 0 for r in runs):.4f}" for pick in (min, max))]
           for name, runs in by_id.items()
           if not runs[0]["sharp"] and any(fnmatch(name, glob) for glob in LITERATURE)])
    table(["sampled lemma", "fewest instances with power", "seeds with a horizon of 99,999 or more"],
          [[f"`{name}`", min(r["sampled_cases"] for r in runs),
            sum(r["longest_horizon"] >= 99_999 for r in runs)]
           for name, runs in by_id.items()
           if runs[0]["expected"] == "held" and runs[0]["sampled_cases"] > 1])


def power(options):
    rows = []
    for half in ("tuned", "untuned"):
        runs = []
        for seed in options.seeds:
            # A copy, so that a saved counterexample does not help the next seed.
            with tempfile.TemporaryDirectory() as folder:
                shutil.copy(BENCH / "power" / f"{half}.cpp", folder)
                subprocess.run([BUILD / "sgdcheck", "check", f"{half}.cpp", "--seed", str(seed),
                                "--json", "out.json", "--jobs", str(options.jobs)],
                               cwd=folder, capture_output=True)
                runs += json.loads(Path(folder, "out.json").read_text())["results"]
        missed = Counter(r["id"] for r in runs if r["verdict"] != "refuted")
        rows.append([half, len(runs) // len(options.seeds),
                     f"{len(runs) - missed.total()} of {len(runs)}",
                     ", ".join(f"`{name}` ({seeds})" for name, seeds in missed.items()) or "none"])
    table(["half", "lemmas", "refuted", "missed (seeds)"], rows)


def twins(options):
    by_id = checks(options, BUILD / "tests" / "gates", "correct.*")
    used = max(r["closest_ratio"] or 0 for name, runs in by_id.items() for r in runs
               if name.endswith(".update"))
    print(f"the largest share of the bound on rounding: {used:.3f}\n")


def worst(options):
    table(["worst case", "held", "least share reached", "most", "longest, CPU s"],
          [[f"`{name}`", count(runs, "as_expected"), f"{min(r['k'] for r in runs):.6f}",
            f"{max(r['k'] for r in runs):.7f}", f"{max(r['cpu_ms'] for r in runs) / 1000:.1f}"]
           for name, runs in search(options, "worst.*", "--deep").items()])


def false(options):
    table(["false claim", "refuted", "median ms", "longest ms"],
          [[f"`{name}`", count(runs, "as_expected"), *times(runs)]
           for name, runs in search(options, "false.*").items()])


def six(options):
    """One process at a time, and the tools in turn on each seed, so that drift hits all alike."""
    rows = []
    for claim in range(1, 7):
        ours, rapidcheck, hypothesis = [], [], []
        for seed in options.seeds:
            ours += lines_of(BUILD / "bench_search", f"six.{claim}", "--tighten", 0.999,
                             "--seed", seed)
            task = [claim, 0.999, seed, PEER_SECONDS]
            rapidcheck += lines_of(BUILD / "plain_rapidcheck", *task)
            hypothesis += lines_of(sys.executable, BENCH / "peers" / "plain_hypothesis.py", *task)
        ratio = median(r["cpu_ms"] for r in hypothesis) / median(r["cpu_ms"] for r in ours)
        rows.append([claim, *(f"{' / '.join(times(runs))} ({count(runs, 'refuted')})"
                              for runs in (ours, rapidcheck, hypothesis)), f"{ratio:,.0f}"])
    table(["claim", "sgdcheck", "RapidCheck", "Hypothesis", "Hypothesis / sgdcheck"], rows)


def alarms(options):
    rows = []
    for name, runs in search(options, *TRUE_LEMMAS, "--deep").items():
        seconds = sum(r["cpu_ms"] for r in runs) / 1000
        rows.append([f"`{name}`", count(runs, "as_expected"), sum(r["cases"] for r in runs),
                     f"{sum(r['cases'] for r in runs) / seconds:,.0f}",
                     f"{sum(r['evaluations'] for r in runs) / seconds:,.0f}"])
    table(["true lemma", "held", "cases", "cases/s", "evaluations/s"],
          [[*row[:2], f"{row[2]:,}", *row[3:]] for row in rows])
    print(f"{sum(row[2] for row in rows):,} cases\n")


def main():
    sections = {section.__name__: section
                for section in (power, sharp, catalogue, twins, worst, false, six, alarms)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="+", choices=[*sections, "all"])
    parser.add_argument("--seeds", type=lambda n: range(1, int(n) + 1), default="10")
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    for name, section in sections.items():
        if name in options.sections or "all" in options.sections:
            section(options)


if __name__ == "__main__":
    main()
