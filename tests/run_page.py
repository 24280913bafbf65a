"""Runs the commands shown on a Markdown page, in an empty folder, and compares what they print.

usage: run_page.py ADVOCATE PAGE

A fenced block with `file=NAME` after its language is saved under that name. In a `console` block,
each `$ command` is followed by its output, standard error included, and by `[N]` if it exits with
N. A command continues after a backslash. In the output, `...` stands for any text within a line or,
alone on a line, for any lines. `$SOURCE` is the project's folder, and `$BUILD` the program's.

What follows a line `<!-- needs Lean -->` is skipped where Lean is missing, unless CI is set.
A page without any command fails, since it would test nothing.
"""
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

BLOCK = re.compile(r"^```(\w+)(?: file=(\S+))?\n(.*?)^```$", re.M | re.S)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.M)
NEEDS_LEAN = "\n<!-- needs Lean -->\n"
SKIPPED = 77


def lean_is_here():
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return shutil.which("lean") or (cache / "advocate/lean-4.33/bin/lean").exists()


def pattern(expected):
    return "".join(
        r"(?:.*\n)*?" if line == "..." else ".*".join(map(re.escape, line.split("..."))) + "\n"
        for line in expected.rstrip("\n").splitlines()
    )


def passes(command, expected, folder, environment):
    done = subprocess.run(
        ["bash", "-o", "pipefail", "-c", command], cwd=folder, env=environment, timeout=600,
        stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
        encoding="utf-8", errors="replace",
    )
    lines = [line.rstrip() for line in done.stdout.rstrip().splitlines()]
    actual = "".join(line + "\n" for line in lines)
    status = re.search(r"^\[(\d+)\]\n*\Z", expected, re.M)
    output = expected[: status.start()] if status else expected
    if done.returncode == (int(status[1]) if status else 0):
        if re.fullmatch(pattern(output), actual):
            return True
    print(f"$ {command}\n--- expected\n{expected}--- got\n{actual}[{done.returncode}]\n")
    return False


def main():
    program, page = (Path(argument).resolve() for argument in sys.argv[1:])
    environment = dict(
        os.environ,
        PATH=f"{program.parent}{os.pathsep}{os.environ['PATH']}",
        BUILD=str(program.parent),
        SOURCE=str(Path(__file__).resolve().parent.parent),
    )
    content = page.read_text(encoding="utf-8")
    skipping = NEEDS_LEAN in content and "CI" not in os.environ and not lean_is_here()
    if skipping:
        print("skipped in part: Lean is missing")
        content = content.partition(NEEDS_LEAN)[0]
    results = []
    with tempfile.TemporaryDirectory() as folder:
        for language, name, text in BLOCK.findall(content):
            if name:
                Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, name).write_text(text, encoding="utf-8")
            elif language == "console":
                results += [passes(*shown, folder, environment) for shown in COMMAND.findall(text)]
    print(f"{results.count(True)} passed, {results.count(False)} failed")
    if not results and not skipping:
        print("this page has no command")
        return 1
    if not all(results):
        return 1
    return SKIPPED if skipping else 0


if __name__ == "__main__":
    sys.exit(main())
