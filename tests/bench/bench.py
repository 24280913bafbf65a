"""Measures each benchmark beside its baseline, and prints a table with the ratios.

usage: bench.py ADVOCATE [FOLDER]

FOLDER has Lean theorems, such as a mission's solutions, to be checked with the default options.
"""
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import slips

HERE = Path(__file__).resolve().parent
CONJECTURES = HERE / "Conjectures.lean"
GENERAL = HERE / "General.lean"
DEPTH = HERE / "Depth.lean"
LEMMAS = ["lemma5", "claim6", "lemma7", "lemma8", "remark9", "lemma10"]


@dataclass
class Run:
    seconds: float
    megabytes: float
    output: str


def measure(*command, stdin=None, codes=(0,), **environment):
    start = time.perf_counter()
    with subprocess.Popen([str(word) for word in command], stdin=stdin, stdout=subprocess.PIPE,
                          env={**os.environ, **environment}, text=True) as child:
        output = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode not in codes:
        sys.exit(f"{command} exited with {child.returncode}:\n{output}")
    return Run(time.perf_counter() - start, usage.ru_maxrss / 1024, output)


def row(work, run, ratio):
    cells = [work, f"{run.seconds:.2f} s", f"{run.megabytes:.0f} MB", ratio]
    print("|", " | ".join(cells), "|", flush=True)


def check(program, engine, rounds, *arguments, jobs=2):
    run = measure(program, "check", *arguments, "--engine", engine, "--rounds", rounds,
                  "--jobs", jobs, "--json")
    for claim in json.loads(run.output)["claims"]:
        if (claim["verdict"], claim["rounds"]) != ("holds", rounds):
            sys.exit(f"{claim} does not hold through {rounds} rounds")
    return run


def plain_query(folder):
    query = folder / "plain.smt2"
    query.write_text(measure(sys.executable, HERE / "plain_bmc.py", 12, "--bits", 7).output)
    baseline = measure("z3", query)
    if baseline.output.split() != ["unsat"]:
        sys.exit(f"the baseline says {baseline.output}")
    row("The baseline, 12 rounds", baseline, "1")
    return baseline


def checks(program, baseline):
    def against(work, engine, rounds, *arguments):
        run = check(program, engine, rounds, *arguments)
        row(f"{work}, `{engine}`, {rounds} rounds", run, f"{baseline.seconds / run.seconds:.1f}")
        return run

    against("No-return", "z3", 12, "no_return")
    deep = {("z3", 16): against("No-return", "z3", 16, "no_return"),
            ("search", 24): against("No-return", "search", 24, "no_return")}
    against("No-return", "z3", 20, "no_return")
    against("No-return", "search", 26, "no_return")
    against("No wall repeats, every trace", "search", 14, CONJECTURES, "--only", "never_repeats",
            "--no-pruning")
    against("Lemmas 5 to 10", "search", 100, *LEMMAS)
    for engine, rounds in deep:
        against("No-return reworded", engine, rounds, CONJECTURES, "--only", "reworded")
    for name, depths in {"above_the_axis": (12, 20), "slow_to_the_east": (12, 20),
                         "survives": (12, 12)}.items():
        for engine, rounds in zip(["z3", "search"], depths):
            against(f"`{name}`", engine, rounds, CONJECTURES, "--only", name)
    measure(program, "check", DEPTH, "--only", "t_nodup", "--rounds", 0)  # Lean reads it once.
    for name, engine, rounds in [("t_no_return", "z3", 12), ("t_nodup", "search", 12),
                                 ("t_rival", "z3", 20)]:
        against(f"`{name}`", engine, rounds, DEPTH, "--only", name)
    for (engine, rounds), both in deep.items():
        one = check(program, engine, rounds, "no_return", jobs=1)
        times = one.seconds / both.seconds
        row(f"No-return, `{engine}`, {rounds} rounds, `--jobs 1`", one,
            f"{times:.2f} × `--jobs 2`")


