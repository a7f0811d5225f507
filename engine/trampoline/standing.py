"""How a position stands on the facts that were given: what they settle, and what they leave open."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import combinations
from typing import TYPE_CHECKING, NamedTuple

from ruleskit.engine.undecided import Open, agreed

from . import scoring
from .jumps import closed_by
from .scoring import DecidedBy

if TYPE_CHECKING:
    from .park import Park


class Score(NamedTuple):
    """Blank tiles may pair or not."""

    least: int
    most: int

    @property
    def points(self) -> int | Open:
        return agreed(self, "tiles")


class Lead(NamedTuple):
    """Who would win if the game ended now, and by what."""

    leaders: list[str] | Open
    decided_by: DecidedBy | Open
    among: list[str]  # all who may be leaders


class Standing(NamedTuple):
    scores: dict[str, Score]
    lead: Lead
    over: bool | Open
    winners: list[str] | Open
    may_have_a_triple: list[str]  # on blank tiles, and would win by it
    lead_if_not: Lead


def standing(park: Park) -> Standing:
    scores = {colour: _score(park, colour) for colour in park.contenders()}
    with_triple, maybe = park.with_triple(), _may_have_a_triple(park)
    if_not = Lead(with_triple, "triple", with_triple) if with_triple else _on_points(park, scores)
    lead = _whichever_tiles([*(Lead([colour], "triple", [colour]) for colour in maybe), if_not])
    unheld = [] if park.knows_who_plays else ["players"]

    over: bool | Open = park.has_ended()
    if not over and (with_triple or maybe):
        over = Open.without(*unheld, "tiles") if maybe else Open.without(*unheld)
    elif not over and _may_be_blocked(park):
        over = Open.without("tiles")

    winners: list[str] | Open = lead.leaders if over is True else over or []
    if winners and unheld:
        winners = Open.without(*unheld, *_missing([winners]))
    return Standing(scores, lead, over, winners, maybe, if_not)


def _missing(values: Iterable[object]) -> set[str]:
    return {fact for value in values if isinstance(value, Open) for fact in value.missing}


def _score(park: Park, colour: str) -> Score:
    rules, held = park.board.rules, scoring.holdings(park.board, park.piles, colour)
    kinds = Counter(holding.scored_as for holding in held)
    blank = sum(holding.cell in park.board.blank for holding in held)
    # A blank tile may pair with two others: with one by its colour, and with one by its letter.
    may_pair = min(kinds["lone"], 3 * blank) if kinds["lone"] + kinds["paired"] > 1 else 0
    unpaired = sum(holding.points for holding in held)
    return Score(*sorted((unpaired, unpaired + may_pair * (rules.paired_points - rules.lone_points))))


def _may_have_a_triple(park: Park) -> list[str]:
    """The colours whose blank tiles could make one. A player's counts only if nobody before them is sure of one."""
    board, sure, found = park.board, park.triples(), []
    for colour in park.from_the_mover():
        if colour in sure and park.players:
            break
        owned = park.owned_by(colour)
        alike = max((len(owned.intersection(cells)) for cells in board.families.values()), default=0)
        if colour not in sure and alike + len(owned & board.blank) >= board.rules.to_win:
            found.append(colour)
    return found


def _may_be_blocked(park: Park) -> bool:
    """Whether the tiles that lie nobody knows where could close every cell that is open to a waiting piece."""
    board, piles = park.board, park.piles
    if not (board.unplaced and park.round.known) or park.round.stacked():
        return False
    for point, _, piece in park.round.waiting():
        closed = {cell for cell, pile in enumerate(piles) if closed_by(pile, piece.colour, board.rules.capacity)}
        if len(board.distances[point].keys() - (closed - board.unplaced)) > len(closed & board.unplaced):
            return False
    return True


def _on_points(park: Park, scores: dict[str, Score]) -> Lead:
    """On any tiles the lead is as in one of these cases: one colour has its best score, or two are level."""
    least = {colour: score.least for colour, score in scores.items()}
    best_for_each = [least | {colour: score.most} for colour, score in scores.items()]
    level = [
        least | dict.fromkeys(two, points)
        for two in combinations(scores, 2)
        if (points := min(scores[colour].most for colour in two)) >= max(least[colour] for colour in two)
    ]
    return _whichever_tiles([_counted(park, points) for points in (least, *best_for_each, *level)])


def _counted(park: Park, points: dict[str, int]) -> Lead:
    last = park.counts(points)[-1]
    if last.of == "savings":
        unknown = [colour for colour in last.numbers if not park.knows_savings_of(colour)]
        # More savings than are known of can only help one who leads alone already.
        if unknown and not (unknown == last.leaders and len(unknown) == 1):
            among = [colour for colour in last.numbers if colour in (*unknown, *last.leaders)]
            return Lead(Open.without("savings"), Open.without("savings"), among)
    return Lead(last.leaders, last.decided_by, last.leaders)


def _whichever_tiles(leads: list[Lead]) -> Lead:
    leaders, decided_by, among = zip(*leads, strict=True)
    return Lead(
        agreed(leaders, "tiles", *_missing(leaders)),
        agreed(decided_by, "tiles", *_missing(decided_by)),
        list(dict.fromkeys(colour for each in among for colour in each)),
    )
