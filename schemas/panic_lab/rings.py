"""The cards of a ring or a deck: what is impossible is refused, what is unusual gets a warning."""

from collections import Counter
from collections.abc import Iterable

from ruleskit.engine.panic_lab.cards import DECK, DECKS, Amoeba, Card, Lab, card_name, for_the_game_of
from ruleskit.engine.panic_lab.ring import Edition, Ring
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.reading.canonical import Draft
from ruleskit.text.messages import Message, all_of, say, wordless
from ruleskit.text.panic_lab import names
from ruleskit.text.words import word

from . import phrases


class CardReader:
    """Reads the cards under one key, and remembers what they showed of the user's edition."""

    def __init__(self, key: str) -> None:
        self._key, self._dealt, self._misnumbered = key, 0, False
        self._amoeba_colours: set[str] = set()
        self._blue_lab = "blue"

    def card(self, text: str) -> str:
        self._dealt += 1
        number, rest = phrases.numbered(text)
        if number not in (None, self._dealt) and not self._misnumbered:
            self._misnumbered = True
            problem = say(
                "this is card {n}, but it is numbered {number}; is a line missing?", n=self._dealt, number=number
            )
            raise refuse(problem)
        card, colour = phrases.read_card(rest)
        if isinstance(card, Amoeba):
            self._amoeba_colours.add(colour)
        elif card == Lab("blue"):
            self._blue_lab = colour
        return card_name(card)

    def _edition(self) -> Edition:
        red, purple = (
            other if other in self._amoeba_colours and ours not in self._amoeba_colours else ours
            for ours, other in (("red", "orange"), ("purple", "blue"))
        )
        return Edition(red, purple, self._blue_lab)

    def ring(self, draft: Draft, names_read: Iterable[str] | None) -> Ring:
        key, edition, labs = self._key, self._edition(), dict[Card, int]()
        cards = [phrases.CARDS.get(name) for name in names_read or ()]
        all_read = bool(cards) and draft.sound(key)
        for index, card in enumerate(cards):
            if isinstance(card, Lab) and labs.setdefault(card, index) != index:
                lab = names.lab(card.colour, edition)
                draft.fault((key, index), say("the {lab} is already card {card}", lab=lab, card=labs[card] + 1))
        if all_read and not labs:
            draft.fault((key,), say("the ring has no lab for a chase to start from"))
        for pair in ({"red", "orange"}, {"purple", "blue"}):
            problem = say(
                "{colours} are two editions' names for one amoeba colour", colours=all_of(map(word, sorted(pair)))
            )
            if all_read and pair == self._amoeba_colours:
                draft.fault((key,), say("{problem}; call yours red and purple", problem=problem))
            elif pair <= self._amoeba_colours:
                draft.warn((key,), problem)
        return Ring(tuple(filter(None, cards)), edition=edition)


def unlike_the_box(ring: Ring, deck: tuple[Card, ...]) -> Message | None:
    """How it differs from the nearest of the three games that are played with this deck."""
    have, games = Counter(ring.cards), (Counter(for_the_game_of(size, deck)) for size in DECKS)
    nearest = min(games, key=lambda game: ((have - game) + (game - have)).total())
    missing, extra = nearest - have, have - nearest
    if not (missing or extra):
        return None

    def listed(cards: Counter[Card]) -> Message:
        named = ((names.card(card, ring.edition), count) for card, count in cards.items())
        return all_of(wordless("{card} ×{n}", card=card, n=count) if count > 1 else card for card, count in named)

    facts = {"missing": listed(missing), "extra": listed(extra)}
    if deck != DECK:
        return say("these are not the cards of your deck. Missing: {missing}. Extra: {extra}.", **facts)
    return say(
        "these are not the box's {size} cards. Missing: {missing}. Extra: {extra}.", size=nearest.total(), **facts
    )
