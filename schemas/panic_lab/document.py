"""A Panic Lab document."""

from dataclasses import dataclass

from ruleskit.engine.panic_lab.cards import Amoeba, Card, Lab, card_name
from ruleskit.engine.panic_lab.match import Round
from ruleskit.engine.panic_lab.ring import Ring
from ruleskit.engine.panic_lab.rules import Rules
from ruleskit.schemas.document import Document, Json, house_rules_data, rulings_data

from .questions import RingQuestion


@dataclass(frozen=True)
class RingDocument(Document[RingQuestion]):
    ring: Ring
    players: tuple[str, ...] = ()
    rounds: tuple[Round, ...] = ()

    deck: Ring | None = None  # of a box; the order of its cards means nothing
    game = "panic-lab"

    @property
    def rules(self) -> Rules:
        return self.ring.rules

    def position_data(self) -> Json:
        data = rulings_data({"black": self.ring.ways}) if self.ring.ways else {}
        data |= house_rules_data(self.rules) | {"ring": _as_printed(self.ring)}
        if self.deck:
            data["deck"] = _as_printed(self.deck)
        if self.players:
            data["players"] = list(self.players)
            data["rounds"] = [{"dice": str(roll), "touches": touches} for roll, touches in self.rounds]
        return data


def _as_printed(ring: Ring) -> list[str]:
    def printed(card: Card) -> Card:
        if isinstance(card, Amoeba):
            return card._replace(colour=ring.edition.amoeba(card.colour))
        return Lab(ring.edition.lab(card.colour)) if isinstance(card, Lab) else card

    return [card_name(printed(card)) for card in ring.cards]
