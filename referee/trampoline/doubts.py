"""Which of our guesses an answer about a park rests on. Each is changed alone, and the question is asked again."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from ruleskit.engine.trampoline.geometry import CELLS, CENTRE, INDEX
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.referee import Foul, play
from ruleskit.referee.doubts import Doubt, doubted
from ruleskit.schemas.guessed import Guess, parts_of
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.questions import DoSums, FindWins, ParkQuestion, Survey, TryMove

from .answers import Illegal, Jumped, ParkAnswer, Position, Replayed, Sums
from .judge import ask_unlimited
from .readings import ALL

Doubts = list[Doubt[ParkAnswer]]

_PLENTY = 10_000  # of savings, for any jump


def doubts(document: ParkDocument, question: ParkQuestion, answer: ParkAnswer) -> Doubts:
    if isinstance(question, FindWins):
        return []

    def asked_of(park: Park) -> ParkAnswer:
        return ask_unlimited(replace(document, park=park), question)

    found = players(document, answer) + _tiles(document, question, answer)
    if Guess("stacks") in document.guessed:
        found += doubted("stacks", "none", answer, [("more", asked_of(_with_more_to_come(document.park)))])
    found += _savings(document, question, answer) or tie_breaks(document, question, answer)
    for name in ("reach", *(name for name in ALL if name != "reach")):
        if Guess(name) in document.guessed:
            ours, *others = ALL[name]
            answers = ((each.name, asked_of(document.park.with_rules(**each.rule))) for each in others)
            found += doubted(name, ours.name, answer, answers)
    return found


def _with_more_to_come(park: Park) -> Park:
    return park._replace(round=park.round._replace(known=False))


def guessed_cells(document: ParkDocument) -> frozenset[int]:
    return frozenset(INDEX[name] for name in parts_of(document.guessed, "tiles"))


def unended(document: ParkDocument, park: Park) -> Park:
    """The park, but neither our tiles nor our empty stacks can end its game."""
    park = park._replace(board=replace(park.board, unsure=guessed_cells(document)))
    return _with_more_to_come(park) if Guess("stacks") in document.guessed else park


def parks_reached(answer: ParkAnswer) -> list[Park]:
    if isinstance(answer, Jumped):
        return [after for _, after in answer.outcomes]
    return [] if isinstance(answer, Sums) else [answer.park]


def named_cells(document: ParkDocument, question: ParkQuestion) -> frozenset[int]:
    """The guessed tiles that were called by name."""
    named = document.by_name | question.by_name if isinstance(question, TryMove) else document.by_name
    return named & guessed_cells(document)


def cells_that_may_pair(park: Park, guessed: frozenset[int]) -> set[int]:
    """The guessed tiles that could change a score: those whose owner has another, not counting the centre."""
    owned = Counter(pile.owner for cell, pile in enumerate(park.piles) if cell != CENTRE)
    pairing = [colour for colour in park.contenders() if owned[colour] > 1]
    return {cell for cell in guessed if park.piles[cell].owner in pairing}


def _parks_with_leaders(answer: ParkAnswer) -> list[Park]:
    """Those whose winners or leaders the result names."""
    return [
        park for park in parks_reached(answer) if (isinstance(answer, Position) or park.over()) and park.leaders()[0]
    ]


def players(document: ParkDocument, answer: ParkAnswer) -> Doubts:
    """Any colour of a diagram may be one of those that nobody holds."""
    if Guess("players") in document.guessed and (_parks_with_leaders(answer) or _is_game_over(answer)):
        return [Doubt("players", document.park.colours())]
    return []


def _is_game_over(answer: ParkAnswer) -> bool:
    return isinstance(answer, Illegal) and answer.foul.rule == "game-over"


def tie_breaks(document: ParkDocument, question: ParkQuestion, answer: ParkAnswer) -> Doubts:
    """A tie that comes down to savings that were not given."""
    start, unsure = document.park, parts_of(document.guessed, "savings")
    counts = (park.counts()[-1] for park in _parks_with_leaders(answer) if not park.with_triple())
    tied = {colour for count in counts if count.of == "savings" for colour in count.numbers}
    if not start.players:
        return [Doubt("savings", 0)] if tied else []
    if isinstance(question, Survey | TryMove) and question.savings is not None:
        unsure -= {start.players[start.round.after(document.moves, len(start.players)).turn]}
    assumed = {colour: had for colour, had in zip(start.players, start.savings, strict=True) if colour in tied & unsure}
    return (
        [Doubt("savings", assumed if len(assumed) > 1 else next(iter(assumed.values())), parts=tuple(assumed))]
        if assumed
        else []
    )


def _tiles(document: ParkDocument, question: ParkQuestion, answer: ParkAnswer) -> Doubts:
    guessed = guessed_cells(document)
    if not guessed or isinstance(answer, Sums):
        return []
    cells = set(named_cells(document, question))
    for park in parks_reached(answer):
        if (winners := park.with_triple()) and unended(document, park).with_triple() != winners:
            cells |= {cell for colour in winners for cell in park.triples()[colour]} & guessed
        if isinstance(answer, Position | Replayed) or (isinstance(answer, Jumped) and not winners and park.over()):
            cells |= cells_that_may_pair(park, guessed)
    assumed = {CELLS[cell]: str(document.park.board.tiles[cell]) for cell in sorted(cells)}
    return [Doubt("tiles", assumed, parts=tuple(assumed))] if cells else []


def _savings(document: ParkDocument, question: ParkQuestion, answer: ParkAnswer) -> Doubts:
    """Compared with just enough for the jumps that were made."""
    if isinstance(question, DoSums):
        assert isinstance(answer, Sums)
        if question.savings is not None or not (enough := answer.cost.lacking):
            return []
        return doubted("savings", 0, answer, [(enough, ask_unlimited(document, replace(question, savings=enough)))])
    start, lacking = document.park, Counter[int]()
    for seat, more in _shortfalls(document, question):
        lacking[seat] += more
    if not lacking:
        return []
    enough_for_all = tuple(had + lacking[seat] for seat, had in enumerate(start.savings))
    other, seats = (
        ask_unlimited(replace(document, park=start._replace(savings=enough_for_all)), question),
        sorted(lacking),
    )
    who = [start.players[seat] for seat in seats] if start.players else []

    def value(savings: tuple[int, ...]) -> object:
        return savings[seats[0]] if len(seats) == 1 else {start.players[seat]: savings[seat] for seat in seats}

    return doubted("savings", value(start.savings), answer, [(value(enough_for_all), other)], who)


def _shortfalls(document: ParkDocument, question: ParkQuestion) -> Iterator[tuple[int, int]]:
    """Each time that a seat whose savings we guessed cannot pay: the seat, and what it lacks."""
    park = document.park
    for call in document.moves:
        if call.jump and (lacking := _lacking(document, park, call)):
            yield park.round.turn, lacking
            park = park.with_movers_savings(park.movers_savings + lacking)
        if isinstance(played := play(park, call), Foul):
            return
        park = played[1]
    if (
        isinstance(question, TryMove)
        and question.savings is None
        and (lacking := _lacking(document, park, question.call))
    ):
        yield park.round.turn, lacking


def _lacking(document: ParkDocument, park: Park, call: Move) -> int:
    """For the jump; or for a pass, for the cheapest jump that would forbid it."""
    if Guess("savings", park.mover or "") not in document.guessed:
        return 0
    if call.jump:
        jumps = [call.jump] if park.broken_rules(call.jump) == ("energy",) else []
    else:
        jumps = [jump for jump, _ in park.with_movers_savings(_PLENTY).jumps()]
    return min((price.lacking for price in map(park.cost, jumps) if price), default=0)
