"""`vectors`."""

import json

from ruleskit.cli.exits import ANSWERED
from ruleskit.referee.vectors import panic_lab, trampoline, vectors
from ruleskit.schemas.faults import Fault
from ruleskit.schemas.writing import as_data
from ruleskit.text.messages import say

from . import MOST, Call, game_named, seed_of, whole
from .new import box_for

_COUNT = 300


def run(call: Call, game: str, count: str | None, seed: str | None, out: str | None) -> int:
    game, total, drawn = game_named(game), whole("--count", count, 1, MOST) or _COUNT, seed_of(seed)
    destination, fixed = call.destination(out, (".jsonl",)), call.defaults(game).rulings({})
    black = fixed.pop("black", None)
    cases = panic_lab.cases(black) if game == "panic-lab" else trampoline.cases(box_for(call, 2), fixed)
    made = [
        as_data(document)
        for document in call.screen.progress(vectors(cases, drawn, total), total, say("Making vectors"))
    ]
    titles = {data["title"] for data in made}
    if total >= len(cases) and (missing := [name for name in cases if name not in titles]):
        call.screen.faults([Fault(say("this box gave no vector for {cases}", cases=missing))], warning=True)
    lines = "".join(json.dumps(data) + "\n" for data in made)
    if destination:
        destination.write(lines)
        call.saved(destination)
    if call.screen.as_json:
        call.screen.json({"seed": drawn, "vectors": made})
    elif not destination:
        call.screen.write(lines, is_file=True)
    if seed is None:
        call.screen.note(say("Seed: {seed}", seed=str(drawn)))
    return ANSWERED
