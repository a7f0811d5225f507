"""Colours, pieces, tiles and cells, as people type them."""

import re
from collections.abc import Container, Iterator
from functools import lru_cache
from itertools import islice

from ruleskit.engine.trampoline.board import SAMPLE_TILES, WHITE, Board, Tile
from ruleskit.engine.trampoline.geometry import CELLS, INDEX, POINTS, REACHES, ROWS
from ruleskit.engine.trampoline.pieces import Piece
from ruleskit.schemas import limits
from ruleskit.schemas.faults import InvalidInput, refuse
from ruleskit.schemas.reading import shapes, words
from ruleskit.schemas.reading.nodes import Mapping, Node, Scalar
from ruleskit.schemas.reading.schema import expanded
from ruleskit.schemas.reading.words import Token, tokens
from ruleskit.text.messages import all_of, clipped, say
from ruleskit.text.trampoline.reasons import no_such_point
from ruleskit.text.words import COLOURS

from .document import rows_of
from .layout import Layout

_JOINERS = ("=", ":", "-", "(", ")")
_GROUP = re.compile(r"\+?(?:(?P<first>W)N(?:\+N)*|N(?:\+N)*W)")


def bare_player(colour: Scalar) -> Node:
    if named := re.fullmatch(r"(.+) \((\w+)\)", colour.text[: limits.PHRASE]):  # as we print one
        pairs = zip(("name", "colour"), named.groups(), strict=True)
        return Mapping(colour.place, [(Scalar(colour.place, key), Scalar(colour.place, text)) for key, text in pairs])
    if len(tokens(colour.text)) > 1:
        raise refuse(
            say("write a player as a colour alone, or as {example}", example="{colour: black, savings: 2, name: Ava}")
        )
    return Mapping(colour.place, [(Scalar(colour.place, "colour"), colour)])


def named_reach(name: Scalar) -> Node:
    if any(letter.isdecimal() for letter in name.text[: limits.PHRASE]):
        return Scalar(name.place, name.text.strip("{} "), name.end, quoted=True)
    table = REACHES[words.choose(name.text, REACHES)]
    return Mapping(name.place, [(Scalar(name.place, cell), Scalar(name.place, str(far))) for cell, far in table])


def read_layout(text: str) -> list[list[Tile]]:
    words.choose(text, ["sample"])
    return [list(map(read_tile, row)) for row in rows_of(Board(SAMPLE_TILES))]


def read_colour(text: str) -> str:
    if (colour := words.canonical(text)) in COLOURS:
        return colour
    problem = say('"{text}" is not a colour', text=clipped(text))
    is_another_word = colour in words.spellings().values()
    raise refuse(problem if is_another_word else words.suggesting(problem, text, COLOURS), culprit=text)


def split_pieces(text: str) -> Iterator[str]:
    """`blue 5 red 2`, `blue 5 and red 2` and `blue 2+3` are two pieces each."""
    for item in shapes.by_commas(text):
        yield from _pieces_in(item) if len(item) <= limits.PHRASE else shapes.by_commas_and_words(item)


@lru_cache(maxsize=1 << 10)
def _pieces_in(item: str) -> tuple[str, ...]:
    said = _words(item)
    kinds = "".join(kind_of(token.word) for token in said)
    groups, pieces = list(_GROUP.finditer(kinds)), list[str]()
    if kinds in ("", "WN", "NW") or "".join(group[0] for group in groups) != kinds:
        return tuple(shapes.by_commas_and_words(item))
    for group in groups:
        parts = [token.typed for token in said[group.start() : group.end()] if kind_of(token.word) != "+"]
        colour, weights = (parts[0], parts[1:]) if group["first"] else (parts[-1], parts[:-1])
        pieces += (f"{colour} {weight}" if group["first"] else f"{weight} {colour}" for weight in weights)
    return tuple(pieces)


def _words(text: str) -> list[Token]:
    signed = re.search(r"(?<!\w)[-−]\d", text)  # a minus sign joins nothing
    return [token for token in tokens(text) if token.word not in _JOINERS or (signed and token.word == "-")]


@lru_cache(maxsize=1 << 10)
def read_piece(text: str) -> Piece:
    said = _words(text)
    colours = [read_colour(token.typed) for token in said if token.word.isalpha()]
    rest = [token.word for token in said if not token.word.isalpha()]
    if len(colours) != 1:
        raise refuse(say('"{text}" is not a piece: give its colour and its weight, as in "blue 5"', text=clipped(text)))
    if not rest:
        raise refuse(say('this piece needs a weight, as in "{colour} 3"', colour=colours[0]))
    return Piece(colours[0], read_weight(" ".join(rest), text))


