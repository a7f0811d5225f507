"""`vectors`."""

import json

from ruleskit.cli.exits import ANSWERED
from ruleskit.cli.reader import Reader
from ruleskit.cli.saving import Output
from ruleskit.engine.panic_lab.setup import Box as RingBox
from ruleskit.referee.setups import seed_or_new
from ruleskit.referee.vectors import panic_lab, trampoline, vectors
from ruleskit.schemas.document import GAMES
from ruleskit.schemas.faults import Fault
from ruleskit.schemas.settings import one_of
from ruleskit.schemas.writing import as_data
from ruleskit.text import house_rules
from ruleskit.text.messages import joined, say

_COUNT = 300


def run(reader: Reader, game: str, count: int | None, given_seed: int | None, out: Output) -> int:
    screen, game, total, seed = reader.screen, one_of("GAME", game, GAMES), count or _COUNT, seed_or_new(given_seed)
    destination, defaults = out.destination((".jsonl",)), reader.defaults(game)
    fixed = defaults.rulings({})
    box = defaults.ring_box() if game == "panic-lab" else defaults.box()
    if isinstance(box, RingBox):
        cases = panic_lab.cases(box.rules, box.black if "black" in fixed else None)
    else:
        cases = trampoline.cases(box, fixed)
    made = [
        as_data(document) for document in screen.progress(vectors(cases, seed, total), total, say("Making vectors"))
    ]
    titles = {data["title"] for data in made}
    if total >= len(cases) and (missing := [name for name in cases if name not in titles]):
        problem = say("these rules and pieces gave no vector for {cases}", cases=missing)
        screen.warn(Fault(joined(". ", [problem, *house_rules.of(box.rules)])))
    lines = "".join(json.dumps(data) + "\n" for data in made)
    if destination:
        destination.write(lines)
        screen.saved(destination.name)
    if screen.wants_json:
        screen.json({"seed": seed, "vectors": made})
    elif not destination:
        screen.write(lines, is_file=True)
    if given_seed is None:
        screen.note(say("Seed: {seed}", seed=str(seed)))
    return ANSWERED
