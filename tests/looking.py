"""Reads a position back from a drawing, as a child would: by where things lie, and by the marks on them.

Each medium gives its marks as `Mark`s, with x to the right and y down. Nothing here asks the engine.
"""

from colorsys import rgb_to_hls
from itertools import chain
from math import atan2, dist, pi
from statistics import mean
from typing import NamedTuple

import oracle

from ruleskit.pictures.shapes import Circle, Group, Label, Path
from ruleskit.text.words import COLOURS

PAINTS = {colour.paint: name for name, colour in COLOURS.items()}


class Mark(NamedTuple):
    at: tuple[float, float]
    what: object


def middle(points):
    return tuple(map(mean, zip(*points, strict=True)))


def nearest(marks, point):
    return min(marks, key=lambda mark: dist(mark.at, point))


def bearing(point, centre):
    """Clockwise from the top."""
    return atan2(point[0] - centre[0], centre[1] - point[1]) % (2 * pi)


def lightness(colour):
    return rgb_to_hls(*(part / 255 for part in bytes.fromhex(colour[1:])))[1]


def way_round(tail, tip, centre):
    return "clockwise" if (bearing(tip, centre) - bearing(tail, centre)) % (2 * pi) < pi else "anticlockwise"


def card_to_touch(cards, numbers, arrows, dice):
    """The number beside the card that ends the chase. An arrow's mark is at its tail, and has its colour and tip."""
    centre = middle(card.at for card in cards)
    cards = sorted(cards, key=lambda card: bearing(card.at, centre))
    lab, colour, *_ = dice.split()
    labs = [card for card in cards if card.what.startswith("lab")]
    ways = {
        shade: way_round(tail, tip, centre)
        for tail, (shade, tip) in arrows
        if nearest(labs, middle([tail, tip])).what == f"lab {lab}"
    }
    assert {ways["black"], ways["white"]} == {"clockwise", "anticlockwise"} and colour in ways
    found, _ = oracle.chase({"ring": [card.what for card in cards], "black": ways["black"]}, dice)
    return nearest(numbers, cards[found - 1].at).what


def park_seen(tiles, pieces, points, queues):
    """The keys of a document. `queues` goes by the number on each point, which must be the number of its place."""
    centre = middle(tile.at for tile in tiles)
    places = {point.what: round(bearing(point.at, centre) / (pi / 3)) % 6 + 1 for point in points}
    assert all(label == place for label, place in places.items()), places
    from_the_top = iter(sorted(tiles, key=lambda tile: tile.at[1]))
    rows = [sorted(next(from_the_top) for _ in range(length)) for length in oracle.ROWS.values()]
    cells = [Mark(tile.at, cell) for tile, cell in zip(chain(*rows), oracle.AT, strict=True)]
    piles = {}
    for piece in pieces:
        piles.setdefault(nearest(cells, piece.at).what, []).append(piece.what)
    return {
        "tiles": [[tile.what for tile in row] for row in rows],
        "pieces": {cell: sorted(pile) for cell, pile in piles.items()},
        "queues": {str(places[label]): queue for label, queue in queues.items() if queue},
    }


def assert_the_key_follows(seen, puzzle):
    """For a `cost` or a `score` puzzle. What is not drawn, such as the savings, is taken from its document."""
    document, [check, *_] = puzzle | seen, puzzle["checks"]
    assert seen["tiles"] == puzzle["tiles"]
    assert seen["pieces"] == {cell: sorted(pile) for cell, pile in puzzle.get("pieces", {}).items()}
    claim = check["expect"]
    if "scores" in claim:
        assert {colour: oracle.score(document, colour) for colour in claim["scores"]} == claim["scores"]
        return
    seat, cell = check["jump"].split("-")
    sums, broken = oracle.price(document, *map(int, seat.split(".")), cell)
    if claim["legal"]:
        assert not broken and sums == (claim["energy"], claim["force"], claim["savings"])
    else:
        assert claim["rule"] in broken


def placed(shapes, x=0, y=0, scale=1):
    """Each shape of a picture where it lies on the page. A group with a name, such as a card, is kept whole."""
    for shape in shapes:
        if isinstance(shape, Path):
            yield shape._replace(points=[(x + scale * px, y + scale * py) for px, py in shape.points])
        elif isinstance(shape, Group) and not shape.name:
            yield from placed(shape.shapes, x + scale * shape.x, y + scale * shape.y, scale * shape.scale)
        else:
            yield shape._replace(x=x + scale * shape.x, y=y + scale * shape.y)


def card_seen(group):
    """A lab has its name on it, and a room two pictures. An amoeba is told by its skin, its marks and its eyes."""
    words = [shape.text for shape in group.shapes if isinstance(shape, Label) and shape.text]
    creatures = [shape for shape in group.shapes if isinstance(shape, Group)]
    if words and words[0] in ("red", "yellow", "blue"):
        return f"lab {words[0]}"
    if len(creatures) == 2:
        trait = {Circle: "colour", Group: "shape"}.get(type(creatures[0].shapes[0]), "pattern")
        assert words in ([], [trait])
        return f"room {trait}"
    if not creatures:
        return "vent"
    [parts] = (creature.shapes for creature in creatures)
    body, *on_it = (each for each in parts if each.ink.fill and not each.ink.line)
    hue = rgb_to_hls(*bytes.fromhex(body.ink.fill[1:]))[0] * 360
    eyes = [each for each in parts if isinstance(each, Circle) and each.ink.line]
    pattern = "spotted" if isinstance(on_it[0], Circle) else "striped"
    return f"amoeba {'red' if hue < 30 else 'purple'} {pattern} {'tentacled' if len(eyes) == 1 else 'crawler'}"
