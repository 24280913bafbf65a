"""Checks theorems of the installed Lean's own library. None may be refuted, and no negation proved.

usage: library.py COUNT [PART OF]     A seeded sample of that many, or with `all` every one.
"""
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

from checking import Tally, batches, verdicts

PRELUDE = Path(__file__).with_name("Library.lean").read_text(encoding="utf-8")
OPTIONS = ["--rounds", "2", "--timeout", "0.1"]


def lean_output(text):
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    lean = shutil.which("lean") or cache / "advocate/lean-4.33/bin/lean"
    done = subprocess.run([lean, "--stdin"], input=text, stdout=subprocess.PIPE, check=True,
                          encoding="utf-8")
    return done.stdout.splitlines()


def library_names():
    return sorted(lean_output(PRELUDE + "set_option maxHeartbeats 0 in #eval listTheorems\n"))


def checked(names, form):
    lines = [f"example : {form} `{name} := sorry" for name in names]
    claims = verdicts(PRELUDE + "\n".join(lines), OPTIONS)
    return zip(names, claims, strict=True)


def main():
    names = library_names()
    random.Random(0).shuffle(names)
    part, parts = map(int, sys.argv[2:] or (1, 1))
    names = names[: None if sys.argv[1] == "all" else int(sys.argv[1])][part - 1::parts]
    theorems, negations = Tally(), Tally()
    for batch in batches(names):
        readable = []
        for name, claim in checked(batch, "library%"):
            theorems.add(claim, name, True)
            if claim["verdict"] != "unsupported":
                readable.append(name)
        for name, claim in checked(readable, "¬ specialised%"):
            negations.add(claim, f"¬ {name}", False, is_covered=False)
    failed = theorems.finish(expected=len(names), least_settled=0.2)
    return negations.finish(len(names) - theorems.counts["unsupported"], 0.1) or failed


if __name__ == "__main__":
    sys.exit(main())
