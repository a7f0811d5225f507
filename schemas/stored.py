"""What the server stored, read back. It is in canonical words, and is validated as it stands.

Nothing here uses the readers of typed text, so that mending those can never change what a database means.
Whatever is not as we wrote it raises ValueError, LookupError or TypeError.
"""

import re
from dataclasses import replace

from jsonschema import Draft202012Validator

from ruleskit.engine.panic_lab.cards import DECK, Amoeba, Card, Roll, card_name
from ruleskit.engine.panic_lab.match import Round
from ruleskit.engine.panic_lab.ring import Ring
from ruleskit.engine.trampoline.board import Board, Tile
from ruleskit.engine.trampoline.geometry import CELLS, INDEX
from ruleskit.engine.trampoline.notation import PASS, Jump, Landing, Move, Throw
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.pieces import Piece
from ruleskit.text.words import COLOURS

from .document import Check, Json, PuzzleTag, park_rules, ring_rules, rulings_of
from .files import AnyDocument
from .panic_lab.document import RingDocument
from .panic_lab.questions import ReplayMatch, RingQuestion, Trace
from .reading.schema import expanded
from .trampoline.document import ParkDocument
from .trampoline.loading import park_of
from .trampoline.questions import FindWins, ParkQuestion, Survey, TryMove

_CARDS = {card_name(card): card for card in DECK}


def _validate(data: object, game: str, definition: str = "") -> None:
    for error in Draft202012Validator(expanded(game, definition)).iter_errors(data):
        raise ValueError(error.message)


def _match(pattern: str, text: str) -> tuple[str, ...]:
    if not (found := re.fullmatch(pattern, text)):
        raise ValueError(text)
    return found.groups()


def ring(data: Json) -> Ring:
    _validate(data, "panic-lab")
    black = rulings_of({"black": data["black"]})["black"]
    return Ring(cards(data["ring"]), rules=ring_rules(data.get("house_rules", {}))).with_black(black)


def cards(names: list[str]) -> tuple[Card, ...]:
    return tuple(_CARDS[name] for name in names)


def roll(text: str) -> Roll:
    _validate(text, "panic-lab", "dice")
    lab, arrow, *traits = text.split()
    return Roll(lab, arrow, Amoeba(*traits))


def park(data: Json) -> Park:
    _validate(data, "trampoline")
    tiles = tuple(Tile(*name.split()) for row in data["tiles"] for name in row)
    rules = park_rules(rulings_of(data["rulings"]) | data.get("house_rules", {}))
    read = {
        key: {at: list(map(_piece, names)) for at, names in data[key].items()}
        for key in data.keys() & {"pieces", "queues"}
    }
    found = park_of(data | read, Board(tiles, rules))
    if (
        len(tiles) != len(CELLS)
        or not COLOURS.keys() >= set(found.colours())
        or max(map(len, found.piles)) > rules.capacity
    ):
        raise ValueError("this is no park")
    return found


def _piece(text: str) -> Piece:
    colour, weight = text.split()
    return Piece(colour, int(weight))


def move(text: str) -> Move:
    if text == str(PASS):
        return PASS
    point, place, cell, first, second = _match(r"(\d)\.(\d+)-(\w+)([^/]*)/?(.*)", text)
    return Move(Jump(int(point), int(place), INDEX[cell]), _throw(first), _throw(second))


def _throw(text: str) -> Throw:
    landings = (_match(r"([a-z]+)(\d*)-(\w+)", each) for each in text.split())
    return tuple(Landing(colour, int(weight or 0), INDEX[cell]) for colour, weight, cell in landings)


def puzzle(data: Json) -> AnyDocument:
    document: AnyDocument
    if data["game"] == RingDocument.game:
        laid, rounds = ring(data), tuple(Round(roll(each["dice"]), each["touches"]) for each in data.get("rounds", ()))
        asked = tuple(Check(_ring_question(check), check["expect"]) for check in data["checks"])
        document = RingDocument(laid, tuple(data.get("players", ())), rounds, checks=asked)
    else:
        position = park(data)
        document = ParkDocument(
            position, checks=tuple(Check(_question(each), each["expect"]) for each in data["checks"])
        )
    return replace(document, source=data.get("source", ""), tag=PuzzleTag.of_data(data["puzzle"]))


def _ring_question(check: Json) -> RingQuestion:
    return Trace(roll(check["dice"])) if "dice" in check else ReplayMatch()


def _question(check: Json) -> ParkQuestion:
    if "jump" in check:
        return TryMove(move(check["jump"]))
    return FindWins(check["win-in"]) if "win-in" in check else Survey()
