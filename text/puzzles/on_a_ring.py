"""What `chase` and `backtrack` puzzles say."""

from ruleskit.engine.panic_lab.cards import TRAITS, Room
from ruleskit.engine.panic_lab.chase import Chase
from ruleskit.engine.panic_lab.ring import Ring
from ruleskit.text.messages import Message, all_of, joined, say, say_n
from ruleskit.text.panic_lab import chase as explaining
from ruleskit.text.panic_lab import names, verdicts, wrong_touch
from ruleskit.text.words import word

from .wording import Wording

_WALK = say(
    "A lab has a black and a white arrow, and the die says which to follow. Go that way from the lab, card by card, "
    "and touch the first amoeba that matches."
)
_VENT = say("At a vent, skip every card up to the next vent, and go on from there.")
INTRODUCTION = [
    say(
        "An amoeba has escaped into a ring of cards. The dice show the lab that it left, a black or a white arrow, "
        "and its colour, pattern and shape. A chase may go round the ring more than once."
    )
]


def rules_of(ring: Ring) -> list[Message]:
    room = say(
        "A room mutates the amoeba's colour, pattern or shape. At the {nth} mutation it vanishes: touch that room.",
        nth=names.ordinal(ring.rules.vanish_at),
    )
    return [_WALK, *([_VENT] if ring.vents else []), *([room] if ring.rooms else [])]


def which_card(ring: Ring, chase: Chase) -> Wording:
    roll, vents = chase.roll, len(chase.cards_where("vent-in"))
    hints = [say("Start on card {card}, and go {way}.", card=ring.labs[roll.lab], way=word(chase.way))]
    if vents:
        hints.append(say_n("The amoeba goes into {n} vent.", "The amoeba goes into {n} vents.", n=vents))
    if chase.mutations:
        hints.append(say_n("It goes through {n} room.", "It goes through {n} rooms.", n=chase.mutations))
    return Wording(
        rules=rules_of(ring),
        question=[verdicts.dice(roll, ring.edition), say("Which card do you touch?")],
        how_to_answer=say("Give the card's number."),
        hints=hints,
        answer=say("card {card}", card=chase.card),
        explanation=explaining.steps(ring, chase, brief=True),
    )


def which_amoeba(ring: Ring, chase: Chase) -> Wording:
    (lab, arrow, amoeba), card = names.roll(chase.roll, ring.edition), chase.card
    return Wording(
        rules=rules_of(ring),
        question=[
            say("From the {lab}, along the {arrow}, the chase ended on card {card}.", lab=lab, arrow=arrow, card=card),
            say("Which amoeba was rolled?"),
        ],
        how_to_answer=say("Give its colour, pattern and shape."),
        hints=[
            say("The path is the same for every amoeba. Follow it to card {card}, and note the rooms.", card=card),
            say("The rooms on the way are at {cards}.", cards=all_of(chase.cards_where("mutate", "vanish"))),
        ],
        answer=amoeba,
        explanation=[_way_back(ring, chase), *explaining.steps(ring, chase, brief=True)],
    )


def _way_back(ring: Ring, chase: Chase) -> Message:
    if chase.outcome == "vanished":
        return say("Each amoeba on the way rules out the roll that would stop on it. One roll is left.")
    undo = say("Begin with the amoeba on card {card}, and undo each room on the way.", card=chase.card)
    return joined(" ", [undo, *(_changes(ring, chase, trait) for trait in TRAITS)])


def wrong_amoeba(ring: Ring, right: Chase, theirs: Chase) -> tuple[str, Message]:
    """The kind of mistake, and how it comes about."""
    ends = (
        say("That amoeba's chase ends on card {card}.", card=theirs.card)
        if theirs.card
        else say("That amoeba is lost.")
    )
    for mistake, ending, slip in wrong_touch.oversights(ring, right, theirs.roll):
        if ending == right.card:
            only_if = say("It comes to card {card} only if you {slip}.", card=right.card, slip=slip)
            return mistake, joined(" ", [ends, only_if])
    pairs = zip(TRAITS, theirs.roll.amoeba, right.roll.amoeba, strict=True)
    return "trait", joined(" ", [ends, *(_changes(ring, right, trait) for trait, one, other in pairs if one != other)])


def _changes(ring: Ring, chase: Chase, trait: str) -> Message:
    rooms = [card for card in chase.cards_where("mutate") if ring.card(card) == Room(trait)]
    if not rooms:
        return say("No room on the way changes its {trait}.", trait=word(trait))
    return say_n(
        "The room at {card} changes its {trait} once.",
        "The room at {card} changes its {trait} {n} times.",
        card=rooms[0],
        trait=word(trait),
        n=len(rooms),
    )


def in_black_and_white(ring: Ring) -> Message:
    light, dark = word(ring.edition.red), word(ring.edition.purple)
    return say("In black and white, {light} amoebas are the light ones, and {dark} the dark.", light=light, dark=dark)
