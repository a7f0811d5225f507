"""What exactly is wrong with the throws of a legal jump."""

from typing import Literal, NamedTuple

from .geometry import CENTRE
from .jumps import Cost
from .notation import Move, Throw
from .park import Park
from .pieces import Pieces, Piles
from .rules import Rules
from .strikes import strikes
from .throws import Ways, alone_on, landing_places, sets_thrown, throws

Cause = Literal["no-strike", "wrong-set", "no-slash", "not-next", "same-tile", "no-room", "misnamed"]


class Misthrow(NamedTuple):
    cause: Cause
    struck: int  # the cell that is thrown from
    force: int
    allowed: list[Pieces]  # the sets that may be thrown
    landing: int | None = None  # the cell to blame, if one is


def misthrow(park: Park, call: Move, price: Cost) -> Misthrow:
    assert call.jump
    rules, cell = park.board.rules, call.jump.cell
    ways = throws(park.piles, cell, price.force, rules, (park.piece(call.jump),))
    landed = dict(ways).get(call.throw)
    if landed is None:
        return _unlike(call.throw, ways, park.piles, cell, price.force, rules)
    for strike in strikes(park, Move(call.jump, call.throw))[1:]:
        ways = throws(landed, CENTRE, strike.force, rules, spared=strike.spared)
        return _unlike(call.second, ways, landed, CENTRE, strike.force, rules)
    return Misthrow("no-strike", CENTRE, 0, [])


def _unlike(called: Throw, ways: Ways, piles: Piles, struck: int, force: int, rules: Rules) -> Misthrow:
    """How a throw differs from all of the ways that are allowed."""
    allowed, targets = sets_thrown(piles[struck], ways), [landing.cell for landing in called]
    colours, sets = {landing.colour for landing in called}, [{piece.colour for piece in each} for each in allowed]
    if colours not in sets:
        has_the_centres_too = CENTRE in targets and any(each < colours for each in sets)
        return Misthrow("no-slash" if has_the_centres_too else "wrong-set", struck, force, allowed)
    for colour, _, cell in called:
        if cell not in landing_places(alone_on(struck, piles[struck]), struck, colour, rules):
            return Misthrow("not-next", struck, force, allowed, cell)
        if targets.count(cell) > 1:
            return Misthrow("same-tile", struck, force, allowed, cell)
        if cell not in landing_places(piles, struck, colour, rules):
            return Misthrow("no-room", struck, force, allowed, cell)
    return Misthrow("misnamed", struck, force, allowed)
