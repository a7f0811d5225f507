"""`solve`."""

from ruleskit.cli import posing
from ruleskit.cli.call import Call
from ruleskit.cli.saving import DOCUMENT_SUFFIXES
from ruleskit.cli.telling import tell
from ruleskit.referee.asking import ask
from ruleskit.referee.trampoline.answers import Jumped
from ruleskit.schemas.document import GAMES
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.panic_lab.questions import ReplayMatch
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.text.messages import Setting, any_of, say


def run(call: Call) -> int:
    game, file = (call.game(), call.text("FILE")) if call.has("FILE") else posing.game_or_file(call.text("GAME"))
    if game is None and file is None and not call.has("ring"):
        raise refuse(say("give a file or a game: {games}", games=any_of(GAMES)))
    if game == "trampoline" and file is None and not (call.has("weight") or call.has("distance")):
        raise refuse(say("give a file, or {options}", options="--weight N --distance N"))
    document = posing.position(call, game, file)
    question = posing.question(call, document)
    if isinstance(question, ReplayMatch):
        raise refuse(say("ask a question: {choices}", choices=any_of(["--dice", "--all"])))
    if call.has("out") and isinstance(document, ParkDocument):
        for needed, given in (("--jump", call.has("jump")), ("players", document.park.players)):
            if not given:
                raise refuse(say("{option} needs {other} too", option="--out", other=needed))
    destination = call.destination("out", DOCUMENT_SUFFIXES)
    answer = ask(document, question)
    if destination and isinstance(answer, Jumped):
        destination.save(_next_position(document, answer))
        call.saved(destination)
    return tell(call, document, answer)


def _next_position(document: AnyDocument, jumped: Jumped) -> ParkDocument:
    (move, after), count = jumped.outcomes[0], len(jumped.outcomes)
    if count > 1:
        problem = say(
            "{jump} has {n} outcomes; give its throws too, as in {move}", jump=jumped.call, n=count, move=move
        )
        raise refuse(problem, about=Setting("out"))
    return ParkDocument(after, title=document.title, source=document.source)
