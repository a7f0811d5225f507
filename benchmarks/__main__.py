"""python -m benchmarks [NAME ...]: prints each figure beside its bar, and exits with 1 if any misses it."""

import compileall
import re
import sys
from importlib import import_module
from pathlib import Path

# Those that measure a child's memory come first, since a child starts out as large as its parent.
NAMES = ("limits", "puzzles", "startup", "growth", "rules", "review", "bots", "load", "fairness", "pocket")


def main() -> int:
    # As an installer does; an editable install may have no bytecode yet.
    for package in Path(__file__).parent.parent.glob("*/__init__.py"):
        compileall.compile_dir(package.parent, quiet=1, rx=re.compile("node_modules"))

    missed = 0
    for name in sys.argv[1:] or NAMES:
        print(f"\n{name}")
        for figure in import_module(f"benchmarks.{name}").figures():
            missed += not figure.holds
            print(figure, flush=True)
    return int(missed > 0)


if __name__ == "__main__":  # a worker imports this file too
    sys.exit(main())
