"""The arena's standings, in words."""

from collections.abc import Iterator

from ruleskit.referee.report import Grid, Line, Report, Section, Verdict, lines
from ruleskit.text import house_rules
from ruleskit.text.messages import Digits, Message, say
from ruleskit.text.shares import INTERVAL, interval, percent

from .arena import Standings

_LEVEL = 0.08  # a lead that is sure to be less than this is none to speak of
_FEWEST = 10  # wins of the two; with fewer, Wilson's interval is too bold


def report(standings: Standings) -> Report:
    bout, games = standings.results[0].bout, len(standings.results)
    opening = say("Games: {n}, with each deal played from every seat. Seed: {seed}.", n=games, seed=str(bout.seed))
    stopped = say("Stopped early: these are the standings after {n} of {all} games.", n=games, all=standings.planned)
    headings = [say("Bot"), say("Wins"), say("Share of the games"), INTERVAL, say("Faults"), say("Slowest move")]
    rows = [_row(standings, place) for place in standings.ranking()]
    shared = sum(len(result.winners) > 1 for result in standings.results)
    sections: list[Section] = [
        [
            Line(opening),
            *lines([] if standings.is_complete else [stopped], "doubt"),
            *lines(house_rules.of(bout.box.rules)),
        ],
        [Grid(headings, rows, numbers=(1, 2, 4, 5))],
        [
            *lines([say("Shared wins, which count for nobody: {n}.", n=shared)] if shared else []),
            *lines(_forfeits(standings)),
            Verdict(_lead(standings.played_out())),
        ],
    ]
    return Report(sections)


def _row(standings: Standings, place: int) -> list[object]:
    share, slowest = standings.share(place), say("{n} s", n=Digits(f"{standings.slowest(place):.2f}"))
    wins = standings.wins(place), percent(share.share), interval(share.low, share.high)
    return [standings.called(place), *wins, len(standings.faults(place)), slowest]


def _forfeits(standings: Standings) -> Iterator[Message]:
    for place in standings.ranking():
        if won := standings.wins_by_forfeit(place):
            yield say("Wins of {bot} that were forfeits, by another's fault: {n}.", bot=standings.called(place), n=won)
    if 0 < (left := len(standings.played_out().results)) < len(standings.results):
        yield say("Strength is judged by the games with no fault: {n}.", n=left)


def _lead(standings: Standings) -> Message:
    if not standings.results:
        return say("Every game was forfeited, so none tells which bot is the stronger.")
    lead, (first, second) = standings.lead(), standings.ranking()[:2]
    facts = {"first": standings.called(first), "second": standings.called(second)}
    if lead.low > 0.5 and standings.wins(first) + standings.wins(second) >= _FEWEST:
        return say("{first} is really stronger than {second}: chance would not explain its lead.", **facts)
    if lead.high < 0.5 + _LEVEL:
        return say("{first} and {second} are about equally strong.", **facts)
    return say("These games are too few to tell whether {first} or {second} is the stronger.", **facts)
