"""`new`."""

from random import Random

from ruleskit.cli.exits import ANSWERED
from ruleskit.cli.saving import DOCUMENT_SUFFIXES
from ruleskit.engine.panic_lab.ring import DIRECTIONS, shuffled_ring
from ruleskit.engine.trampoline.setup import Box, new_game
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.options import box_of
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.reading.schema import expanded
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.writing import as_data, as_yaml
from ruleskit.text.messages import say

from . import Call, game_named, seed_of, whole

_COMMENTS = {
    "black": say("Which way the black arrows point: clockwise or anticlockwise. Look at your lab cards."),
    "ring": say("The cards, clockwise. The first is card 1."),
    "rounds": say("Add each round as: {example}", example="{dice: red white purple striped crawler, touches: {A: 7}}"),
    "tiles": say("Rows a to e, from the top. The colours and letters are ours: change them to match your box."),
    "rulings": say("Where the book can be read in more than one way."),
    "pieces": say("By cell or by tile name, as in: {example}", example="{b2: [blue 5], white: [red 2, green 3]}"),
    "queues": say("By jump point, front first. Point 1 is above a2, and the rest follow clockwise."),
    "stacks": say("In dealing order, top first."),
    "players": say("In seat order."),
    "referee": say("To record a game, add its moves, as in: {example}", example="moves: [2.1-b2 blue-c3, pass]"),
}


def seats(game: str, players: str | None) -> int | None:
    bounds = expanded(game)["properties"]["players"]
    return whole("--players", players, bounds["minItems"], bounds["maxItems"])


def box_for(call: Call, players: int) -> Box:
    box = box_of(call.defaults("trampoline"))
    if len(box.stacks) < players:
        raise refuse(say("the box has too few colours for {n} players", n=players))
    return box


def black_for(call: Call) -> str:
    return str(call.defaults("panic-lab").rulings({}).get("black", DIRECTIONS[0]))


def set_up(call: Call, game: str, count: int | None, seed: int) -> AnyDocument:
    rng, source = Random(seed), f"ruleskit new {game} --seed {seed}"
    source += f" --players {count}" if count else ""
    if game == "panic-lab":
        ring = shuffled_ring(rng, black=black_for(call))
        return RingDocument(ring, tuple("ABCDEFGHIJ"[: count or 0]), source=source)
    return ParkDocument(new_game(rng, box_for(call, count or 2), count or 2), source=source)


def run(call: Call, game: str, players: str | None, seed: str | None, out: str | None) -> int:
    game = game_named(game)
    destination = call.destination(out, DOCUMENT_SUFFIXES)
    document = set_up(call, game, seats(game, players), seed_of(seed))
    comments = {key: call.screen.page_language(comment) for key, comment in _COMMENTS.items()}
    if destination:
        destination.save(document, comments)
        call.saved(destination)
    if call.screen.as_json:
        call.screen.json(as_data(document))
    elif not destination:
        call.screen.write(as_yaml(document, comments), is_file=True)
    return ANSWERED
