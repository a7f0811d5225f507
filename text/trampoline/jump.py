"""A jump: its sums, and its cascade as a tree."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ruleskit.engine.trampoline.jumps import Cost
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Outcome, Park
from ruleskit.engine.trampoline.pieces import Pieces
from ruleskit.engine.trampoline.strikes import Strike, strikes
from ruleskit.engine.undecided import or_open
from ruleskit.text.messages import Branch, Cited, Message, all_of, any_of, clauses, either, say, say_n, wordless

from . import names, reasons
from .reasons import cite


class _Told(NamedTuple):
    move: Move
    strikes: tuple[Strike, ...]
    after: Park


def energy(price: Cost) -> Message:
    return say("Energy: {sum}{rule}.", rule=cite(4 if price.ahead else 3), sum=reasons.energy_sum(price))


def savings(price: Cost) -> Message:
    facts = {"had": price.had, "turn": price.brought, "energy": price.energy, "left": price.savings}
    return say("Savings: {had} saved + {turn} for the turn − {energy} energy = {left}{rule}.", rule=cite(3), **facts)


def change_in_savings(price: Cost) -> Message:
    """Says what a jump saves or spends, for a mover whose savings were left out."""
    facts = {"turn": price.brought, "energy": price.energy, "n": abs(price.brought - price.energy)}
    if price.savings_needed:
        return say(
            "Savings: {energy} energy − {turn} for the turn = {n} to pay from them{rule}.", rule=cite(3), **facts
        )
    return say("Savings: {turn} for the turn − {energy} energy = {n} to add to them{rule}.", rule=cite(3), **facts)


def force(price: Cost) -> Message:
    total = say("{energy} energy − {less}", energy=price.energy, less=price.absorbed)
    rule = say("one reading of rule 5: the queue adds force") if price.ahead else say("rule {n}", n=5)
    if price.idle:
        total = say(
            "{energy} energy − {ahead} ahead − {less}", energy=price.energy, ahead=price.idle, less=price.absorbed
        )
        rule = say("one reading of rule {n}", n=5)
    if price.is_floored:
        return say(
            "Force: {sum} is below 0, so it is 0{rule}.",
            sum=total,
            rule=Cited(say("{rule}; the floor is our choice", rule=rule)),
        )
    return say("Force: {sum} = {force}{rule}.", sum=total, force=price.force, rule=Cited(rule))


def sums(price: Cost, *, knows_savings: bool = True) -> list[Message]:
    return [energy(price), savings(price) if knows_savings else change_in_savings(price), force(price)]


def landing(park: Park, strike: Strike) -> Message:
    return say(
        "{piece} lands on {cell} with force {force}",
        piece=names.pieces(strike.striker),
        cell=names.cell_and_tile(park, strike.cell),
        force=strike.force,
    )


def transfer(second: Strike) -> Message:
    passed_on = second.transfer
    assert passed_on
    facts = {"source": passed_on.source, "loss": passed_on.loss}
    total = (
        say("{source} weight − {loss}", **facts)
        if passed_on.of == "weight"
        else say("{source} force − {loss}", **facts)
    )
    return say(
        "{pieces} strikes the centre with force {force}: {sum}{rule}",
        rule=cite(7, is_a_reading=True),
        pieces=names.pieces(second.striker),
        force=passed_on.force,
        sum=say("{sum}, but never below 0", sum=total) if passed_on.is_floored else total,
    )


def staying(strike: Strike) -> list[Message]:
    """Why each group that is not thrown stays."""
    told, groups = [], names.groups(strike.stayed)
    for colour, why in strike.why_staying().items():
        group = groups[colour]
        match why:
            case "own-colour":
                told.append(say("{group} stays: nothing moves its own colour{rule}", rule=cite(7), group=group))
            case "too-heavy" if len(strike.pile.group(colour)) > 1:
                facts = {"group": group, "n": strike.pile.weights[colour]}
                told.append(
                    say(
                        "{group} stays: the group weighs {n}, and goes whole or not at all{rule}", rule=cite(6), **facts
                    )
                )
            case "too-heavy":
                told.append(say("{group} stays: it is too heavy", group=group))
            case "force-used":
                told.append(say("{group} stays: the force is not enough for it too", group=group))
            case "no-room":
                told.append(
                    say("{group} stays: there is no room for it next to the tile{rule}", rule=cite(6), group=group)
                )
    return told


def cascade(park: Park, outcomes: Iterable[Outcome]) -> Branch:
    """Outcomes that throw the same pieces share a branch, so that thousands take a few lines."""
    told = [_Told(move, strikes(park, move), after) for move, after in outcomes]
    return Branch(landing(park, told[0].strikes[0]), _throws(park, told, 0))


def _throws(park: Park, told: list[_Told], depth: int) -> list[Branch]:
    by_load: dict[Pieces, list[_Told]] = defaultdict(list)
    for each in told:
        by_load[each.strikes[depth].thrown].append(each)
    branches: list[Branch] = []
    for thrown, alike in by_load.items():
        stays = [Branch(reason) for reason in staying(alike[0].strikes[depth])]
        says = (
            say("or throws {pieces}", pieces=names.pieces(thrown))
            if branches
            else say("throws {pieces}", pieces=names.pieces(thrown))
        )
        branches.append(Branch(says if thrown else say("throws nothing"), stays + _landings(park, alike, depth)))
    return branches


def _landings(park: Park, told: list[_Told], depth: int) -> list[Branch]:
    by_striker: dict[Pieces, list[_Told]] = defaultdict(list)
    for each in told:
        by_striker[each.strikes[1].striker if len(each.strikes) > depth + 1 else ()].append(each)
    branches = []
    for striker, alike in sorted(by_striker.items()):
        where = _where([each.strikes[depth] for each in alike])
        if striker:
            on_centre = Branch(transfer(alike[0].strikes[1]), _throws(park, alike, 1))
            branches.append(Branch(where, [on_centre]) if len(alike[0].strikes[0].flights) > 1 else on_centre)
        elif alike[0].strikes[depth].flights:
            branches.append(Branch(where, _endings(park, alike)))
        else:
            branches += _endings(park, alike)
    return branches


def _where(alike: list[Strike]) -> Message:
    cells: dict[Pieces, set[int]] = defaultdict(set)
    for strike in alike:
        for pieces, cell in strike.flights:
            cells[pieces].add(cell)
    onto = (
        say(
            "{pieces} onto {cells}",
            pieces=names.pieces(pieces),
            cells=any_of(names.Cell(cell) for cell in sorted(choices)),
        )
        for pieces, choices in cells.items()
    )
    return clauses(onto)


def _endings(park: Park, told: list[_Told]) -> list[Branch]:
    endings = []
    if len(told) > 1:
        noted = say("{n} outcomes, such as {move}", n=len(told), move=told[0].move)
        endings.append(either(noted, say("{n} ways to land", n=len(told))))
    ended = ((or_open(each.after.winners), each.move) for each in told if each.after.has_ended())
    won = [(tuple(winners), move) for winners, move in ended if isinstance(winners, list) and winners]
    for winners, count in Counter(winners for winners, _ in won).items():
        facts = {"winners": names.players(park, winners), "move": dict(reversed(won))[winners]}
        endings.append(say_n("{move} wins for {winners}", "{n} win for {winners}, such as {move}", n=count, **facts))
    return list(map(Branch, endings))


def told_in_order(park: Park, move: Move, *, landings: bool = True) -> list[Message]:
    """One move as sentences, for where a tree does not fit."""
    told = []
    events = strikes(park, move)
    for strike in events:
        opening = landing(park, strike) if strike is events[0] else transfer(strike)
        flights = (
            say("{pieces} onto {cells}", pieces=names.pieces(pieces), cells=names.Cell(cell))
            for pieces, cell in strike.flights
        )
        thrown = all_of(flights) if landings else names.pieces(strike.thrown)
        if strike.flights:
            told.append(say("{strike}, and throws {pieces}.", strike=opening, pieces=thrown))
        else:
            told.append(say("{strike}, and throws nothing.", strike=opening))
        told += [wordless("{clause}.", clause=reason) for reason in staying(strike)]
    return told
