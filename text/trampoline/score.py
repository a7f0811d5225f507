"""Each score with its reason, and why the winner wins."""

from ruleskit.engine.trampoline import scoring
from ruleskit.engine.trampoline.park import Park
from ruleskit.text.messages import Message, all_of, any_of, clauses, joined, say, say_n, wordless
from ruleskit.text.words import word

from . import names


def points(park: Park, colour: str) -> Message:
    parts = []
    for cell, scored_as, worth, partners in scoring.holdings(park.board, park.piles, colour):
        if scored_as == "centre":
            parts.append(say("{points} for the centre", points=worth))
        elif scored_as == "paired":
            parts.append(
                say(
                    "{points} for {cell} (pairs with {cells})",
                    points=worth,
                    cell=names.Cell(cell),
                    cells=names.cells(partners),
                )
            )
        else:
            parts.append(say("{points} for {cell}", points=worth, cell=names.Cell(cell)))
    return joined(" + ", parts) if parts else say("owns no tile")


def triple(park: Park, colour: str) -> Message:
    cells = park.triples()[colour]
    tiles = (names.cell_and_tile(park, cell) for cell in cells)
    return say(
        "{player} has a {triple}: {tiles}.",
        triple=names.triple(park),
        player=names.player(park, colour),
        tiles=all_of(tiles),
    )


def verdict(park: Park) -> list[Message]:
    """Who has won, or would win, and by what."""
    leaders, decided_by = park.leaders()
    if not leaders:
        return []
    if decided_by == "triple":
        why = [*(triple(park, colour) for colour in leaders), *_other_triples(park)]
    else:
        why = [*_ending(park), *tie_breaks(park)]
    if not park.players:
        return [_if_held(park), *why, *_if_not_held(park), *_left_out(park)]
    who = names.players(park, leaders)
    return [
        say("Won by {who}.", who=who) if park.over() else say("If the game ended now, {who} would win.", who=who),
        *_margin(park),
        *why,
    ]


def _margin(park: Park) -> list[Message]:
    best, second, *_ = sorted(park.scores().values(), reverse=True)
    told = say_n("That is by {n} point.", "That is by {n} points.", n=best - second)
    return [told] if park.leaders()[1] == "points" else []


def _if_held(park: Park) -> Message:
    """Some colours are nobody's in every game, and a diagram does not say which."""
    leaders, _ = park.leaders()
    who = any_of(map(word, leaders))
    if park.over():
        return say("{who} wins, if a player holds that colour.", who=who)
    return say("If the game ended now, {who} would win, if a player holds that colour.", who=who)


def _if_not_held(park: Park) -> list[Message]:
    first, *rest = park.ranking()
    order = clauses(any_of(map(word, level)) for level in rest)
    if park.over() and not park.if_nobody_holds(first).over():
        ahead = [say("Next on points: {order}.", order=order)] if rest else []
        return [say("If nobody does, the game goes on."), *ahead]
    return [say("If nobody does, next in line: {order}.", order=order)] if rest else []


def _left_out(park: Park) -> list[Message]:
    unheld = sorted(park.board.unheld)
    return [say("This takes it that nobody holds {who}.", who=any_of(map(word, unheld)))] if unheld else []


def _other_triples(park: Park) -> list[Message]:
    others = [colour for colour in park.triples() if colour in park.players]
    if len(others) < 2:
        return []
    return [
        say(
            "{who} each have a {triple}; the first in seat order from the mover wins (our choice).",
            triple=names.triple(park),
            who=names.players(park, others),
        )
    ]


def _ending(park: Park) -> list[Message]:
    if not park.over():
        return []
    if any(park.round.queues):
        return [say("No waiting piece has a tile open to it, so the game is over (our choice).")]
    return [say("Every piece has entered.")]


def tie_breaks(park: Park) -> list[Message]:
    told = []
    for count in park.counts():
        each = [wordless("{colour} {n}", colour=word(colour), n=n) for colour, n in count.numbers.items()]
        if count.of == "tiles":
            told.append(say("Points are tied, so count the tiles with one's pieces on them: {counts}.", counts=each))
        elif count.of == "savings" and not park.players:
            return [*told, say("Those are tied too, so savings decide, and those were not given.")]
        elif count.of == "savings":
            told.append(say("Those are tied too, so count savings: {counts}.", counts=each))
    if park.leaders()[1] == "shared":
        told.append(say("The tie stands, so the win is shared (our choice)."))
    return told


def how_it_wins(before: Park, after: Park) -> Message:
    """What a winning move of the mover's has brought about."""
    assert before.mover
    if after.with_triple():
        return triple(after, before.mover)
    if after.over():
        return say("The game ends, and {player} is ahead.", player=names.player(before, before.mover))
    if after.mover == before.mover:
        return say("The next turn is the same player's, and it wins.")
    return say("Whatever the others do, the next turn wins, or the game is won before it.")
