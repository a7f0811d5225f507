"""From canonical data to a RingDocument: what is impossible is refused, what is unusual gets a warning."""

from dataclasses import replace

from ruleskit.engine.panic_lab.cards import DECK, LABS, Roll
from ruleskit.engine.panic_lab.match import Round
from ruleskit.engine.panic_lab.ring import Edition, Ring
from ruleskit.schemas.document import Check, Defaults, Json, ring_rules, rulings_of
from ruleskit.schemas.faults import Fault
from ruleskit.schemas.guessed import black_without_guesses, read_entry
from ruleskit.schemas.reading import words
from ruleskit.schemas.reading.canonical import Draft, Readers, Warned
from ruleskit.schemas.reading.claims import headings, read_checks, refuse_mixed
from ruleskit.schemas.reading.nodes import Mapping, Node, Scalar
from ruleskit.schemas.reading.schema import KeyPath, expanded
from ruleskit.text.messages import all_of, say
from ruleskit.text.panic_lab import names

from . import phrases
from .dice import read_dice
from .document import RingDocument
from .questions import EveryRoll, ReplayMatch, RingQuestion, Trace
from .rings import CardReader, unlike_the_box


def _roll(text: str) -> Roll | Warned:
    roll, _, warning = read_dice(text)
    return Warned(roll, warning) if warning else roll


class _Phrases:
    """Reads one document's phrases, and remembers what they showed of the user's cards and players."""

    def __init__(self) -> None:
        self.ring, self.deck = CardReader("ring"), CardReader("deck")
        self.players: dict[str, str] = {}
        self.readers = Readers(
            {
                "card": self.ring.card,
                "deck-card": self.deck.card,
                "dice": _roll,
                "amoeba": phrases.read_amoeba,
                "lab": phrases.read_lab,
                "name": self.name,
                "guess": lambda text: read_entry(text, {"black": LABS}),
            },
            dict.fromkeys(("card", "deck-card"), phrases.split_cards),
            {"round": lambda dice: Mapping(dice.place, [(Scalar(dice.place, "dice"), dice)])},
        )

    def name(self, text: str) -> str:
        return _player(self.players, text)


def _player(players: dict[str, str], typed: str) -> str:
    """The name that is meant, or else the text. An editor may have curled the quotes round `Ben 6`."""
    unquoted = {folded.strip(words.CURLY): name for folded, name in players.items()}
    return players.get(words.fold(typed)) or unquoted.get(words.fold(typed).strip(words.CURLY), typed)


def read_document(node: Node, defaults: Defaults) -> RingDocument:
    """A document with no ring serves only as a box; its ring is empty."""
    typed = _Phrases()
    draft = Draft(typed.readers)
    data = draft.validated(node, expanded("panic-lab")) or {}
    ruled = defaults.for_document(data).rulings(
        {"black": black_without_guesses(data)} | (data.get("house_rules") or {})
    )
    black = ruled.get("black", {})
    ring = replace(typed.ring.ring(draft, data.get("ring")), rules=ring_rules(ruled)).with_black(black)
    deck = typed.deck.ring(draft, data["deck"]) if "deck" in data else None
    typed.players = _players(draft, data)
    rounds = _rounds(draft, data, ring, typed.players)
    checks = read_checks(draft, data, "panic-lab", lambda entry, path: _question(draft, entry, path, ring))
    if "ring" not in data and draft.sound("ring") and (rounds or checks):
        draft.fault(("ring",), say("{key} is missing", key="ring"))
    if (
        ring.cards
        and draft.sound("ring")
        and "lesson" not in (data.get("puzzle") or ())
        and (unusual := unlike_the_box(ring, deck.cards if deck else defaults.deck or DECK))
    ):
        draft.warn(("ring",), unusual)
    players, overruled = tuple(typed.players.values()), defaults.overruled(ring.rules)
    return RingDocument(ring, players, rounds, deck, checks=checks, overruled=overruled, **headings(draft, data))


def read_question(node: Node, ring: Ring) -> tuple[Check[RingQuestion], list[Fault]]:
    """Reads a question as a check that expects nothing, with any warnings."""
    draft = Draft(_Phrases().readers)
    entry = draft.validated(node, expanded("panic-lab", "check") | {"required": []})
    draft.settle()
    question = _question(draft, entry, (), ring)
    draft.settle()
    return Check(question, {}, ruling=rulings_of(entry.get("ruling", {}))), draft.warnings


def in_colours_of(ring: Ring, dice: str) -> Ring:
    """The book's ring, shown in the edition that the dice were called in."""
    is_other = read_dice(dice).colour in ("orange", "blue")
    return replace(ring, edition=Edition("orange", "blue")) if is_other else ring


def _players(draft: Draft, data: Json) -> dict[str, str]:
    """The names, by their folded spelling."""
    players: dict[str, str] = {}
    for index, name in enumerate(data.get("players") or ()):
        if name == "":
            draft.fault(("players", index), say("a value is needed"))
        elif name is not None:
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
            at, name = (*path, "touches", typed), _player(players, typed)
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


def _question(draft: Draft, entry: Json, path: KeyPath, ring: Ring) -> RingQuestion:
    refuse_mixed(draft, entry, path, {"dice": ("touched",), "all": ()})
    if roll := entry.get("dice"):
        touched = tuple(entry.get("touched", ()))
        for index, card in enumerate(touched):
            _check_card(draft, (*path, "touched", index), card, ring)
        _check_roll(draft, (*path, "dice"), roll, ring)
        return Trace(roll, touched)
    return EveryRoll() if entry.get("all") else ReplayMatch()


def _check_roll(draft: Draft, path: KeyPath, roll: Roll, ring: Ring) -> None:
    if ring.cards and draft.sound("ring") and roll.lab not in ring.labs:
        draft.fault(path, names.no_such_lab(roll.lab, ring))


def _check_card(draft: Draft, path: KeyPath, card: int | None, ring: Ring) -> None:
    if card and ring.cards and draft.sound("ring") and card > len(ring.cards):
        draft.fault(path, names.no_such_card(card, ring))
