"""Input past each limit is refused in about two seconds and 200 MB."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from .measure import Measurement, ruleskit

RING, PARK = ("solve", "panic-lab", "--all"), ("solve", "trampoline")
CROWDED = """pieces:
  b2: [blue 5, green 2, yellow 2, red 2, orange 2]
  c3: [black 1, green 1, yellow 1, red 1, orange 1]
queues: {1: [black 20]}
"""

# The command, and the file as (text, times) parts: the runner itself must stay small to measure a child's memory.
TOO_MUCH = {
    "9 MB": (RING, [("# padding\n", 950_000)]),
    "nesting": (RING, [("ring: ", 1), ("[", 4_000_000)]),
    "values, by aliases": (
        RING,
        [("a0: &a0 [v, v]\n", 1), *((f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n", 1) for n in range(40))],
    ),
    "values, in 8 MB": (RING, [("ring:\n", 1), ("- v\n", 2_000_000)]),
    "values, in 8 MB with tabs": (RING, [("ring:\n", 1), ("\t- v\n", 1_600_000)]),
    "values, in 8 MB of Persian": (RING, [("ring: [", 1), ("دریچه، ", 600_000), ("]", 1)]),
    "cards, in one line": (RING, [("ring: ", 1), ("rst ", 2_000_000)]),
    "cards, in plain lines": (RING, [("vent\n", 1_600_000)]),
    "cards, in quoted lines": (RING, [('"rst"\n', 1_300_000)]),
    "cards, in numbered lines": (RING, [("1,Lr\n", 1_500_000)]),
    "pieces": (PARK, [("queues:\n", 1), *((f"  {point}: [{'red 2, ' * 1000}]\n", 1) for point in range(1, 7))]),
    "moves": (PARK, [("players: [red, blue]\nmoves:\n", 1), ("- pass\n", 190_000)]),
    "rounds": (
        RING,
        [("ring: Lr\nplayers: [A, B]\nrounds:\n", 1), ("- {dice: red black rst, touches: {A: 1}}\n", 28_000)],
    ),
    "weight": (PARK, [("pieces: {b2: [red ", 1), ("9", 8_000_000), ("]}", 1)]),
    "outcomes": ((*PARK, "--jump", "1-b2", "--savings", "20"), [(CROWDED, 1)]),
}


def figures() -> Iterator[Measurement]:
    with TemporaryDirectory() as folder:
        path = Path(folder, "big.yaml")
        for what, (command, parts) in TOO_MUCH.items():
            with path.open("w", encoding="utf-8") as file:
                for text, times in parts:
                    file.writelines([text * 1000] * (times // 1000) + [text * (times % 1000)])
            done = ruleskit(*command, path, code=2)
            yield Measurement(f"{what}: time", done.seconds, "s", at_most=10)
            yield Measurement(f"{what}: memory", done.megabytes, "MB", at_most=250)
