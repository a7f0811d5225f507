"""Where a wrong touch went wrong: the slip that would have led a player to that card."""

from collections.abc import Iterator
from typing import NamedTuple

from ruleskit.engine.panic_lab.cards import ARROWS, TRAITS, Amoeba, Roll
from ruleskit.engine.panic_lab.chase import Chase, chase, ending, skipped
from ruleskit.engine.panic_lab.ring import Ring, opposite
from ruleskit.text.messages import Message, joined, say
from ruleskit.text.words import word

from . import names

MISTAKES = {
    "vent": say("missed a vent"),
    "room": say("missed a room"),
    "direction": say("went the wrong way"),
    "amoeba": say("misread the amoeba"),
    "lab": say("started from another lab"),
    "twin": say("took the twin"),
    "other": say("another slip"),
}
_USUAL = ("vent", "room", "direction")


class Slip(NamedTuple):
    mistake: str
    ending: int | None
    told: Message


def mistake(ring: Ring, right: Chase, card: int) -> str:
    """The kind of what `why` tells first."""
    return mistakes(ring, right, card)[0]


def mistakes(ring: Ring, right: Chase, card: int) -> list[str]:
    """The kind of each slip that `why` tells."""
    unexplained = "twin" if _is_the_twin(ring, right, card) else "other"
    return [slip.mistake for slip in _leading_to(ring, right, card)] or [unexplained]


def _leading_to(ring: Ring, right: Chase, card: int) -> list[Slip]:
    """The likeliest of each kind. A wrong lab or a misread die is told only if no usual slip fits."""
    fitting: dict[str, Slip] = {}
    for slip in (each for each in _slips(ring, right) if each.ending == card):
        fitting.setdefault(slip.mistake, slip)
    return [slip for kind, slip in fitting.items() if kind in _USUAL] or list(fitting.values())


def _is_the_twin(ring: Ring, right: Chase, card: int) -> bool:
    return bool(right.card and right.outcome == "found" and ring.card(card) == ring.card(right.card))


def why(ring: Ring, right: Chase, card: int) -> Message:
    if card == right.card:
        return say("The chase ends on card {card}.", card=card)
    if slips := _leading_to(ring, right, card):
        either_one = joined(say(", or if you "), (slip.told for slip in slips))
        return say("Card {card} is where you end if you {slip}.", card=card, slip=either_one)
    twin = [say("Card {card} is the twin of the right card.", card=card)] if _is_the_twin(ring, right, card) else []
    return joined(" ", [*twin, _what_it_is(ring, right, card)])


def oversights(ring: Ring, right: Chase, roll: Roll) -> Iterator[Slip]:
    """Where a player ends with this roll who walks past the right chase's vents or rooms, the likeliest first."""
    vents, rooms = right.cards_where("vent-in"), right.cards_where("mutate", "vanish")
    for vent in dict.fromkeys(vents):
        yield Slip("vent", chase(ring, roll, [vent]).card, say("miss the vent at {card}", card=vent))
    for room in dict.fromkeys(rooms):
        name = names.card(ring.card(room), ring.edition)
        yield Slip("room", chase(ring, roll, [room]).card, say("miss the {room} at {card}", room=name, card=room))
    if vents:
        yield Slip("vent", chase(ring, roll, ring.vents).card, say("walk past every vent"))
    if rooms:
        yield Slip("room", chase(ring, roll, ring.rooms).card, say("walk past every room"))
    if vents and rooms:
        yield Slip("vent", chase(ring, roll, ring.vents + ring.rooms).card, say("walk past every vent and room"))


def _slips(ring: Ring, right: Chase) -> Iterator[Slip]:
    yield from oversights(ring, right, right.roll)
    roll = right.roll
    back = opposite(right.way)
    the_wrong_way = say("go {direction}, the wrong way", direction=word(back))
    if roll.arrow in ARROWS:
        the_wrong_way = say("go {direction}, against the {arrow}", direction=word(back), arrow=names.arrow(roll.arrow))
    yield Slip("direction", ending(ring, roll._replace(arrow=back)), the_wrong_way)
    for trait in TRAITS:
        misread = roll._replace(amoeba=roll.amoeba.mutated(trait))
        yield Slip("amoeba", ending(ring, misread), say("mistake the amoeba's {trait}", trait=word(trait)))
    for lab in (lab for lab in ring.labs if ring.knows_the_way(roll._replace(lab=lab))):
        told = say("start from the {lab}", lab=names.lab(lab, ring.edition))
        yield Slip("lab", ending(ring, roll._replace(lab=lab)), told)


def _what_it_is(ring: Ring, right: Chase, card: int) -> Message:
    if right.card is None:
        return say("This chase goes on for ever, so no card is right.")
    touched, name = ring.card(card), names.card(ring.card(card), ring.edition)
    if right.outcome == "vanished":
        return say(
            "The amoeba vanishes at mutation {n}, on card {right}, so that room is the one to touch.",
            n=right.mutations,
            right=right.card,
        )
    if not isinstance(touched, Amoeba):
        return say("Card {card} is no amoeba: it is the {name}.", card=card, name=name)
    for step in right.steps:
        if step.card == card and step.wanted:
            wanted = names.amoeba(step.wanted, ring.edition)
            return say(
                "Card {card} is {name}, but the amoeba is {wanted} when it passes.", card=card, name=name, wanted=wanted
            )
    for vent in right.cards_where("vent-in"):
        if card in skipped(ring, right.way, vent):
            return say("The amoeba never sees card {card}: the vent at {vent} skips it.", card=card, vent=vent)
    return say("The chase ends on card {right}, before it comes to card {card}.", card=card, right=right.card)
