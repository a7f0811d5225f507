"""Cards, as people type them."""

import re
from collections.abc import Iterator
from operator import ne

from ruleskit.engine.panic_lab.cards import DECK, TRAITS, Amoeba, Card, Lab, Room, Vent, card_name
from ruleskit.schemas.faults import InvalidInput, refuse
from ruleskit.schemas.reading import shapes
from ruleskit.schemas.reading.words import DASHES, Token, closest, fold, suggesting, tokens
from ruleskit.text.language import RIGHT_TO_LEFT_LETTER
from ruleskit.text.messages import all_of, any_of, clipped, say
from ruleskit.text.words import word

# An amoeba has two tones, and people call it by either, or by both.
AMOEBA_COLOURS = {"red": "red", "purple": "purple", "orange": "red", "blue": "purple"}
_TWO_TONES = {frozenset({"red", "orange"}): "red-orange", frozenset({"blue", "purple"}): "blue-purple"}
AMOEBA_COLOURS |= {"red-orange": "red", "blue-purple": "purple"}
LAB_COLOURS = {"red": "red", "yellow": "yellow", "blue": "blue", "green": "blue"}

CARDS = {card_name(card): card for card in DECK}
_MOST_PARTS = 2_000  # of one text; more than a ring may have
_EYES = {"1": "tentacled", "2": "crawler"}  # PanicLabSim counts them
SIGNS = ("=", ":", "-", ",", ";", "/", ".", "_", "(", ")", "and")
AMOEBA_WORDS = (*AMOEBA_COLOURS, *TRAITS["pattern"], *TRAITS["shape"], "amoeba", *TRAITS)
_CARD_WORDS = (*AMOEBA_WORDS, *LAB_COLOURS, "lab", "room", "mutation", "vent", "air")
_BETWEEN_CARDS = re.compile(rf"{shapes.AND}|(?<!\S)[-{DASHES}]++(?!\S)|(?<![-={DASHES}])[-={DASHES}]*+>|[→⇒➔➜➡]\ufe0f?")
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


def known_words(text: str, vocabulary: tuple[str, ...], what: str) -> list[Token]:
    """The tokens with codes spelt out. Any other word is refused."""
    found = []
    for token in tokens(text):
        for spelt in _CODES.get(token.word, _EYES.get(token.word, token.word)).split():
            if spelt not in vocabulary and spelt not in SIGNS:
                problem = say('"{word}" names no card', word=clipped(token.typed))
                if what == "lab":
                    problem = say('"{word}" names no lab', word=clipped(token.typed))
                if what == "dice":
                    problem = say('"{word}" is on none of the dice', word=clipped(token.typed))
                raise refuse(suggesting(problem, token.typed, vocabulary), culprit=token.typed)
            found.append(Token(spelt, token.typed))
    return found


def one_of(said: list[str], choices: tuple[str, ...] | dict[str, str], what: str) -> str:
    found = [name for name in said if name in choices]
    if len(found) > 1:
        problem = say("only one {what} can be given, not {words}", what=word(what), words=all_of(map(word, found)))
        raise refuse(problem)
    if not found:
        usual = dict.fromkeys(choices.values()) if isinstance(choices, dict) else choices
        raise refuse(say("the {what} is missing: {choices}", what=word(what), choices=any_of(map(word, usual))))
    return found[0]


def amoeba_of(said: list[str], colour: str) -> Amoeba:
    pattern, shape = (one_of(said, TRAITS[trait], trait) for trait in ("pattern", "shape"))
    return Amoeba(AMOEBA_COLOURS[colour], pattern, shape)


def split_cards(text: str) -> Iterator[str]:
    """Short codes need nothing but spaces between them."""
    if RIGHT_TO_LEFT_LETTER.search(text):  # only then does this arrow lead on to the next card
        text = text.replace("←", "→")
    for item in shapes.numbered_items(text):
        if all(fold(each[:9]) in _CODES for each in item.split("-", _MOST_PARTS)):
            item = item.replace("-", " ")
        is_several = _BETWEEN_CARDS.search(item) and not _is_one_card(item)
        for part in filter(str.strip, _BETWEEN_CARDS.split(item, maxsplit=_MOST_PARTS)) if is_several else [item]:
            codes = part.split(maxsplit=_MOST_PARTS)
            is_coded = not _NUMBERED.match(part.strip()) and any(fold(each[:9]) in _CODES for each in codes)
            yield from codes if is_coded or set(codes) == {"vent"} else [part.strip()]


def _is_one_card(text: str) -> bool:
    """Such as `5 - lab red` or `red and orange striped slug`."""
    try:
        read_card(numbered(text)[1])
    except InvalidInput:
        return False
    return True


def is_near_a_card_word(word: str) -> bool:
    """Whether it is a card's word, or its code, with one letter wrong."""
    alike = (code for code in _CODES if len(code) == len(word))
    return any(sum(map(ne, code, word)) <= 1 for code in alike) or bool(closest(word, (*_CARD_WORDS, *_CODES), 0.75))


def two_toned(said: list[str], gap: int) -> list[str]:
    """The words, with `red-orange` as one. `gap` is the number of signs between the two tones."""
    for at in range(len(said) - gap - 1):
        both = _TWO_TONES.get(frozenset({said[at], said[at + gap + 1]}))
        if both and set(said[at + 1 : at + gap + 1]) <= {"-", "/", "and"}:
            return [*said[:at], both, *said[at + gap + 2 :]]
    return said


def read_lab(text: str) -> str:
    said = [token.word for token in known_words(text, (*LAB_COLOURS, "lab"), "lab")]
    return LAB_COLOURS[one_of(said, LAB_COLOURS, "colour")]


def numbered(text: str) -> tuple[int | None, str]:
    """The number that a line starts with, if any, and the rest."""
    found = _NUMBERED.match(text)
    return (int(found[1]), text[found.end() :]) if found else (None, text)


def read_card(text: str) -> tuple[Card, str]:
    """A card, and the colour that it was called."""
    said = two_toned([token.word for token in known_words(text, _CARD_WORDS, "card") if token.word not in SIGNS], gap=0)
    kinds = [name for name in said if name in ("lab", "room", "vent", "amoeba")]
    colour = ""
    card: Card
    if "lab" in said:
        colour = one_of(said, LAB_COLOURS, "colour")
        card, allowed = Lab(LAB_COLOURS[colour]), {"lab", colour, "colour"}
    elif "vent" in said:
        card, allowed = Vent(), {"vent", "air"}
    elif "room" in said or "mutation" in said:
        card = Room(one_of(said, tuple(TRAITS), "trait"))
        allowed = {"room", "mutation", card.trait}
    else:
        colour = one_of(said, AMOEBA_COLOURS, "colour")
        card = amoeba_of(said, colour)
        allowed = {"amoeba", colour, *card, *TRAITS}
    if len(kinds) > 1 or set(said) - allowed:
        raise refuse(say('"{text}" is not one card; put a comma or a new line between cards', text=clipped(text)))
    return card, colour


def read_amoeba(text: str) -> Amoeba:
    card, _ = read_card(text)
    if not isinstance(card, Amoeba):
        raise refuse(say("an amoeba is needed: its colour, pattern and shape"))
    return card
