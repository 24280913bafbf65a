"""Copies the program with a fault in its translator: a `∀` forgets the bounds of its type.

usage: plant.py PROGRAM FOLDER [--untried]     With the option, it has no known terms to try.
"""
import shutil
import sys
from pathlib import Path


def replaced(program, old, new):
    assert program.count(old) == 1, old
    return program.replace(old, new.ljust(len(old)))


def main():
    program, folder, *options = sys.argv[1:]
    text = replaced(Path(program).read_bytes(), b'quantify term "forall" name domain fun x',
                    b'binding "forall" name domain #[] fun x')
    if options:
        text = replaced(text, b"inductive Tree where\n  | leaf", b"#exit")
    copy = Path(folder, "advocate")
    copy.parent.mkdir()
    copy.write_bytes(text)
    shutil.copymode(program, copy)


if __name__ == "__main__":
    main()