def trivial_claims(folder):
    forms = ["(a b : Nat) : a + b + {0} = b + {0} + a", "(a : Nat) : a ≤ a * 2 + {0}",
             "(a b : Int) (h : a + {0} < b) : a < b + 1",
             "(a : Int) (h : a % 2 = 0) : (a + 2 * {0}) % 2 ≠ 1"]
    file = folder / "Trivial.lean"
    file.write_text("".join(f"theorem t{i} {forms[i % 4].format(i)} := by sorry\n"
                            for i in range(200)), encoding="utf-8")
    return file


def without_a_play(program, baseline, folder):
    def against(work, verdict, bounds, *arguments):
        run = measure(program, "check", *arguments, "--jobs", 2, "--json")
        for claim in json.loads(run.output)["claims"]:
            if (claim["verdict"], claim["bounds"]) != (verdict, bounds):
                sys.exit(f"{claim} is not `{verdict}` within {bounds}")
        row(work, run, f"{baseline.seconds / run.seconds:.1f}")

    against("`stays_on`, `z3`, depth 16", "holds", {"n": 16},
            CONJECTURES, "--only", "stays_on", "--rounds", 7)
    against("200 claims of trivial arithmetic", "proved", {}, trivial_claims(folder))
    measure(program, "check", GENERAL, "--only", "five_rows")  # Lean reads the file only once.
    for name, work, rounds, least in [("walls_counted", "the subsets of a 4 × 4 window", 4, -1),
                                      ("outline", "up to 7 squares of a 5 × 5 window", 10, -2)]:
        against(f"`{name}`, `enumerate`, {work}", "holds", {"s.min": least, "s.max": 2},
                GENERAL, "--only", name, "--engine", "enumerate", "--rounds", rounds)
    against("`five_rows`, `enumerate`, a game with 33⁵ leaves", "proved", {},
            GENERAL, "--only", "five_rows")


def theorems(program, baseline, folder):
    measure(program, "check", folder, "--rounds", 0, codes=(0, 3))  # So that Lean has read them.
    run = measure(program, "check", folder, "--jobs", 2, "--json", codes=(0, 3))
    verdicts = [claim["verdict"] for claim in json.loads(run.output)["claims"]]
    open_ones = verdicts.count("vacuous") + verdicts.count("undecided")
    row(f"The {len(verdicts)} theorems of the folder, {open_ones} vacuous or undecided", run,
        f"{baseline.seconds / run.seconds:.2f}")


def replays(program, folder):
    runs = []
    for rounds in (100_000, 1_000_000):
        trace = folder / f"{rounds}.json"
        measure(program, "play", "wall", "--devil", "nice", "--rounds", rounds, "-o", trace)
        runs.append(min((measure(program, "replay", trace) for _ in range(5)),
                        key=lambda run: run.seconds))
    small, large = runs
    growth = large.seconds / small.seconds
    row("`replay` of a file of a million rounds", large, f"{growth:.1f} × a tenth of it")

    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    lean = shutil.which("lean") or shutil.which("lean", path=cache / "advocate/lean-4.33/bin")
    if lean is None:
        sys.exit("Lean is missing, so the walk in memory has no baseline: run `make lean`")
    burns = folder / "burns.txt"
    moves = json.loads((folder / "100000.json").read_text())["burns"]
    burns.write_text("".join(f"{move[0]} {move[1]}\n" if move else "pass\n" for move in moves))
    theirs = measure(lean, HERE / "Replay.lean", BURNS=str(burns)).output.split()
    with burns.open() as stdin:
        ours = measure(program.parent / "bench_replay", stdin=stdin).output.split()
    if ours[:2] != theirs[:2]:
        sys.exit(f"the walk ends at {ours[:2]}, and in Lean at {theirs[:2]}")
    times = float(theirs[2]) / float(ours[2])
    print(f"| The walk in memory, 100,000 rounds | {float(ours[2]) * 1000:.1f} ms | | "
          f"{times:.0f} × Lean's `#eval` |")


def main():
    program = Path(sys.argv[1]).resolve()
    print("| Work | Time | Memory | Speed-up, or comparison |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        baseline = plain_query(Path(folder))
        checks(program, baseline)
        without_a_play(program, baseline, Path(folder))
        print(f"| Slips in Lean's theorems | | | {slips.share_refuted(program, 7)} |", flush=True)
        for given in sys.argv[2:]:
            theorems(program, baseline, given)
        replays(program, Path(folder))


if __name__ == "__main__":
    main()
