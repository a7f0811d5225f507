"""A Panic Lab document."""

from dataclasses import dataclass

from ruleskit.engine.panic_lab.cards import LABS, Amoeba, Card, Lab, card_name
from ruleskit.engine.panic_lab.match import Round
from ruleskit.engine.panic_lab.ring import Ring
from ruleskit.schemas.document import Document, Json, rulings_data
from ruleskit.schemas.guessed import Parts, as_list

from .questions import RingQuestion

GUESSABLE: Parts = {"black": LABS}


@dataclass(frozen=True)
class RingDocument(Document[RingQuestion]):
    ring: Ring
    players: tuple[str, ...] = ()
    rounds: tuple[Round, ...] = ()

    game = "panic-lab"

    def guessed_data(self) -> list[str]:
        return as_list(self.guessed, GUESSABLE)

    def position_data(self) -> Json:
        data = rulings_data({"black": dict(zip(LABS, self.ring.black, strict=True))})
        data["ring"] = [self._as_printed(card) for card in self.ring.cards]
        if self.players:
            data["players"] = list(self.players)
            data["rounds"] = [{"dice": str(roll), "touches": touches} for roll, touches in self.rounds]
        return data

    def _as_printed(self, card: Card) -> str:
        if isinstance(card, Amoeba):
            card = card._replace(colour=self.ring.edition.amoeba(card.colour))
        return card_name(Lab(self.ring.edition.lab(card.colour)) if isinstance(card, Lab) else card)
