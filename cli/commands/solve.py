"""`solve`."""

from ruleskit.cli import posing
from ruleskit.cli.call import Call
from ruleskit.cli.exits import ANSWERED
from ruleskit.cli.saving import DOCUMENT_SUFFIXES, PICTURE_SUFFIXES
from ruleskit.cli.telling import tell
from ruleskit.referee.asking import ask
from ruleskit.referee.trampoline.answers import Jumped
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.guessed import Guess
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.panic_lab.questions import ReplayMatch
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.writing import as_data
from ruleskit.text.messages import Setting, any_of, say


def run(call: Call) -> int:
    game, file = posing.game_and_file(call)
    if game == "trampoline" and file is None and not (call.has("weight") or call.has("distance")):
        raise refuse(say("give a file, or {options}", options="--weight N --distance N"))
    document = posing.position(call, game, file)
    question = posing.question(call, document)
    if isinstance(question, ReplayMatch) and not call.has("out"):
        raise refuse(say("ask a question: {choices}", choices=any_of(["--dice", "--all"])))
    destination = call.destination("out", (*DOCUMENT_SUFFIXES, *PICTURE_SUFFIXES))
    is_drawn = bool(destination and destination.suffix in PICTURE_SUFFIXES)
    if destination and not is_drawn and isinstance(document, ParkDocument):
        for needed, given in (("--jump", call.has("jump")), ("players", document.park.players)):
            if not given:
                raise refuse(say("{option} needs {other} too", option="--out", other=needed))
    answer = ask(document, question)
    if destination and is_drawn:
        from ruleskit.cli.pictures import draw_answer

        draw_answer(call, destination, document, question, answer)
    elif destination and (isinstance(answer, Jumped) or isinstance(document, RingDocument)):
        destination.save(_next_position(call, document, answer) if isinstance(answer, Jumped) else document)
        call.saved(destination)
    elif destination:
        call.screen.note(say("There is no next position, so {file} was not written.", file=destination.name))
    if isinstance(question, ReplayMatch):  # the ring was only to be saved
        if call.has("json"):
            call.screen.json(as_data(document))
        return ANSWERED
    posing.say_if_built_in(call, document, file)
    return tell(call, document, question, answer)


def _next_position(call: Call, document: AnyDocument, jumped: Jumped) -> ParkDocument:
    (move, after), count = jumped.outcomes[0], len(jumped.outcomes)
    if count > 1:
        problem = say(
            "{jump} has {n} outcomes; give its throws too, as in {move}", jump=jumped.call, n=count, move=move
        )
        raise refuse(problem, about=Setting("out"))
    given = {Guess("savings", jumped.park.mover or "")} if call.has("savings") else set()
    return ParkDocument(after, title=document.title, source=document.source, guessed=document.guessed - given)
