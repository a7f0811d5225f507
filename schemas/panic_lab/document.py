"""A Panic Lab document, and the questions that can be asked of it."""

from dataclasses import dataclass, field

from ruleskit.engine.panic_lab.cards import Amoeba, Card, Lab, Roll, card_name
from ruleskit.engine.panic_lab.match import Round
from ruleskit.engine.panic_lab.ring import Ring
from ruleskit.schemas.document import Document, Json


@dataclass(frozen=True)
class RingQuestion:
    """With nothing set: how does the match stand?"""

    dice: Roll | None = None
    touched: int | None = None
    all: bool = False
    ruling: Json = field(default_factory=dict)

    def as_data(self) -> Json:
        asked = {"dice": self.dice and str(self.dice), "touched": self.touched, "all": self.all, "ruling": self.ruling}
        return {key: value for key, value in asked.items() if value}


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
