"""A box file and the rulings of one call, which say what a document leaves out."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ruleskit.engine.panic_lab.ring import Ring
from ruleskit.engine.trampoline.board import by_cell_name
from ruleskit.engine.trampoline.geometry import CENTRE
from ruleskit.text.messages import Setting, all_of, say

from . import title_lines
from .document import GAMES, Defaults, Json, rulings_data, rulings_of
from .faults import Fault, InvalidInput, refuse
from .files import AnyDocument, game_of, read_document
from .panic_lab.document import RingDocument
from .panic_lab.phrases import read_lab
from .reading import shapes, words
from .reading.canonical import Draft
from .reading.nodes import Mapping, Node, Scalar, value_of
from .reading.schema import expanded
from .reading.source import Place, Source
from .trampoline.document import as_a_set
from .trampoline.readers import ParkReaders

_KEYS = ("tiles", "rulings", "stacks", "black", "deck", "house_rules")
_OF_A_POSITION = ("pieces", "queues", "players", "moves", "ring")
_HEADINGS = ("$schema", "warnings", "game", "format", "title", "source", "guessed")


def read_defaults(box: Source | None, rulings: Iterable[str], game: str | None) -> Defaults:
    """Reads a call's box and rulings. With a `game`, the other game's rulings are refused."""
    overrides, warnings = _read_rulings(rulings, game), box.take_warnings() if box else []
    defaults = read_box(title_lines.documents(box) if box else (), game)
    return replace(defaults, overrides=overrides, warnings=(*warnings, *defaults.warnings))


def read_box(documents: Iterable[Node], game: str | None = None) -> Defaults:
    """Reads a box's documents. With a `game`, only its keys are warned of."""
    defaults, warnings, games = Defaults(), list[Fault](), set[str]()
    for node, named in _of_each_game(documents):
        document = read_document(node, Defaults(), named)
        if named in games:
            raise refuse(say("a box holds one document for each game"), document.place)
        games.add(named)
        defaults = _with_box(defaults, document)
        if any(words.match(key.text, _OF_A_POSITION) for key, _ in node.pairs):
            defaults = replace(defaults, holds_a_position=True)
        warnings += _without_effect(node, named) if game in (None, named) else ()
    return replace(defaults, warnings=tuple(warnings))


def _read_rulings(given: Iterable[str], game: str | None) -> Json:
    pairs: list[tuple[Scalar, Node]] = []
    for text in given:
        whole, (name, equals, value) = value_of(Setting("ruling"), text), text.partition("=")
        if not (equals and value.strip()):
            raise refuse(say("write it as NAME=VALUE, such as {example}", example="throws=choice"), whole.place)
        after = Place(whole.place.source, len(name) + 1)
        pairs.append((Scalar(whole.place, name), Scalar(after, value, whole.end, quoted=True)))
    return read_rulings(Mapping(pairs[0][0].place, pairs), game) if pairs else {}


def read_rulings(node: Node, game: str | None) -> Json:
    """Rulings and house rules side by side, as in a check."""
    known = {
        name: each for of in ([game] if game else GAMES) for name, each in expanded(of, "ruling")["properties"].items()
    }
    draft = Draft(ParkReaders())
    draft.readers.phrases["lab"] = read_lab
    data = draft.validated(node, {"type": "object", "properties": known})
    draft.settle()
    return rulings_of(data)


def _of_each_game(documents: Iterable[Node]) -> Iterator[tuple[Mapping, str]]:
    for node in documents:
        if not isinstance(node, Mapping):
            raise refuse(say("a box is made of the keys {keys}", keys=all_of(_KEYS)), node.place)
        if named := game_of(node):
            yield node, named
            continue
        # With no game named, one box may serve both.
        shares: dict[str, Mapping] = {}
        for key, value in node.pairs:
            for game, share in _shared_out(key, value):
                shares.setdefault(game, Mapping(node.place)).pairs.append((key, share))
        yield from ((share, game) for game, share in shares.items())


def _shared_out(key: Scalar, value: Node) -> Iterator[tuple[str, Node]]:
    if not words.match(key.text, ["house_rules"]):
        yield "panic-lab" if words.match(key.text, ("black", "ring", "deck")) else "trampoline", value
        return
    games = {name: game for game in GAMES for name in expanded(game, "house_rules")["properties"]}
    shares: dict[str, Mapping] = {}
    for name, number in _placed_pairs(value):
        game = games.get(words.match(name.text, games) or words.closest(name.text, games) or "", "trampoline")
        shares.setdefault(game, Mapping(value.place)).pairs.append((name, number))
    yield from shares.items()


def _placed_pairs(node: Node) -> list[tuple[Scalar, Node]]:
    try:
        return list(shapes.pairs(node, of_lists=False))
    except InvalidInput as invalid:
        raise refuse(invalid.first, node.place) from None


def _without_effect(node: Mapping, game: str) -> Iterator[Fault]:
    idle = {words.match(key.text, expanded(game)["properties"]): key.place for key, _ in node.pairs}
    idle = {name: place for name, place in idle.items() if name not in (*_KEYS, *_HEADINGS)}
    if place := idle.pop("ring", None):
        problem = say(
            "{keys} has no effect in a box; for new games to shuffle these cards, write {key}", keys="ring", key="deck"
        )
        yield place.fault(problem)
    if idle:
        yield next(iter(idle.values())).fault(say("a box makes no use of {keys}", keys=all_of(idle)))


def _with_box(defaults: Defaults, document: AnyDocument) -> Defaults:
    ruled = Json()
    if isinstance(document, RingDocument):
        if document.ring.ways:
            ruled["black"] = document.ring.ways
        if document.deck:
            defaults = replace(defaults, deck=document.deck.cards, edition=document.deck.edition)
    else:
        board = document.park.board
        ruled = board.chosen_rulings()
        stacks = document.park.round.stacks or None
        defaults = replace(defaults, tiles=board.given(), tile_set=document.tile_set, stacks=stacks)
    house_rules = defaults.house_rules | document.rules.house_rules()
    return replace(defaults, box_rulings=defaults.box_rulings | ruled, house_rules=house_rules)


def laid_data(box: Defaults) -> dict[str, str]:
    """How the box says that its tiles lie, if it does."""
    return by_cell_name({cell: tile for cell, tile in box.tiles.items() if cell != CENTRE})


def box_data(box: Defaults) -> Json:
    """The box as a file for both games has it."""
    rulings = rulings_data(box.box_rulings)
    data = {
        "tiles": as_a_set(box.tile_set) or laid_data(box),
        "stacks": {colour: list(weights) for colour, weights in box.stacks or ()},
        "black": rulings.pop("black", None),
        "rulings": rulings,
        "deck": box.deck and RingDocument(Ring(box.deck, edition=box.edition)).position_data()["ring"],
        "house_rules": box.house_rules,
    }
    return {key: value for key, value in data.items() if value}
