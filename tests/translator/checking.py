"""Has the `advocate` on PATH check theorems whose truth is known, and counts its mistakes."""
import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

BATCH = 400
SAYS_TRUE = {"proved", "holds", "vacuous"}


def batches(items):
    return (items[start:start + BATCH] for start in range(0, len(items), BATCH))


def verdicts(text, *runs):
    """The claims of the reports on this file, one run for each list of options."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "Statements.lean").write_text(text, encoding="utf-8")

        def run(options):
            return subprocess.run(
                ["advocate", "check", "Statements.lean", "--reader", "lean", "--json", "--jobs",
                 "1", *options], cwd=folder, capture_output=True, encoding="utf-8")

        # So Lean has read it before any `--timeout`, which a busy machine could pass.
        run(["--only", "none"])
        for done in map(run, runs):
            if done.returncode not in (0, 1, 3) or not done.stdout:
                sys.exit(f"advocate ended with {done.returncode}: {done.stderr}")
            yield from json.loads(done.stdout)["claims"]


class Tally:
    def __init__(self):
        self.counts = Counter()

    def add(self, claim, text, truth, is_covered=True):
        """Lean's objection counts as a mistake too: it has only kept one from being shown."""
        verdict = claim["verdict"]
        says_true = verdict in SAYS_TRUE if is_covered else verdict == "proved"
        says_too_much = verdict == "proved" and "types" in claim
        if "bug" in claim or says_too_much or (verdict == "refuted" if truth else says_true):
            print(f"{text}\nis {truth}, and got {json.dumps(claim, ensure_ascii=False)}\n")
            verdict = "wrong"
        self.counts[verdict] += 1

    def finish(self, expected, least_settled):
        """Too few verdicts are a failure, since then next to nothing was tested."""
        total = self.counts.total()
        settled = sum(self.counts[verdict] for verdict in SAYS_TRUE | {"refuted"})
        others = ", ".join(f"{n} {v}" for v, n in sorted(self.counts.items()) if v != "wrong")
        print(f"{total} verdicts, {self.counts['wrong']} wrong: {others}")
        return int(self.counts["wrong"] > 0 or total != expected or settled < least_settled * total)
