"""Below the limits, ten times the input takes about ten times the time and memory. Start-up is left out."""

import tracemalloc
from collections.abc import Callable, Iterator
from pathlib import Path

from ruleskit.referee.checks import result_of
from ruleskit.schemas.document import Defaults
from ruleskit.schemas.faults import Faults
from ruleskit.schemas.files import read_each
from ruleskit.schemas.reading.source import decode

from .measure import Measurement, seconds

WIN = (Path(__file__).parent.parent / "examples" / "win.yaml").read_text()
CARDS = "pdc rsc rdt v pst rst pdt v psc Mp rdc rst pdc Mc rdt rsc pdt v pst Ms psc rdc "
ALL_ROLLS = "checks: [{all: true, expect: {odds: []}}]\n"
AFTERWARDS = "checks: [{expect: {over: false}}]\n"
ROUND = "- {dice: red black red striped crawler, touches: {A: 1}}\n"


def _record(times: int) -> str:
    """A game can be ten times its usual length only if the players pass: here the one tile in reach is closed."""
    stacks = f"stacks: {{red: [{', '.join(['2'] * 23 * times)}]}}\nrulings: {{reach: {{c3: 1}}}}\n"
    start = "game: trampoline\nplayers: [red, blue, green, black]\npieces: {c3: [red 2]}\n"
    return start + stacks + "moves:\n" + "- pass\n" * 84 * times + AFTERWARDS


INPUTS: dict[str, Callable[[int], str]] = {
    "a ring of 25 cards": lambda times: f"game: panic-lab\nring: Lr Ly Lb {CARDS * times}\n{ALL_ROLLS}",
    "a match of 50 rounds": lambda times: (
        f"game: panic-lab\nring: Lr Ly Lb {CARDS}\nplayers: [A, B]\nrounds:\n{ROUND * 50 * times}{AFTERWARDS}"
    ),
    "a game of 84 moves": _record,
    "a file of 40 documents": lambda times: "---\n".join([WIN] * 40 * times),
}


def _answer(data: bytes) -> None:
    faults = Faults()
    for document in read_each(decode("bench.yaml", data), Defaults(), faults):
        if not result_of(document, document.checks[0]).get("legal", True):
            raise RuntimeError("the record stopped early")
    faults.settle()


def _cost(text: str) -> tuple[float, int]:
    data = text.encode()
    least = min(seconds(lambda: _answer(data)) for _ in range(5))
    tracemalloc.start()
    _answer(data)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return least, peak


def figures() -> Iterator[Measurement]:
    for what, make in INPUTS.items():
        (time, memory), (more_time, more_memory) = _cost(make(1)), _cost(make(10))
        yield Measurement(f"10 x {what}: time", more_time / time, "x", at_most=13, note=f"{1000 * time:.1f} ms at 1 x")
        yield Measurement(
            f"10 x {what}: memory", more_memory / memory, "x", at_most=13, note=f"{memory / 1000:.0f} kB at 1 x"
        )
