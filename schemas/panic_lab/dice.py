"""A roll of the dice, as people call it."""

from itertools import permutations
from typing import NamedTuple

from ruleskit.engine.panic_lab.cards import ARROWS, TRAITS, Roll
from ruleskit.engine.panic_lab.ring import DIRECTIONS
from ruleskit.schemas.faults import refuse
from ruleskit.text.messages import Message, any_of, say
from ruleskit.text.words import word

from .phrases import AMOEBA_COLOURS, AMOEBA_WORDS, LAB_COLOURS, SIGNS, amoeba_of, known_words, one_of, two_toned

_DICE_WORDS = (*AMOEBA_WORDS, *LAB_COLOURS, *ARROWS, *DIRECTIONS, "lab", "arrow")


class Called(NamedTuple):
    roll: Roll
    colour: str  # that the amoeba was called
    warning: Message | None


def read_dice(text: str) -> Called:
    said = [token.word for token in known_words(text, _DICE_WORDS, "dice")]
    # With a sign between every two words, `blue/purple` may be the lab and then the amoeba.
    if len(_colours(said)) > 2 or sum(name in ("-", "/") for name in said) == 1:
        said = two_toned(said, gap=1)
    said = [name for name in said if name == "=" or name not in SIGNS]
    arrow = one_of(said, DIRECTIONS if any(name in DIRECTIONS for name in said) else ARROWS, "arrow")
    readings, warning = _readings(said), None
    if len({said[lab] for lab, _ in readings}) > 1:
        readings, warning = _by_side(said, readings, said.index(arrow))
    lab, colour = (said[at] for at in readings[0])
    return Called(Roll(LAB_COLOURS[lab], arrow, amoeba_of(said, colour)), colour, warning)


def _colours(said: list[str]) -> list[int]:
    return [index for index, name in enumerate(said) if name in LAB_COLOURS or name in AMOEBA_COLOURS]


def _readings(said: list[str]) -> list[tuple[int, ...]]:
    """Where the lab's colour and the amoeba's may stand: by what exists, and by a label beside either."""
    at = _colours(said)
    if len(at) != 2:
        raise refuse(say("the dice show two colours beside the arrow's: the lab's and the amoeba's"))
    readings = [pair for pair in permutations(at) if said[pair[0]] in LAB_COLOURS and said[pair[1]] in AMOEBA_COLOURS]
    for role, label in enumerate(("lab", "amoeba")):
        if (tagged := _labelled(said, label, at)) is not None:
            readings = [pair for pair in readings if pair[role] == tagged]
    if not readings:
        raise refuse(say("the lab is red, yellow or blue, and the amoeba is red or purple"))
    return readings


def _by_side(
    said: list[str], readings: list[tuple[int, ...]], arrow: int
) -> tuple[list[tuple[int, ...]], Message | None]:
    """The colour on the same side of the arrow as both pattern and shape is the amoeba's; else the lab's is first."""
    before, after = sorted(readings[0])
    if not before < arrow < after:
        options = any_of(f"lab={said[at]}" for at in (before, after))
        raise refuse(say("either colour could be the lab's; write {options}", options=options))
    if not all(set(TRAITS[trait]) & set(said[:arrow]) for trait in ("pattern", "shape")):
        return [(before, after)], None
    warning = say(
        "{amoeba} stands with the pattern and shape, so it is the amoeba's colour, and the lab is {lab}; "
        "write {option} if you meant the other",
        amoeba=word(said[before]),
        lab=word(said[after]),
        option="lab=" + said[before],
    )
    return [(after, before)], warning


def _labelled(said: list[str], label: str, colours: list[int]) -> int | None:
    """The colour that `lab=` names, or the only one that stands beside the word."""
    if label not in said:
        return None
    at = said.index(label)
    near = (at + 2,) if said[at + 1 : at + 2] == ["="] else (at - 1, at + 1)
    beside = [index for index in colours if index in near]
    return beside[0] if len(beside) == 1 else None
