"""A Panic Lab document."""

from dataclasses import dataclass

from ruleskit.engine.panic_lab.cards import Amoeba, Card, Lab, card_name
from ruleskit.engine.panic_lab.match import Round
from ruleskit.engine.panic_lab.ring import Ring
from ruleskit.schemas.document import Document, Json

from .questions import RingQuestion


@dataclass(frozen=True)
class RingDocument(Document[RingQuestion]):
    ring: Ring
    players: tuple[str, ...] = ()
    rounds: tuple[Round, ...] = ()

    game = "panic-lab"

    def position_data(self) -> Json:
        data: Json = {"black": self.ring.black, "ring": [self._as_printed(card) for card in self.ring.cards]}
        if self.players:
            data["players"] = list(self.players)
            data["rounds"] = [{"dice": str(roll), "touches": touches} for roll, touches in self.rounds]
        return data

    def _as_printed(self, card: Card) -> str:
        if isinstance(card, Amoeba):
            card = card._replace(colour=self.ring.edition.amoeba(card.colour))
        return card_name(Lab(self.ring.edition.lab(card.colour)) if isinstance(card, Lab) else card)
