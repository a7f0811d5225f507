"""Trampoline Park's answers."""

from collections.abc import Iterable
from itertools import groupby

from rich.tree import Tree

from ruleskit.cli.screen import Screen
from ruleskit.engine.trampoline.geometry import CELLS
from ruleskit.engine.trampoline.jumps import ENERGY_A_TURN
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.referee import MOST_OUTCOMES
from ruleskit.referee.trampoline.answers import Illegal, Jumped, ParkAnswer, Position, Replayed, Sums, Wins
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.text.messages import any_of, form, say, say_n
from ruleskit.text.trampoline import jump as jumping
from ruleskit.text.trampoline import names, reasons
from ruleskit.text.trampoline import score as scoring

from . import common
from .park import draw

_WAYS_SHOWN = 3


def answer(screen: Screen, document: ParkDocument, shown: ParkAnswer) -> None:
    common.title(screen, document)
    assumed = document.assumed
    match shown:
        case Position():
            standing(screen, shown.park)
            if not shown.park.over():
                jumps(screen, shown)
        case Replayed():
            screen.say(say_n("The {n} move is legal.", "All {n} moves are legal.", n=shown.moves), style="bold")
            screen.gap()
            standing(screen, shown.park)
        case Jumped():
            _jumped(screen, shown)
        case Illegal():
            draw(screen, shown.park)
            screen.gap()
            illegal(screen, shown)
        case Wins():
            _wins(screen, shown)
        case Sums():
            _sums(screen, shown)
            assumed &= {"queue_force", "throws"} if shown.onto else {"queue_force"}
    common.assumptions(screen, assumed)


def standing(screen: Screen, park: Park) -> None:
    draw(screen, park)
    screen.gap()
    savings = dict(zip(park.players, park.savings, strict=False))
    rows = [
        [names.player(park, colour), *([savings[colour]] if savings else []), points, scoring.points(park, colour)]
        for colour, points in park.scores().items()
    ]
    if rows:
        headings = [say("Player"), say("Savings")] if savings else [say("Colour")]
        screen.table([*headings, say("Points"), say("Why")], rows, numbers=range(1, len(headings) + 1))
        screen.gap()
    verdict = scoring.verdict(park)
    screen.say(*verdict[:1], style="bold")
    screen.say(*verdict[1:])


def jumps(screen: Screen, position: Position) -> None:
    park = position.park
    screen.gap()
    if not park.round.known:
        screen.say(say("The file gives no queues, so no jumps are listed."))
        return
    mover = names.player(park, park.mover) if park.mover else say("the mover")
    if not position.jumps:
        screen.say(say("{mover} has no legal jump, and must pass (our choice).", mover=mover))
        return
    facts = {"mover": mover, "savings": park.movers_savings, "n": len(position.jumps)}
    screen.say(
        say_n("{mover}, with {savings} saved, has {n} jump:", "{mover}, with {savings} saved, has {n} jumps:", **facts)
    )
    rows, named = [], None
    for (point, place, price), alike in groupby(position.jumps, lambda entry: (*entry[0][:2], entry[1])):
        listed = list(alike)
        onto = " ".join(sorted(CELLS[jump.cell] + _ways(count) for jump, _, count in listed))
        piece = [f"{point}.{place}", names.piece(park.piece(listed[0][0]))] if named != (point, place) else ["", ""]
        rows.append([*piece, price.energy, price.force, price.savings, onto])
        named = point, place
    headings = [say("From"), say("Piece"), say("Energy"), say("Force"), say("Savings"), say("Onto (outcomes)")]
    screen.table(headings, rows, numbers=(2, 3, 4))


def _ways(count: int | None) -> str:
    return "" if count == 1 else f"({count})" if count else f"(>{MOST_OUTCOMES})"


def tree(screen: Screen, root: jumping.Branch) -> None:
    def grow(parent: Tree, branches: Iterable[jumping.Branch]) -> Tree:
        for branch in branches:
            grow(parent.add(screen.cell(branch.says)), branch.then)
        return parent

    screen.show(grow(Tree(screen.cell(root.says), guide_style="dim"), root.then))


def _jumped(screen: Screen, jumped: Jumped) -> None:
    park, (move, after) = jumped.park, jumped.outcomes[0]
    draw(screen, park)
    screen.gap()
    screen.say(say("{move} is legal.", move=jumped.call), style="bold green")
    if move.jump is None:
        screen.say(say("With no legal jump, the mover passes and saves the {n} (our choice).", n=ENERGY_A_TURN))
    else:
        screen.say(*jumping.sums(jumped.cost, park.board.rulings))
        screen.gap()
        tree(screen, jumping.cascade(park, jumped.outcomes))
    screen.gap()
    if len(jumped.outcomes) > 1:
        screen.say(say("The mover picks among {n} outcomes. Give the throws too, to see one.", n=len(jumped.outcomes)))
    else:
        screen.say(say("After {move}:", move=move), style="bold")
        standing(screen, after)


def illegal(screen: Screen, shown: Illegal) -> None:
    move = shown.foul.call
    if shown.at:
        screen.say(say("Move {n}, {move}, cannot be played.", n=shown.at, move=move), style="bold red")
    else:
        screen.say(say("{move} is illegal.", move=move), style="bold red")
    screen.say(shown.reason)


def _sums(screen: Screen, sums: Sums) -> None:
    if sums.rule:
        screen.say(say("The jump is illegal."), style="bold red")
        screen.say(sums.reason)
        return
    screen.say(say("The jump is legal."), style="bold green")
    screen.say(*jumping.sums(sums.cost, sums.park.board.rulings))
    if len(sums.thrown) > 1:
        screen.say(say("The mover picks what it throws (rules 5 and 6):"))
        screen.say(*(form("- {pieces}", pieces=names.pieces(load)) for load in sums.thrown))
    elif sums.onto:
        screen.say(say("It throws {pieces} (rules 5 and 6).", pieces=any_of(map(names.pieces, sums.thrown))))


def _wins(screen: Screen, wins: Wins) -> None:
    park = wins.park
    draw(screen, park)
    screen.gap()
    assert park.mover
    facts = {"mover": names.player(park, park.mover), "n": wins.turns}
    if park.over():
        screen.say(reasons.game_over(park), style="bold")
    elif wins.wins:
        screen.say(
            say_n("{mover} can be sure to win in {n} turn:", "{mover} can be sure to win in {n} turns:", **facts),
            style="bold",
        )
    elif wins.complete:
        screen.say(
            say_n("{mover} has no sure win in {n} turn.", "{mover} has no sure win in {n} turns.", **facts),
            style="bold",
        )
    for jump, alike in groupby(wins.wins, lambda outcome: outcome[0].jump):
        ways = list(alike)
        screen.say(*(str(move) for move, _ in ways[:_WAYS_SHOWN]), style="bold", indent=2)
        if len(ways) > _WAYS_SHOWN:
            screen.say(say("and {n} more with {jump}", n=len(ways) - _WAYS_SHOWN, jump=Move(jump)), indent=4)
        screen.say(scoring.how_it_wins(park, ways[0][1]), indent=4)
    if not wins.complete:
        screen.say(say("The search was cut short, so there may be wins that it did not list."))
