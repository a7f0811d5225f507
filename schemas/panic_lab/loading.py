"""From canonical data to a RingDocument: what is impossible is refused, what is unusual gets a warning."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from ruleskit.engine.panic_lab.cards import DECKS, LABS, Amoeba, Card, Lab, Roll, card_name
from ruleskit.engine.panic_lab.match import Round
from ruleskit.engine.panic_lab.ring import DIRECTIONS, Edition, Ring
from ruleskit.schemas.document import Check, Defaults, Json, rulings_of
from ruleskit.schemas.faults import Fault, refuse
from ruleskit.schemas.guessed import Guess, each_of, from_list, read_entry
from ruleskit.schemas.reading import words
from ruleskit.schemas.reading.canonical import Draft, Readers, Warned
from ruleskit.schemas.reading.claims import headings, read_checks, refuse_mixed
from ruleskit.schemas.reading.nodes import Mapping, Node, Scalar
from ruleskit.schemas.reading.schema import KeyPath, expanded
from ruleskit.text.messages import Message, all_of, say, wordless
from ruleskit.text.panic_lab import names
from ruleskit.text.words import word

from . import phrases
from .dice import read_dice
from .document import GUESSABLE, RingDocument
from .questions import EveryRoll, ReplayMatch, RingQuestion, Trace


def _roll(text: str) -> Roll | Warned:
    roll, _, warning = read_dice(text)
    return Warned(roll, warning) if warning else roll


class _Table:
    """Reads one document's phrases, and remembers what they showed of the user's cards and players."""

    def __init__(self) -> None:
        self.dealt = 0
        self.misnumbered = False
        self.amoeba_colours: set[str] = set()
        self.blue_lab = "blue"
        self.players: dict[str, str] = {}
        self.readers = Readers(
            {
                "card": self.card,
                "dice": _roll,
                "amoeba": phrases.read_amoeba,
                "lab": phrases.read_lab,
                "name": self.name,
                "guess": lambda text: read_entry(text, GUESSABLE),
            },
            {"card": phrases.split_cards},
            {"round": lambda dice: Mapping(dice.place, [(Scalar(dice.place, "dice"), dice)])},
        )

    def card(self, text: str) -> str:
        self.dealt += 1
        number, rest = phrases.numbered(text)
        if number not in (None, self.dealt) and not self.misnumbered:
            self.misnumbered = True
            problem = say(
                "this is card {n}, but it is numbered {number}; is a line missing?", n=self.dealt, number=number
            )
            raise refuse(problem)
        card, colour = phrases.read_card(rest)
        if isinstance(card, Amoeba):
            self.amoeba_colours.add(colour)
        elif card == Lab("blue"):
            self.blue_lab = colour
        return card_name(card)

    def name(self, text: str) -> str:
        return self.players.get(words.fold(text), text)

    def edition(self) -> Edition:
        red, purple = (
            other if other in self.amoeba_colours and ours not in self.amoeba_colours else ours
            for ours, other in (("red", "orange"), ("purple", "blue"))
        )
        return Edition(red, purple, self.blue_lab)


def read_document(node: Node, defaults: Defaults) -> RingDocument:
    """A document with `black` and no ring is a box; its ring is empty."""
    table = _Table()
    draft = Draft(table.readers)
    data = draft.validated(node, expanded("panic-lab")) or {}
    black = defaults.rulings({"black": _own_black(data)}).get("black", {})
    cards = _cards(draft, data, table)
    ring = Ring(cards, edition=table.edition()).with_black(black)
    table.players = _players(draft, data)
    rounds = _rounds(draft, data, ring, table.players)
    checks = read_checks(draft, data, lambda entry, path: _question(draft, entry, path, ring))
    if "ring" not in data and draft.sound("ring") and (rounds or checks):
        draft.fault(("ring",), say("{key} is missing", key="ring"))
    if cards and draft.sound("ring") and (unusual := _unlike_the_box(ring)):
        draft.warn(("ring",), unusual)
    guessed = each_of("black", set(LABS) - set(black))
    players = tuple(table.players.values())
    return RingDocument(ring, players, rounds, checks=checks, guessed=guessed, **headings(draft, data))


def _own_black(data: Json) -> dict[str, str]:
    """A guess that was written out stays one, unless it has been changed since."""
    black = rulings_of({"black": data.get("black") or {}})["black"]
    guessed = from_list(data.get("guessed") or (), GUESSABLE)
    return {
        lab: way for lab, way in black.items() if way and not (Guess("black", lab) in guessed and way == DIRECTIONS[0])
    }


def read_question(node: Node, ring: Ring) -> tuple[Check[RingQuestion], list[Fault]]:
    """As a check that expects nothing, with any warnings."""
    draft = Draft(_Table().readers)
    entry = draft.validated(node, expanded("panic-lab", "check") | {"required": []})
    draft.settle()
    question, _ = _question(draft, entry, (), ring)
    draft.settle()
    return Check(question, {}, ruling=rulings_of(entry.get("ruling", {}))), draft.warnings


def in_colours_of(ring: Ring, dice: str) -> Ring:
    """Our own ring, shown in the edition that the dice were called in."""
    is_other = read_dice(dice).colour in ("orange", "blue")
    return replace(ring, edition=Edition("orange", "blue")) if is_other else ring


def _cards(draft: Draft, data: Json, table: _Table) -> tuple[Card, ...]:
    labs: dict[Card, int] = {}
    cards = [phrases.CARDS.get(name) for name in data.get("ring") or ()]
    all_read = bool(cards) and draft.sound("ring")
    for index, card in enumerate(cards):
        if isinstance(card, Lab) and labs.setdefault(card, index) != index:
            lab = names.lab(card.colour, table.edition())
            draft.fault(("ring", index), say("the {lab} is already card {card}", lab=lab, card=labs[card] + 1))
    if all_read and not labs:
        draft.fault(("ring",), say("the ring has no lab for a chase to start from"))
    for pair in ({"red", "orange"}, {"purple", "blue"}):
        problem = say(
            "{colours} are two editions' names for one amoeba colour", colours=all_of(map(word, sorted(pair)))
        )
        if all_read and pair == table.amoeba_colours:
            draft.fault(("ring",), say("{problem}; call yours red and purple", problem=problem))
        elif pair <= table.amoeba_colours:
            draft.warn(("ring",), problem)
    return tuple(filter(None, cards))


def _unlike_the_box(ring: Ring) -> Message | None:
    have = Counter(ring.cards)
    size = min(DECKS, key=lambda size: ((have - Counter(DECKS[size])) + (Counter(DECKS[size]) - have)).total())
    missing, extra = Counter(DECKS[size]) - have, have - Counter(DECKS[size])
    if not (missing or extra):
        return None

    def listed(cards: Counter[Card]) -> Message:
        named = ((names.card(card, ring.edition), count) for card, count in cards.items())
        return all_of(wordless("{card} ×{n}", card=card, n=count) if count > 1 else card for card, count in named)

    return say(
        "these are not the box's {size} cards. Missing: {missing}. Extra: {extra}.",
        size=size,
        missing=listed(missing),
        extra=listed(extra),
    )


def _players(draft: Draft, data: Json) -> dict[str, str]:
    """The names, by their folded spelling."""
    players: dict[str, str] = {}
    for index, name in enumerate(data.get("players") or ()):
        if name is not None:
            if words.fold(name) in players:
                draft.fault(("players", index), say("two players are called {name}", name=name))
            players[words.fold(name)] = name
    if data.get("rounds") and "players" not in data and draft.sound("players"):
        draft.fault(
            ("players",), say("{option} needs {other} too", option="rounds", other="players"), draft.place(("rounds",))
        )
    return players


def _rounds(draft: Draft, data: Json, ring: Ring, players: dict[str, str]) -> tuple[Round, ...]:
    rounds = []
    for index, entry in enumerate(data.get("rounds") or ()):
        path, entry = ("rounds", index), entry or {}
        touches: dict[str, int] = {}
        for typed, card in (entry.get("touches") or {}).items():
            at, name = (*path, "touches", typed), players.get(words.fold(typed), typed)
            if name not in players.values() and draft.sound("players"):
                problem = say(
                    "{name} is not one of the players, {players}", name=typed, players=all_of(players.values())
                )
                draft.fault(at, problem, draft.key_places[at])
            elif name in touches:
                draft.fault(at, say("{key} is given twice", key=name), draft.key_places[at])
            _check_card(draft, at, card, ring)
            touches[name] = card
        if roll := entry.get("dice"):
            _check_roll(draft, (*path, "dice"), roll, ring)
            rounds.append(Round(roll, touches))
    return tuple(rounds)


def _question(draft: Draft, entry: Json, path: KeyPath, ring: Ring) -> tuple[RingQuestion, Iterable[str]]:
    refuse_mixed(draft, entry, path, {"dice": ("touched",), "all": ()})
    if roll := entry.get("dice"):
        touched = tuple(entry.get("touched", ()))
        for index, card in enumerate(touched):
            _check_card(draft, (*path, "touched", index), card, ring)
        _check_roll(draft, (*path, "dice"), roll, ring)
        return Trace(roll, touched), ["chase"]
    return (EveryRoll(), ["odds"]) if entry.get("all") else (ReplayMatch(), ["match", "illegal"])


def _check_roll(draft: Draft, path: KeyPath, roll: Roll, ring: Ring) -> None:
    if ring.cards and draft.sound("ring") and roll.lab not in ring.labs:
        draft.fault(path, names.no_such_lab(roll.lab, ring))


def _check_card(draft: Draft, path: KeyPath, card: int | None, ring: Ring) -> None:
    if card and ring.cards and draft.sound("ring") and card > len(ring.cards):
        draft.fault(path, names.no_such_card(card, ring))
