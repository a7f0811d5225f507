"""`replay`."""

from ruleskit.cli.answers import tell
from ruleskit.cli.reader import Reader
from ruleskit.referee.verdicts import ask
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.panic_lab.questions import ReplayMatch
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.questions import ReplayGame
from ruleskit.text.messages import say


def run(reader: Reader, file: str, pick: int | None) -> int:
    document = reader.document(file, pick)
    if not (isinstance(document, ParkDocument) or document.players):
        raise refuse(say("this is no match record: it needs players and rounds"), document.place)
    question = ReplayGame() if isinstance(document, ParkDocument) else ReplayMatch()
    return tell(reader.screen, document, question, ask(document, question))
