"""What a `cost` puzzle says, and the slips behind its wrong answers."""

from ruleskit.engine.trampoline.jumps import Cost, cost
from ruleskit.engine.trampoline.notation import Jump, Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.referee import Foul
from ruleskit.engine.trampoline.rules import Rules
from ruleskit.text.messages import Message, any_of, joined, say
from ruleskit.text.trampoline import jump as explaining
from ruleskit.text.trampoline import reasons

from .in_a_park import OURS, closed, energy, force, our_reading, the_jump
from .wording import Wording

SUMS = {"energy": say("energy"), "force": say("force"), "savings": say("savings")}
BLANKS = (say("Energy"), say("Force"), say("Savings"))
RULES = {
    "reach": say("out of reach"),
    "own-colour": say("own colour"),
    "full": say("full tile"),
    "energy": say("too little energy"),
}
NO_SUMS = say("The sums do not come into it: this jump cannot be made.")


def wording(park: Park, jump: Jump, *, may_be_illegal: bool) -> Wording:
    price, rules = park.cost(jump), park.board.rules
    needed, hints = [energy(rules), force(rules)], [energy(rules)]
    asks = say("What are its energy and force, and the savings after it?")
    how = say("Give three numbers: energy, force, savings.")
    if may_be_illegal:
        needed.append(closed(rules))
        hints.append(say("Look at what is on the tile already."))
        asks = say("What are its energy and force, and the savings after it? Or which rule forbids it?")
        how = joined(" ", [how, say("Or name the rule: {rules}.", rules=any_of(RULES.values()))])
    hints.append(explaining.energy(price) if price else say("Find the tile among the distances."))
    return Wording([*needed, OURS], [the_jump(park, jump), asks, our_reading(rules)], how, hints, *_answer(park, jump))


def _answer(park: Park, jump: Jump) -> tuple[Message, list[Message]]:
    if broken := park.broken_rules(jump):
        return say("illegal: {rule}", rule=RULES[broken[0]]), [reasons.reason(Foul(broken[0], park, Move(jump)))]
    price = park.cost(jump)
    assert price
    answer = say("energy {energy}, force {force}, savings {savings}", **price.sums())
    return answer, explaining.sums(price)


def slips(price: Cost, rules: Rules) -> dict[str, dict[int, Message]]:
    """For each sum, the number that each slip gives. Where two give the same, the later is the likelier."""
    right = {"weight": price.weight, "distance": price.distance, "ahead": price.ahead, "had": price.had}

    def priced(under: Rules = rules, **mistaken: int) -> Cost:
        return cost(under, **right | mistaken)

    return {
        "energy": {
            priced(distance=price.distance - 1).energy: say("take the distance for 1 less than it is"),
            priced(distance=0).energy: say("leave out the distance"),
            priced(ahead=price.ahead + 1).energy: say(
                "count the jumper among the pieces ahead, or the distance as 1 more"
            ),
            priced(ahead=0).energy: say("leave out the pieces ahead"),
        },
        "force": {
            priced(distance=0, ahead=0).force: say(
                "take the {n} from the weight, not from the energy", n=price.absorbed
            ),
            priced(rules._replace(queue_force=not rules.queue_force)).force: say(
                "read the queue's part in the force the other way"
            ),
            priced(rules._replace(absorbed=0)).force: say("do not take away the {n}", n=price.absorbed),
        },
        "savings": {
            price.had: say("leave the savings as they were"),
            priced(weight=price.force, distance=0, ahead=0).savings: say("pay the force, not the energy"),
            abs(priced(had=0).savings): say("leave out what was saved before"),
        },
    }


def slipped_sum(name: str, given: int, slip: Message) -> Message:
    return say("You get {n} for the {name} if you {slip}.", n=given, name=SUMS[name], slip=slip)


def wrong_sum(name: str, given: object) -> Message:
    return say("{n} is not right for the {name}.", n=given, name=SUMS[name])


def not_broken(park: Park, jump: Jump, rule: str) -> Message:
    pile, price = park.piles[jump.cell], park.cost(jump)
    if rule == "own-colour":
        return say("No piece on that tile has the jumper's colour.")
    if rule == "full":
        return say(
            "A tile is full with {most} pieces, and that one has {n}.", most=park.board.rules.capacity, n=len(pile)
        )
    if not price:
        return say("A tile that is out of reach has no distance, so the jump has no price.")
    if rule == "reach":
        return say("That tile is in reach, at distance {n}.", n=price.distance)
    facts = {"energy": price.energy, "turn": price.brought, "had": price.had}
    return say("It costs {energy}, and {turn} for the turn + {had} saved is enough.", **facts)
