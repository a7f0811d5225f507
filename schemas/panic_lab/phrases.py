"""Cards and dice, as people type them."""

import re
from itertools import permutations

from ruleskit.engine.panic_lab.cards import ARROWS, DECKS, TRAITS, Amoeba, Card, Lab, Roll, Room, Vent, card_name
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.reading.words import Token, fold, suggesting, tokens
from ruleskit.text.messages import all_of, any_of, clipped, say
from ruleskit.text.words import word

# Other editions print other colours.
AMOEBA_COLOURS = {"red": "red", "purple": "purple", "orange": "red", "blue": "purple"}
LAB_COLOURS = {"red": "red", "yellow": "yellow", "blue": "blue", "green": "blue"}

CARDS = {card_name(card): card for card in DECKS[25]}
_EYES = {"1": "tentacled", "2": "crawler"}  # PanicLabSim counts them
_SIGNS = ("=", ":", "-", ",", ";", "/", ".", "_", "(", ")")
_AMOEBA_WORDS = (*AMOEBA_COLOURS, *TRAITS["pattern"], *TRAITS["shape"], "amoeba", *TRAITS)
_CARD_WORDS = (*_AMOEBA_WORDS, *LAB_COLOURS, "lab", "room", "mutation", "vent", "air")
_DICE_WORDS = (*_AMOEBA_WORDS, *LAB_COLOURS, *ARROWS, "lab", "arrow")
_NUMBERED = re.compile(r"\(?(\d{1,9})(?:\s*[-.):=–]\s*|\s+)(?=\D)")


def code(card: Card) -> str:
    match card:
        case Lab(colour):
            return f"L{colour[0]}"
        case Room(trait):
            return f"M{trait[0]}"
        case Amoeba(colour, pattern, shape):
            return colour[0] + ("s" if pattern == "striped" else "d") + shape[0]
    return "v"


_CODES = {code(card).lower(): name for name, card in CARDS.items()}


def _known(text: str, vocabulary: tuple[str, ...], what: str) -> list[Token]:
    """The tokens with codes spelt out. Any other word is refused."""
    found = []
    for token in tokens(text):
        for spelt in _CODES.get(token.word, _EYES.get(token.word, token.word)).split():
            if spelt not in vocabulary and spelt not in _SIGNS:
                problem = say('"{word}" names no card', word=clipped(token.typed))
                if what == "dice":
                    problem = say('"{word}" is on none of the dice', word=clipped(token.typed))
                raise refuse(suggesting(problem, token.typed, vocabulary), culprit=token.typed)
            found.append(Token(spelt, token.typed))
    return found


def _one(said: list[str], choices: tuple[str, ...] | dict[str, str], what: str) -> str:
    found = [name for name in said if name in choices]
    if len(found) > 1:
        problem = say("only one {what} can be given, not {words}", what=word(what), words=all_of(map(word, found)))
        raise refuse(problem)
    if not found:
        usual = dict.fromkeys(choices.values()) if isinstance(choices, dict) else choices
        raise refuse(say("the {what} is missing: {choices}", what=word(what), choices=any_of(map(word, usual))))
    return found[0]


def _amoeba(said: list[str], colour: str) -> Amoeba:
    pattern, shape = (_one(said, TRAITS[trait], trait) for trait in ("pattern", "shape"))
    return Amoeba(AMOEBA_COLOURS[colour], pattern, shape)


def split_cards(text: str) -> list[str]:
    """Short codes need no commas between them."""
    parts = text.split(maxsplit=2000)
    is_coded = not _NUMBERED.match(text) and any(fold(part[:9]) in _CODES for part in parts)
    return parts if is_coded or set(parts) == {"vent"} else [text]


def numbered(text: str) -> tuple[int | None, str]:
    """The number that a line starts with, if any, and the rest."""
    found = _NUMBERED.match(text)
    return (int(found[1]), text[found.end() :]) if found else (None, text)


def read_card(text: str) -> tuple[Card, str]:
    """A card, and the colour that it was called."""
    said = [token.word for token in _known(text, _CARD_WORDS, "card") if token.word not in _SIGNS]
    kinds = [name for name in said if name in ("lab", "room", "vent", "amoeba")]
    colour = ""
    card: Card
    if "lab" in said:
        colour = _one(said, LAB_COLOURS, "colour")
        card, allowed = Lab(LAB_COLOURS[colour]), {"lab", colour, "colour"}
    elif "vent" in said:
        card, allowed = Vent(), {"vent", "air"}
    elif "room" in said or "mutation" in said:
        card = Room(_one(said, tuple(TRAITS), "trait"))
        allowed = {"room", "mutation", card.trait}
    else:
        colour = _one(said, AMOEBA_COLOURS, "colour")
        card = _amoeba(said, colour)
        allowed = {"amoeba", colour, *card, *TRAITS}
    if len(kinds) > 1 or set(said) - allowed:
        raise refuse(say('"{text}" is not one card; put a comma or a new line between cards', text=clipped(text)))
    return card, colour


def read_amoeba(text: str) -> Amoeba:
    card, _ = read_card(text)
    if not isinstance(card, Amoeba):
        raise refuse(say("an amoeba is needed: its colour, pattern and shape"))
    return card


def read_dice(text: str) -> Roll:
    return read_dice_as_called(text)[0]


def read_dice_as_called(text: str) -> tuple[Roll, str]:
    """A roll, and the colour that its amoeba was called."""
    said = [token.word for token in _known(text, _DICE_WORDS, "dice")]
    arrow = _one(said, ARROWS, "arrow")
    lab, colour = _lab_and_amoeba([name for name in said if name == "=" or name not in _SIGNS], arrow)
    return Roll(LAB_COLOURS[lab], arrow, _amoeba(said, colour)), colour


def _lab_and_amoeba(said: list[str], arrow: str) -> tuple[str, str]:
    """Which colour is which: by what exists, then by a label beside it, then by its side of the arrow."""
    at = [index for index, name in enumerate(said) if name in LAB_COLOURS or name in AMOEBA_COLOURS]
    if len(at) != 2:
        raise refuse(say("the dice show two colours beside the arrow's: the lab's and the amoeba's"))
    readings = [pair for pair in permutations(at) if said[pair[0]] in LAB_COLOURS and said[pair[1]] in AMOEBA_COLOURS]
    for role, label in enumerate(("lab", "amoeba")):
        if (labelled := _labelled(said, label, at)) is not None:
            readings = [pair for pair in readings if pair[role] == labelled]
    if not readings:
        raise refuse(say("the lab is red, yellow or blue, and the amoeba is red or purple"))
    if len({said[lab] for lab, _ in readings}) > 1:
        readings = [(lab, amoeba) for lab, amoeba in readings if lab < said.index(arrow) < amoeba]
    if not readings:
        raise refuse(
            say("either colour could be the lab's; write {options}", options=any_of(f"lab={said[i]}" for i in at))
        )
    return said[readings[0][0]], said[readings[0][1]]


def _labelled(said: list[str], label: str, colours: list[int]) -> int | None:
    """The colour that `lab=` names, or the only one that stands beside the word."""
    if label not in said:
        return None
    at = said.index(label)
    near = (at + 2,) if said[at + 1 : at + 2] == ["="] else (at - 1, at + 1)
    beside = [index for index in colours if index in near]
    return beside[0] if len(beside) == 1 else None
