"""`vectors`."""

import json

from ruleskit.cli.call import MOST, Call
from ruleskit.cli.exits import ANSWERED
from ruleskit.referee.vectors import panic_lab, trampoline, vectors
from ruleskit.schemas.faults import Fault
from ruleskit.schemas.writing import as_data
from ruleskit.text import house_rules
from ruleskit.text.messages import joined, say

_COUNT = 300


def run(call: Call) -> int:
    game, total = call.game(), call.whole("count", 1, MOST) or _COUNT
    destination, defaults = call.destination("out", (".jsonl",)), call.defaults(game)
    fixed = defaults.rulings({})
    if game == "panic-lab":
        box = defaults.ring_box()
        cases = panic_lab.cases(box.rules, box.black if "black" in fixed else None)
    else:
        cases = trampoline.cases(defaults.box(), fixed)
    rules = (defaults.ring_box() if game == "panic-lab" else defaults.box()).rules
    made = [
        as_data(document)
        for document in call.screen.progress(vectors(cases, call.seed, total), total, say("Making vectors"))
    ]
    titles = {data["title"] for data in made}
    if total >= len(cases) and (missing := [name for name in cases if name not in titles]):
        problem = say("these rules and pieces gave no vector for {cases}", cases=missing)
        call.screen.faults([Fault(joined(". ", [problem, *house_rules.of(rules)]))], warning=True)
    lines = "".join(json.dumps(data) + "\n" for data in made)
    if destination:
        destination.write(lines)
        call.saved(destination)
    if call.has("json"):
        call.screen.json({"seed": call.seed, "vectors": made})
    elif not destination:
        call.screen.write(lines, is_file=True)
    if not call.has("seed"):
        call.screen.note(say("Seed: {seed}", seed=str(call.seed)))
    return ANSWERED
