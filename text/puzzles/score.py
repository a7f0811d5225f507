"""What a `score` puzzle says, and the slips behind its wrong answers."""

from collections.abc import Iterator

from ruleskit.engine.trampoline import scoring
from ruleskit.engine.trampoline.geometry import CENTRE
from ruleskit.engine.trampoline.park import Park
from ruleskit.text.messages import Message, all_of, say, wordless
from ruleskit.text.trampoline import names
from ruleskit.text.trampoline import score as explaining
from ruleskit.text.words import word

from .in_a_park import OWNER
from .wording import Wording

_TIES = say("On equal points, the player with pieces on more tiles wins; then the one with more savings.")


def wording(park: Park, *, may_tie: bool) -> Wording:
    scores, seats = park.scores(), zip(park.players, park.savings, strict=True)
    players = all_of(say("{player} with {n} saved", player=names.player(park, colour), n=n) for colour, n in seats)
    each = [wordless("{colour} {n}", colour=word(colour), n=n) for colour, n in scores.items()]
    sums = [
        wordless("{player}: {sum} = {n}.", player=word(colour), sum=explaining.points(park, colour), n=n)
        for colour, n in scores.items()
    ]
    rules = park.board.rules
    table = say(
        "The centre scores {centre}. A tile that shares its colour or letter with another of yours scores {paired}. "
        "Any other scores {lone}.",
        centre=rules.centre_points,
        paired=rules.paired_points,
        lone=rules.lone_points,
    )
    return Wording(
        rules=[OWNER, table, _TIES] if may_tie else [OWNER, table],
        question=[
            say("The game is over. The players are {players}.", players=players),
            say("What does each score, and who wins?"),
        ],
        how_to_answer=say(
            "Give the points of {players}, in that order, then the winner's colour.", players=all_of(map(word, scores))
        ),
        hints=[OWNER, table, *(_owns(park, colour) for colour in scores)],
        answer=say("{scores}; {winner} wins", scores=each, winner=word(park.winners()[0])),
        explanation=sums + explaining.tie_breaks(park),
    )


def _owns(park: Park, colour: str) -> Message:
    cells = (holding.cell for holding in scoring.holdings(park.board, park.piles, colour))
    return say("{player} owns {cells}.", player=word(colour), cells=names.cells(cells))


def wins(colour: str) -> Message:
    return say("{winner} wins", winner=word(colour))


def wrong_winner(park: Park) -> Message:
    rule = say("The most points win.") if park.leaders()[1] == "points" else _TIES
    return say("The points are right, but not the winner. {ties}", ties=rule)


def slipped_points(park: Park, colour: str) -> Iterator[tuple[int, str, Message]]:
    """The points that each slip gives, the likeliest first, with its kind of mistake and how it comes about."""
    for mistake, points, slip in _slips(park, colour):
        yield points, mistake, say("{player} has {n} only if you {slip}.", player=word(colour), n=points, slip=slip)


def wrong_points(colour: str, given: object) -> Message:
    return say("{player} does not have {n}: go through the tiles one by one.", player=word(colour), n=given)


def _slips(park: Park, colour: str) -> Iterator[tuple[str, int, Message]]:
    """The points that each slip gives, the likeliest first."""
    right, rules = park.scores()[colour], park.board.rules
    bonus = rules.paired_points - rules.lone_points
    paired = [holding for holding in scoring.holdings(park.board, park.piles, colour) if holding.partners]
    missed = [[holding.cell for holding in paired]] if paired else []
    for cells in missed + [[holding.cell, holding.partners[0]] for holding in paired]:
        yield "pair", right - bonus * len(cells), say("miss that {cells} pair up", cells=names.cells(cells))
    if park.piles[CENTRE].owner == colour:
        yield (
            "centre",
            park.with_rules(centre_points=rules.lone_points).scores()[colour],
            say("count the centre as any other tile"),
        )
    # The tiles that are nearest to a tie are the likeliest to be given to the wrong colour.
    stood_on = [cell for cell, pile in enumerate(park.piles) if colour in pile.weights]
    for cell in sorted(stood_on, key=lambda cell: (-len(park.piles[cell].weights), cell)):
        pile = park.piles[cell]
        points = park.with_pile(cell, () if pile.owner == colour else pile.group(colour)).scores()[colour]
        facts = {"cell": names.Cell(cell), "pieces": names.pieces(pile)}
        if pile.owner == colour:
            yield "owner", points, say("leave out a tile such as {cell} ({pieces})", **facts)
        else:
            yield "owner", points, say("count a tile such as {cell} ({pieces}), which is not theirs", **facts)
