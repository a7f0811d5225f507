"""What the referee says when nobody has told it which way a lab lies."""

from collections.abc import Sequence

from ruleskit.engine.panic_lab.chase import Chase
from ruleskit.engine.panic_lab.ring import Ring
from ruleskit.text.messages import Message, all_of, say
from ruleskit.text.words import word

from . import names, verdicts


def _pointing(chase: Chase) -> Message:
    lab, ring = chase.roll.lab, chase.ring
    return say("the {lab}'s black arrows point {way}", lab=names.lab(lab, ring.edition), way=word(ring.ways[lab]))


def card(one: Chase, other: Chase) -> Message:
    """Each is the chase with the lab laid one way."""
    ring = one.ring
    if one.card is None and other.card is None:
        return say("The amoeba is lost, whichever way the lab lies: no card is right (our choice).")
    if one.card and one.card == other.card:
        name = names.card(ring.card(one.card), ring.edition)
        return say("Touch card {card}: {name}, whichever way the lab lies.", card=one.card, name=name)
    if one.card is None:
        one, other = other, one
    return say(
        "Card {card} if {pointing}, and {other} if {way}.",
        card=one.card,
        pointing=_pointing(one),
        other=other.card or say("no card"),
        way=word(other.ring.ways[other.roll.lab]),
    )


def touch(card: int, right_in: Sequence[Chase]) -> Message:
    if not right_in:
        return say("The touch on card {card} is wrong, whichever way the lab lies.", card=card)
    if len(right_in) > 1:
        return verdicts.touch(card, right=True)
    return say("The touch on card {card} is right if {pointing}.", card=card, pointing=_pointing(right_in[0]))


def taking(chase: Chase) -> Message:
    return say("If {pointing}:", pointing=_pointing(chase))


def settle_a_roll(chase: Chase) -> Message:
    return say(
        "To settle it, look at the {lab}, and call {one} or {other} in place of {colour} on the dice.",
        lab=names.lab(chase.roll.lab, chase.ring.edition),
        one=word("clockwise"),
        other=word("anticlockwise"),
        colour=word(chase.roll.arrow),
    )


def tokens_depend(ring: Ring, labs: Sequence[str]) -> Message:
    at = all_of(names.lab(lab, ring.edition) for lab in labs)
    return say("The tokens depend on which way the black arrows point at the {labs}.", labs=at)
