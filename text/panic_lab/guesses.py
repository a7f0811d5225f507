"""What the referee says when nobody has told it which way the labs lie."""

from collections.abc import Sequence

from ruleskit.engine.panic_lab.chase import Chase
from ruleskit.engine.panic_lab.match import Match
from ruleskit.engine.panic_lab.ring import Ring
from ruleskit.text.messages import Message, Setting, all_of, say, wordless
from ruleskit.text.words import word

from . import chase as explaining
from . import names, verdicts


def _card(chase: Chase) -> Message:
    return say("card {card}", card=chase.card) if chase.card else say("no card")


def _facts(ring: Ring, chase: Chase) -> dict[str, object]:
    return {"lab": names.lab(chase.roll.lab, ring.edition), "colour": word(chase.roll.arrow), "way": word(chase.way)}


def taking(ring: Ring, ours: Chase) -> Message:
    return say("If the {lab}'s {colour} arrows point {way} (our guess):", **_facts(ring, ours))


def either_card(ring: Ring, ours: Chase, other: Chase) -> Message:
    return say(
        "{card} if the {lab}'s {colour} arrows point {way}; {other} if {other_way}, as in the publisher's figures.",
        card=_card(ours),
        other=_card(other),
        other_way=word(other.way),
        **_facts(ring, ours),
    )


def going(ring: Ring, chase: Chase) -> Message:
    return wordless("{way}: {what}", way=word(chase.way), what=explaining.answer(ring, chase))


def right_one_way(card: int, right: Chase) -> Message:
    return say(
        "The touch on card {card} is right if they point {way}, and wrong if not.", card=card, way=word(right.way)
    )


def wrong_either_way(card: int) -> Message:
    return say("The touch on card {card} is wrong either way.", card=card)


def settle_a_roll(ring: Ring, chase: Chase) -> Message:
    return say(
        "To settle it, look at the {lab}, and call {one} or {other} in place of {colour} on the dice.",
        one=word("clockwise"),
        other=word("anticlockwise"),
        **_facts(ring, chase),
    )


def _labs(ring: Ring, labs: Sequence[str]) -> Message:
    return all_of(names.lab(lab, ring.edition) for lab in labs)


def assumed(ring: Ring, labs: Sequence[str]) -> Message:
    return say("Our guess: the black arrows point clockwise at the {labs}.", labs=_labs(ring, labs))


OTHER_ODDS = say(
    "For a lab that lies the other way, as in the publisher's figures, swap its two columns. The odds stay the same."
)


def other_match(other: Match, *, is_legal: bool) -> Message:
    tokens = [wordless("{player} {n}", player=player, n=n) for player, n in other.tokens.items()]
    result = verdicts.winner(other) if is_legal else verdicts.round_too_many(other)
    return say("If they point anticlockwise, the tokens are {tokens}. {result}", tokens=tokens, result=result)


def settle_a_ring(labs: Sequence[str]) -> list[object]:
    """The example has a line of its own, so that it can be copied."""
    how = say(
        "To settle it, give {option} {value} if all the labs lie that way, or write each lab's way in the file, as in:",
        option=Setting("ruling"),
        value="black=anticlockwise",
    )
    return [how, "black: {" + ", ".join(lab + ": clockwise" for lab in labs) + "}"]
