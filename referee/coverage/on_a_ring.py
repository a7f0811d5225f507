"""For each rule of Panic Lab, small examples that turn on it, the simplest first."""

from collections.abc import Callable, Iterator

from ruleskit.engine.panic_lab.cards import Amoeba, Roll
from ruleskit.engine.panic_lab.chase import ending
from ruleskit.engine.panic_lab.match import Round
from ruleskit.engine.panic_lab.ring import Ring
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.panic_lab.phrases import read_card
from ruleskit.schemas.panic_lab.questions import ReplayMatch, RingQuestion, Trace

Candidate = tuple[RingDocument, RingQuestion, tuple[str, ...]]  # with the keys of the result that are claimed

# The box's cards. Whatever is wanted between the three rooms lies outside them, and the reverse: so a chase
# for a red striped tentacled amoeba mutates for as long as the rules let it.
_ENDLESS = "Lr Mc rst pdc rst pdc Mp Ms pst rdc rsc v Ly psc rdt pdt v rsc pst Lb rdc psc v rdt pdt"
_WANTED = Amoeba("red", "striped", "tentacled")
_PLAYERS = ("A", "B")


def _laid(like: Ring) -> Ring:
    return Ring(tuple(read_card(code)[0] for code in _ENDLESS.split()), like.black, like.edition, like.rules)


def _chases(like: Ring) -> Iterator[Candidate]:
    ring = _laid(like)
    for roll in sorted(ring.rolls(), key=lambda roll: (roll.amoeba != _WANTED, roll.arrow != "black")):
        yield RingDocument(ring), Trace(roll), ("outcome", "card", "mutations")


def _match(like: Ring, right: int, wrong: int) -> Candidate:
    """A match in which one player touches so many right cards, and then so many wrong ones."""
    ring = _laid(like)
    rolls: list[Roll] = ring.rolls()
    rounds = [Round(roll, {"A": ending(ring, roll) or 1}) for roll in rolls[:right]]
    rounds += [Round(roll, {"A": ring.labs[roll.lab]}) for roll in rolls[right : right + wrong]]
    return RingDocument(ring, _PLAYERS, tuple(rounds)), ReplayMatch(), ("tokens", "winners")


def _wins(like: Ring) -> Iterator[Candidate]:
    yield _match(like, like.rules.tokens_to_win, 0)


def _wrong_touches(like: Ring) -> Iterator[Candidate]:
    return (_match(like, tokens, 1) for tokens in range(1, like.rules.tokens_to_win))


CANDIDATES: dict[str, Callable[[Ring], Iterator[Candidate]]] = {
    "vanish_at": _chases,
    "black": _chases,
    "tokens_to_win": _wins,
    "penalty": _wrong_touches,
}
