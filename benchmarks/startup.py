"""Whole commands against empty typer commands, and against each other."""

import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from .measure import Measurement, ruleskit, run

EXAMPLES = Path(__file__).parent.parent / "examples"
EMPTY = "import typer\napp = typer.Typer()\n@app.command()\ndef empty(): pass\napp()"
LIBRARIES = "import jsonschema, networkx, rich.console, yaml\n"
PAIRS = 15

COMMANDS = {
    "solve panic-lab --dice": (LIBRARIES, "solve", "panic-lab", EXAMPLES / "ring.yaml", "--dice", "red black rst"),
    "solve trampoline": (LIBRARIES, "solve", "trampoline", EXAMPLES / "park.yaml"),
    "solve trampoline --jump --json": (
        LIBRARIES,
        "solve",
        "trampoline",
        EXAMPLES / "park.yaml",
        "--jump",
        "2-b2",
        "--json",
    ),
    "--help": ("", "--help"),
    "--version": ("", "--version"),
}


def figures() -> Iterator[Measurement]:
    for what, (imports, *args) in COMMANDS.items():
        ratios = [ruleskit(*args).seconds / run(sys.executable, "-c", imports + EMPTY).seconds for _ in range(PAIRS)]
        yardstick = "with the five libraries" if imports else "bare"
        yield Measurement(f"{what}, against typer {yardstick}", median(ratios), "x", at_most=1.25)
    ratios = [ruleskit("verify", "--coverage").seconds / ruleskit("verify").seconds for _ in range(PAIRS)]
    yield Measurement("verify --coverage, against verify", median(ratios), "x", at_most=10)
