"""Puts one slip into each of 200 theorems of Lean's own library, and counts how many are refuted.

usage: slips.py ADVOCATE [SEED]     Also prints each that is not refuted. Some of those are true.
"""
import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent / "translator"))
from library import lean_output, library_names  # noqa: E402

PRELUDE = (HERE / "Slips.lean").read_text(encoding="utf-8")
NAMESPACES = {"Nat", "Int", "Bool", "Fin", "Option", "List", "Array"}
COUNT = 200


def slips(seed):
    """The statement of each, by its theorem's name."""
    names = [name for name in library_names() if name.rpartition(".")[0] in NAMESPACES]
    sample = ", ".join(f"`{name}" for name in random.Random(seed).sample(names, 2 * COUNT))
    lines = lean_output(f"{PRELUDE}#eval listSlips [{sample}] {seed}\n")
    return dict(line.split("\t") for line in lines[:COUNT])


def checked_slips(program, seed):
    """Each statement with its claim in the report, under the default options."""
    statements = slips(seed)
    lines = [f"example : slip% `{name} {seed} := sorry\n" for name in statements]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "Slips.lean")
        file.write_text(PRELUDE + "".join(lines), encoding="utf-8")
        done = subprocess.run([program, "check", file, "--reader", "lean", "--json"],
                              stdout=subprocess.PIPE, encoding="utf-8")
    return list(zip(statements.values(), json.loads(done.stdout)["claims"], strict=True))


def summary(checked):
    refuted = sum(claim["verdict"] == "refuted" for _, claim in checked)
    return f"{refuted} of {len(checked)} refuted ({refuted / len(checked):.1%})"


def share_refuted(program, seed=1):
    """Such as `170 of 200 refuted (85.0%)`."""
    return summary(checked_slips(program, seed))


def main():
    checked = checked_slips(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 1)
    for statement, claim in checked:
        if claim["verdict"] != "refuted":
            print(f"{statement}\n  {claim['verdict']} {claim.get('message', '')}")
    print(summary(checked))


if __name__ == "__main__":
    main()
