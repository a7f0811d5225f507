"""`solve`."""

from ruleskit.cli.answers import tell
from ruleskit.cli.exits import ANSWERED
from ruleskit.cli.positions import Dispute
from ruleskit.cli.reader import Reader
from ruleskit.cli.saving import DOCUMENT_SUFFIXES, PICTURE_SUFFIXES, Output
from ruleskit.referee.trampoline.answers import Jumped
from ruleskit.referee.verdicts import ask
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.panic_lab.questions import ReplayMatch
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.writing import as_data, as_file, safe_to_sort
from ruleskit.text.messages import Setting, any_of, say


def run(reader: Reader, dispute: Dispute, out: Output, *, board: bool) -> int:
    screen, in_a_park = reader.screen, dispute.asked["trampoline"]
    if dispute.game == "trampoline" and dispute.file is None and not in_a_park.keys() & {"weight", "distance"}:
        raise refuse(say("give a file, or {options}", options="--weight N --distance N"))
    document = dispute.position(reader)
    question = dispute.question(screen, document)
    if isinstance(question, ReplayMatch) and out.name is None:
        raise refuse(say("ask a question: {choices}", choices=any_of(["--dice", "--all"])))
    destination = out.destination((*DOCUMENT_SUFFIXES, *PICTURE_SUFFIXES))
    is_drawn = bool(destination and destination.suffix in PICTURE_SUFFIXES)
    if destination and not is_drawn and isinstance(document, ParkDocument):
        for needed, given in (("--jump", "jump" in in_a_park), ("players", document.park.players)):
            if not given:
                raise refuse(say("{option} needs {other} too", option="--out", other=needed))
    answer = ask(document, question)
    if destination and is_drawn:
        from ruleskit.cli.pictures import draw_answer

        draw_answer(screen, destination, document, question, answer)
    elif destination and (isinstance(answer, Jumped) or isinstance(document, RingDocument)):
        saved = _next_position(document, answer) if isinstance(answer, Jumped) else document
        destination.write(as_file(saved, destination.suffix))
        screen.saved(destination.name)
        if isinstance(answer, Jumped) and _is_dealt_from_unknown_stacks(answer):
            screen.note(say("A new round has begun. Add what was dealt to that file's {key}.", key="queues"))
    elif destination:
        screen.note(say("There is no next position, so {file} was not written.", file=destination.name))
    if isinstance(question, ReplayMatch):  # the ring was only to be saved
        if screen.wants_json:
            screen.json(safe_to_sort(as_data(document)))
        return ANSWERED
    code = tell(screen, document, question, answer, board=board)
    dispute.say_whose_ring(screen)
    return code


def _is_dealt_from_unknown_stacks(jumped: Jumped) -> bool:
    before, after = jumped.park.round, jumped.outcomes[0][1].round
    return not after.known and after.starter != before.starter


def _next_position(document: AnyDocument, jumped: Jumped) -> ParkDocument:
    (move, after), count = jumped.outcomes[0], len(jumped.outcomes)
    if count > 1:
        problem = say(
            "{jump} has {n} outcomes; give its throws too, as in {move}", jump=jumped.call, n=count, move=move
        )
        raise refuse(problem, about=Setting("out"))
    return ParkDocument(after, title=document.title, source=document.source)
