"""Why a value is what it is: the part of the working that gives it."""

from dataclasses import replace

from ruleskit.engine.trampoline.geometry import INDEX
from ruleskit.engine.trampoline.jumps import Cost
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.pieces import Piece
from ruleskit.engine.trampoline.referee import Foul, judge
from ruleskit.engine.trampoline.strikes import Flight, Strike, strikes
from ruleskit.referee.matching import Difference, Path
from ruleskit.referee.panic_lab.answers import MatchReplayed, Odds, Traced
from ruleskit.referee.trampoline.answers import Illegal, Jumped, Position, Sums, Unjudged, Wins
from ruleskit.referee.verdicts import Answer
from ruleskit.schemas.trampoline.moves import move_in
from ruleskit.text import questions
from ruleskit.text.messages import Message, say, wordless
from ruleskit.text.panic_lab import chase, wrong_touch
from ruleskit.text.panic_lab import verdicts as on_a_ring
from ruleskit.text.trampoline import jump, names, reasons, score, verdicts
from ruleskit.text.words import word

from .narrowing import Alone


def why(answer: Answer, difference: Difference) -> list[Message]:
    path = difference.path
    match answer, path:
        case Traced(ring, found, touches), ("touched" | "touches", *_):
            return [chase.answer(ring, found), *(touch.reason for touch in touches if not touch.right)]
        case Traced(ring, found), ("card",) if difference.expected in ring.numbers:
            return [*chase.steps(ring, found, brief=True), wrong_touch.why(ring, found, difference.expected)]
        case Traced(ring, found), ("steps", int(index), "event" | "wanted"):
            return chase.steps(ring, replace(found, steps=found.steps[: index + 1]), brief=True)
        case Traced(ring, found), ("card" | "outcome" | "mutations" | "steps", *_):
            return chase.steps(ring, found, brief=True)
        case Odds(ring, chases), ("rolls", int(index), *_):
            return chase.steps(ring, chases[index], brief=True)
        case MatchReplayed(match), ("tokens", str(player)) if player in match.players:
            return [on_a_ring.tokens_of(match, player)]
        case (MatchReplayed(), ("tokens", str(name))) | (Position(), ("scores", str(name))) if difference.got is None:
            return [say("{name} is not among the players.", name=word(name) if path[0] == "scores" else name)]
        case MatchReplayed(match), ("over" | "winners", *_):
            return [on_a_ring.standing(match)]
        case Sums(), _:
            return _of_sums(answer, path)
        case Jumped(park), ("outcomes",) if isinstance(difference.expected, Alone):
            moves = [move_in(park, each["move"]) for each in difference.expected[:1] if each.get("move")]
            fouls = (foul for move in moves if isinstance(foul := judge(park, move), Foul))
            return list(map(reasons.reason, fouls)) or _of_a_jump(answer, path)
        case (Jumped() as jumped, _) | (Unjudged(as_if_paid=Jumped() as jumped), _):
            return _of_a_jump(jumped, path)
        case Illegal(), _:
            return [answer.reason]
        case Position(), _:
            return _of_a_position(answer, path)
        case Wins(park, _, tuple(wins)), ("wins", *_) if wins:
            return [score.how_it_wins(park, wins[0][1])]
    return []


def _of_the_cost(price: Cost, key: object, *, knows_savings: bool) -> list[Message]:
    energy, savings, force = jump.sums(price, knows_savings=knows_savings and key != "savings_needed")
    if key in ("legal", "rule", "savings", "savings_needed"):
        return [energy, savings]
    return [energy] if key == "energy" else [energy, force] if key == "force" else []


def _of_sums(sums: Sums, path: Path) -> list[Message]:
    if sums.rule and path[0] in ("legal", "rule"):
        return [sums.reason]
    if path[0] != "thrown":
        return _of_the_cost(sums.cost, path[0], knows_savings=sums.asked.savings is not None)
    flights = tuple(Flight(load, 0) for load in sums.thrown[:1])
    strike = Strike(0, sums.cost.force, (Piece(sums.asked.colour, sums.asked.weight),), sums.onto, flights)
    stays = [wordless("{clause}.", clause=each) for each in jump.staying(strike)] if len(sums.thrown) < 2 else []
    return [jump.force(sums.cost), *verdicts.thrown(sums.thrown, is_disputed=sums.is_disputed), *stays]


def _of_a_jump(jumped: Jumped, path: Path) -> list[Message]:
    park = jumped.park
    if not jumped.call.jump:
        return [verdicts.passes(jumped.cost)]
    if path[0] != "outcomes":
        return _of_the_cost(jumped.cost, path[0], knows_savings=park.knows_movers_savings)
    move, after = jumped.outcomes[next((part for part in path[1:2] if isinstance(part, int)), 0)]
    match path[2:]:
        case "strikes", 0, "force":
            return _of_the_cost(jumped.cost, "force", knows_savings=False)
        case "strikes", 1, "force":
            return [wordless("{clause}.", clause=jump.transfer(strikes(park, move)[1]))]
        case "winners", *_:
            return score.verdict(after)
    return jump.told_in_order(park, move)


def _of_a_position(position: Position, path: Path) -> list[Message]:
    park = position.park
    match path:
        case "owners", str(cell):
            return [questions.owner(park, INDEX[cell])]
        case "scores", str(colour):
            return [_points(park, colour)]
        case "winners" | "leaders" | "decided_by" | "over", *_:
            going_on = [say("The game is not over.")] if position.standing.over is False else []
            return [*going_on, *(_points(park, colour) for colour in position.standing.scores), *score.verdict(park)]
        case "jumps", int(index), key if isinstance(position.jumps, tuple):
            return _of_the_cost(position.jumps[index].cost, key, knows_savings=park.knows_movers_savings)
    return []


def _points(park: Park, colour: str) -> Message:
    return wordless("{who}: {points}.", who=names.player(park, colour), points=score.points(park, colour))
