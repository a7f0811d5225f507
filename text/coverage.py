"""What a rulebook's examples prove, and what they leave open."""

from collections.abc import Sequence
from itertools import groupby

from . import house_rules
from .messages import Message, Title, any_of, clauses, say, say_n, wordless
from .trampoline import readings
from .trampoline.readings import MEANINGS, QUESTIONS
from .words import word

TOPICS = {
    "vanish_at": say("the mutation at which the amoeba vanishes"),
    "tokens_to_win": say("the tokens that win"),
    "penalty": say("the cost of a wrong touch"),
    "black": say("the way that the arrows point"),
    "energy": say("a turn's energy"),
    "absorbed": say("the energy that does not become force"),
    "centre_loss": say("the force lost at the centre"),
    "capacity": say("the most pieces on a tile"),
    "to_win": say("the matching tiles that win"),
    "centre_points": say("the centre's points"),
    "paired_points": say("a paired tile's points"),
    "lone_points": say("a lone tile's points"),
    **readings.TOPICS,
}
_REACHES = {
    "diagonals": say("a jump reaches the near side at distances 1 and 2, and the two diagonals"),
    "near-side": say("a jump reaches the whole near side at distance 1, and the two diagonals"),
    "across": say("a jump reaches the near side, and straight across through the centre"),
}

_NAMED = 4

CANNOT_TELL = say(
    "No change to one rule makes all these examples hold. Correct those that fail, or mark them as errata, to learn "
    "what the rest leave open."
)


def set_aside(count: int) -> Message:
    return say_n("Here {n} example that fails is set aside.", "Here {n} examples that fail are set aside.", n=count)


def meaning(name: str, value: object) -> Message:
    """What a rule's value means, as a clause."""
    if isinstance(value, dict):
        return say("a jump reaches the tiles in your table") if name == "reach" else say("each lab lies as given")
    if name == "reach":
        return _REACHES[str(value)]
    if name == "black":
        return say("the black arrows point {way}", way=word(str(value)))
    assert isinstance(value, int | str)
    return house_rules.meaning(name, int(value)) if name not in QUESTIONS else MEANINGS[name, value]  # type: ignore[index]


def spelt(values: Sequence[object]) -> list[object]:
    """The values as they are typed, with a run of numbers as its two ends."""
    if any(type(each) is not int for each in values):
        return [say("your own") if isinstance(each, dict) else str(each).lower() for each in values]
    told: list[object] = []
    for _, alike in groupby(enumerate(map(int, map(str, values))), lambda each: each[1] - each[0]):
        run = [number for _, number in alike]
        told += [say("{least} to {most}", least=run[0], most=run[-1])] if len(run) > 2 else run
    return told


def all_hold_if(count: int, book: Message | None, name: str, value: object) -> Message:
    told = say_n("The example holds if {rule}.", "All {n} examples hold if {rule}.", n=count, rule=meaning(name, value))
    return wordless("{book}: {told}", book=book, told=told) if book else told


def allowed(name: str, values: Sequence[object]) -> Message:
    if name in QUESTIONS or name == "black":
        return say("The examples allow {n} readings.", n=len(values))
    return say("The examples allow {values}.", values=any_of(spelt(values)))


def never_told_apart(name: str, value: object, other: object) -> Message:
    return say(
        "With these pieces and the other rules as they are, we find no position that tells whether {one}, or {other}.",
        one=meaning(name, value),
        other=meaning(name, other),
    )


def mixed(name: str) -> Message:
    return say("Each example sets {topic} for itself, and they differ, so no one value is proved.", topic=TOPICS[name])


def too_far(reach: object, distance: int) -> Message:
    return say(
        "One reading of rule 2 is ruled out: that {rule}. It has no tile at distance {n}, which an example uses.",
        rule=meaning("reach", reach),
        n=distance,
    )


def near_miss(name: str, value: object, broken: Sequence[str]) -> Message:
    more = [say("{n} more", n=len(broken) - _NAMED)] if len(broken) > _NAMED else []
    return say(
        "The nearest: if {rule}, those that fail would hold, but these would fail: {checks}. If that is your "
        "booklet's rule, change them too.",
        rule=meaning(name, value),
        checks=clauses([*map(Title, broken[:_NAMED]), *more]),
    )
