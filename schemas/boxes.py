"""A box file and the rulings of one call, which replace our defaults."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ruleskit.engine.panic_lab.cards import LABS
from ruleskit.engine.trampoline.board import DEFAULT_TILES
from ruleskit.engine.trampoline.geometry import CELLS
from ruleskit.text.messages import Setting, say

from . import title_lines
from .document import Defaults, Json, rulings_of
from .faults import refuse
from .files import AnyDocument, game_of, read_document
from .guessed import Guess
from .panic_lab.document import RingDocument
from .panic_lab.phrases import read_lab
from .reading import words
from .reading.canonical import Draft
from .reading.nodes import Mapping, Node, Scalar, value_of
from .reading.schema import expanded
from .reading.source import Place, Source
from .trampoline.readers import ParkReaders


def read_defaults(box: Source | None, rulings: Iterable[str], game: str | None) -> Defaults:
    """With a `game`, the other game's rulings are refused."""
    defaults = Defaults(overrides=_read_rulings(rulings, game))
    games: set[str] = set()
    for document in _box_documents(box) if box else ():
        if document.game in games:
            raise refuse(say("a box holds one document for each game"), document.place)
        games.add(document.game)
        defaults = _with_box(defaults, document)
    return defaults


def _read_rulings(given: Iterable[str], game: str | None) -> Json:
    known = {"black": expanded("panic-lab", "black")} if game != "trampoline" else {}
    known |= expanded("trampoline", "rulings")["properties"] if game != "panic-lab" else {}
    pairs: list[tuple[Scalar, Node]] = []
    for text in given:
        whole, (name, equals, value) = value_of(Setting("ruling"), text), text.partition("=")
        if not (equals and value.strip()):
            raise refuse(say("write it as NAME=VALUE, such as {example}", example="throws=choice"), whole.place)
        after = Place(whole.place.source, len(name) + 1)
        pairs.append((Scalar(whole.place, name), Scalar(after, value, whole.end, quoted=True)))
    if not pairs:
        return {}
    draft = Draft(ParkReaders(DEFAULT_TILES))
    draft.readers.phrases["lab"] = read_lab
    data = draft.validated(Mapping(pairs[0][0].place, pairs), {"type": "object", "properties": known})
    draft.settle()
    return rulings_of(data)


def _box_documents(source: Source) -> Iterator[AnyDocument]:
    for node in title_lines.documents(source):
        if not isinstance(node, Mapping):
            raise refuse(say("a box is made of the keys tiles, rulings, stacks and black"), node.place)
        if game_of(node):
            yield read_document(node, Defaults())
            continue
        # With no game named, one box may serve both.
        of_ring = [pair for pair in node.pairs if words.canonical(pair[0].text) in ("black", "ring")]
        of_park = [pair for pair in node.pairs if pair not in of_ring]
        for game, pairs in (("panic-lab", of_ring), ("trampoline", of_park)):
            if pairs:
                yield read_document(Mapping(node.place, pairs), Defaults(), game)


def _with_box(defaults: Defaults, document: AnyDocument) -> Defaults:
    """What is a guess in the box is left open."""
    guessed, ruled = document.guessed, Json()
    if isinstance(document, RingDocument):
        if black := {lab: document.ring.way(lab, "black") for lab in LABS if Guess("black", lab) not in guessed}:
            ruled["black"] = black
    else:
        board = document.park.board
        ruled = {name: reading for name, reading in board.rulings._asdict().items() if Guess(name) not in guessed}
        tiles = {cell: tile for cell, tile in enumerate(board.tiles) if Guess("tiles", CELLS[cell]) not in guessed}
        defaults = replace(defaults, tiles=tiles, stacks=document.park.round.stacks or None)
    return replace(defaults, box_rulings=defaults.box_rulings | ruled)
