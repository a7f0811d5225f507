"""Each score with its reason, and why the winner wins."""

from ruleskit.engine.trampoline import scoring
from ruleskit.engine.trampoline.geometry import CENTRE
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.standing import Lead, Score, Standing, standing
from ruleskit.engine.undecided import Open
from ruleskit.text import left_out
from ruleskit.text.messages import Message, all_of, any_of, either, joined, say, say_n, wordless
from ruleskit.text.words import word

from . import names


def span(score: Score) -> object:
    return score.least if score.least == score.most else say("{least} to {most}", least=score.least, most=score.most)


def points(park: Park, colour: str, *, may_pair: bool = False) -> Message:
    """Adds up a colour's points. If its blank tiles `may_pair`, so may any that stands alone."""
    parts = []
    for cell, scored_as, worth, partners in scoring.holdings(park.board, park.piles, colour):
        facts = {"points": worth, "cell": names.place(park, cell)}
        if scored_as == "centre":
            parts.append(say("{points} for the centre", points=worth))
        elif scored_as == "paired":
            others = all_of(names.place(park, partner) for partner in partners)
            parts.append(say("{points} for {cell} (pairs with {cells})", cells=others, **facts))
        else:
            if may_pair:
                facts["points"] = any_of([worth, park.board.rules.paired_points])
            parts.append(say("{points} for {cell}", **facts))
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
    """Who has won or leads, and then by what. What is open is put as a condition."""
    now = standing(park)
    if not now.lead.among:
        return []
    if not now.may_have_a_triple or not isinstance(now.winners, Open):
        may_be_blocked = isinstance(now.over, Open) and not park.with_triple()
        blocked = [say("The game is over if no waiting piece has a tile open to it.")] if may_be_blocked else []
        return [*blocked, _lead(park, now.lead), *_why(park, now)]
    otherwise = say("If not: {verdict}", verdict=_lead(park, now.lead_if_not))
    return [*(_if_a_triple(park, colour) for colour in now.may_have_a_triple), otherwise]


def _lead(park: Park, lead: Lead) -> Message:
    is_over = park.has_ended() or lead.decided_by == "triple"
    if isinstance(lead.leaders, Open):
        facts = {
            "who": any_of(names.player(park, each) for each in lead.among),
            "facts": left_out.facts(lead.leaders.missing),
        }
        if is_over:
            return say("Who has won, {who}, depends on {facts}.", **facts)
        return say("Who leads, {who}, depends on {facts}.", **facts)
    who = names.players(park, lead.leaders)
    if not is_over:
        return say("{who} leads.", who=who) if len(lead.leaders) == 1 else say("{who} are level.", who=who)
    if park.knows_who_plays:
        return {
            "tiles": say("Won by {who}, who is level on points but has pieces on more tiles.", who=who),
            "savings": say("Won by {who}, on savings.", who=who),
        }.get(str(lead.decided_by), say("Won by {who}.", who=who))
    return say("{who} has won, if a player holds that colour.", who=any_of(map(word, lead.leaders)))


def _if_a_triple(park: Park, colour: str) -> Message:
    cells = sorted(park.owned_by(colour) - {CENTRE})
    who, owned = names.player(park, colour), all_of(names.cell_and_tile(park, cell) for cell in cells)
    if len(cells) > park.board.rules.to_win:
        owned = say("{n} of {cells}", n=park.board.rules.to_win, cells=owned)
    if park.knows_who_plays:
        return say("{who} has won if {cells} share a colour or a letter.", who=who, cells=owned)
    return say(
        "{who} has won if a player holds that colour, and {cells} share a colour or a letter.", who=who, cells=owned
    )


def _why(park: Park, now: Standing) -> list[Message]:
    if with_triple := park.with_triple():
        return [*(triple(park, colour) for colour in with_triple), *_other_triples(park)]
    if any(score.least != score.most for score in now.scores.values()):
        if isinstance(now.lead.leaders, list):
            return [*_ending(park), say("That is so whatever the blank tiles are.")]
        return _ending(park)
    if now.lead.decided_by != "points" or len(now.scores) < 2:
        return [*_ending(park), *tie_breaks(park)]
    best, second, *_ = sorted((score.least for score in now.scores.values()), reverse=True)
    return [say_n("The lead is {n} point.", "The lead is {n} points.", n=best - second), *_ending(park)]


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
    if not park.played_out():
        return []
    if any(park.round.queues):
        return [say("No waiting piece has a tile open to it, so the game is over (our choice).")]
    return [either(say("Every piece has entered."), say("When the last piece has entered, points decide."))]


def tie_breaks(park: Park) -> list[Message]:
    told = []
    for count in park.counts():
        each = [wordless("{colour} {n}", colour=word(colour), n=n) for colour, n in count.numbers.items()]
        if count.of == "tiles":
            told.append(say("Points are tied, so count the tiles with one's pieces on them: {counts}.", counts=each))
        elif count.of == "savings" and not all(map(park.knows_savings_of, count.numbers)):
            return [*told, say("Those are tied too, so the one with more savings is ahead.")]
        elif count.of == "savings":
            told.append(say("Those are tied too, so count savings: {counts}.", counts=each))
    if park.counts()[-1].decided_by == "shared" and park.played_out():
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