def read_jumper(text: str) -> int | Piece:
    """A weight, perhaps with its colour."""
    has_a_colour = any(
        token.word in COLOURS or words.closest(token.word, COLOURS, 0.8) for token in tokens(text[: limits.PHRASE])
    )
    return read_piece(text) if has_a_colour else words.whole_number(text)


def read_groups(text: str) -> list[tuple[str, list[int]]]:
    """Colours, each with any weights: `blue 2+3 and red`, `2 blue, 3 blue`."""
    said = [token for token in tokens(text) if token.word.isalnum() and token.word != "and"]
    groups: list[tuple[str, list[int]]] = []
    for token in reversed(said) if said and said[0].word.isdecimal() else said:
        if token.word.isdecimal() and groups:
            groups[-1][1].append(int(token.word))
        else:
            groups.append((read_colour(token.typed), []))
    return groups


def read_weight(number: str, text: str) -> int:
    bounds = expanded("trampoline", "weight")
    least, most = bounds["minimum"], bounds["maximum"]
    if not (number.isdecimal() and least <= int(number) <= most):
        problem = say(
            '"{text}" needs one weight, a whole number from {least} to {most}',
            text=clipped(text),
            least=least,
            most=most,
        )
        raise refuse(problem)
    return int(number)


@lru_cache(maxsize=1 << 10)
def read_tile(text: str) -> Tile:
    said = _words(text)
    if [token.word for token in said] in (["white"], ["centre"]):
        return WHITE
    if len(said) == 1 and words.canonical(said[0].typed[:-1]) in COLOURS:  # redA
        said = [*tokens(said[0].typed[:-1]), *tokens(said[0].typed[-1])]
    said.sort(key=lambda token: -len(token.word))
    if len(said) != 2 or len(said[1].word) != 1 or not said[1].word.isalnum():
        raise refuse(say('"{text}" is not a tile: give its colour and its letter, as in "red A"', text=clipped(text)))
    colour, letter = said
    return Tile(_tile_colour(colour), letter.word.upper()[0])


def _tile_colour(colour: Token) -> str:
    """A box may have a colour that we have no word for, but one that is nearly ours is a slip."""
    is_word = colour.word.isalpha() and len(colour.word) > 2
    if is_word and (colour.word in COLOURS or not words.closest(colour.word, COLOURS, 0.8)):
        return colour.word
    return read_colour(colour.typed)


def read_point(text: str) -> int:
    point = words.whole_number(text)
    if point not in POINTS:
        raise refuse(no_such_point(point))
    return point


def read_cell(text: str, layout: Layout, taken: Container[int] = ()) -> int:
    """A tile that lies nobody knows where is shown on none of the cells that are `taken`."""
    name = words.squash(text)
    if name in INDEX:
        return INDEX[name]
    if re.fullmatch(r"[a-z]\d+", name):
        rows = [f"{row}1-{row}{length}" for row, length in ROWS.items()]
        raise refuse(say("there is no cell {cell}: the cells are {rows}", cell=name, rows=all_of(rows)), culprit=text)
    try:
        tile = read_tile(text)
    except InvalidInput:
        problem = say('"{text}" is neither a cell, such as b2, nor a tile, such as "yellow A"', text=clipped(text))
        raise refuse(words.suggesting(problem, text, filter(None, map(str, layout.tiles))), culprit=text) from None
    cells = layout.cells_of(tile, taken)
    if len(cells) > 1:
        raise refuse(
            say("{tile} is both {cells}; name the cell", tile=tile, cells=all_of(CELLS[cell] for cell in cells))
        )
    if not cells:
        raise refuse(say("this park has no tile {tile}", tile=tile), culprit=text)
    return cells[0]


def kind_of(word: str) -> str:
    """Phrases are matched on the kinds of their tokens: Number, Letter, Word, or a sign as itself."""
    if word.isdecimal():
        return "N"
    return {"to": "-", "and": "+"}.get(word) or ("W" if len(word) > 1 else "L" if word.isalpha() else word)


def split_players(text: str) -> Iterator[str]:
    """`and` parts two colours, but may also be within a name."""
    for item in shapes.by_commas(text):
        parts = list(islice(shapes.by_commas_and_words(item), limits.PHRASE))
        yield from (
            parts if all(part.endswith(")") or words.canonical(part) in COLOURS for part in parts) and parts else [item]
        )
