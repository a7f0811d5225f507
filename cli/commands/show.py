"""`show`."""

from collections.abc import Callable
from dataclasses import replace

from ruleskit.cli.exits import ANSWERED
from ruleskit.cli.saving import Destination
from ruleskit.cli.views import common
from ruleskit.engine.trampoline.notation import Move
from ruleskit.pictures import lettering, svg
from ruleskit.pictures.shapes import Picture
from ruleskit.referee.panic_lab import asking as ring_questions
from ruleskit.referee.trampoline import asking as park_questions
from ruleskit.referee.trampoline.answers import Illegal, Jumped
from ruleskit.schemas.faults import Fault, refuse
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.options import as_mapping
from ruleskit.schemas.panic_lab import sense as ring_sense
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.trampoline import sense as park_sense
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.writing import as_data
from ruleskit.text.language import harmless
from ruleskit.text.messages import Message, clipped, say
from ruleskit.text.panic_lab import chase as chasing
from ruleskit.text.trampoline import jump as jumping

from . import Call
from .solve import tell_of_park, tell_of_ring

_LONGEST_TITLE = 200


def run(call: Call, file: str, out: str | None, dice: str | None, jump: str | None, savings: str | None) -> int:
    destination = call.destination(out, (".svg", ".png"))
    document = call.document(file)
    foreign = {"--jump": jump, "--savings": savings} if isinstance(document, RingDocument) else {"--dice": dice}
    for flag, given in foreign.items():
        if given is not None:
            raise refuse(say("this option is not for {game}", game=document.game), option=flag)
    if isinstance(document, RingDocument):
        return _ring(call, document, destination, dice)
    return _park(call, document, destination, {"jump": jump, "savings": savings})


def _ring(call: Call, document: RingDocument, destination: Destination | None, dice: str | None) -> int:
    from ruleskit.cli.views import ring as view
    from ruleskit.pictures import ring as picture

    roll = ring_sense.read_question(as_mapping({"dice": dice}), document.ring).dice
    traced = roll and ring_questions.trace(document.ring, roll)
    if destination:
        drawn = picture.draw(document.ring, call.screen.page_language, traced.chase if traced else None)
        _save(call, destination, document, drawn, [chasing.answer(document.ring, traced.chase)] if traced else [])
    if traced and (call.screen.as_json or not destination):
        return tell_of_ring(call, document, traced)
    return _plainly(call, document, destination, lambda: view.draw(call.screen, document.ring))


def _park(call: Call, document: ParkDocument, destination: Destination | None, asked: dict[str, str | None]) -> int:
    from ruleskit.cli.views import park as view
    from ruleskit.pictures.park import Scene

    answer = park_questions.ask(document, park_sense.read_question(as_mapping(asked), document.park))
    if isinstance(answer, Illegal):
        return tell_of_park(call, document, answer)
    if destination:
        scene, notes = Scene(answer.park, call.screen.page_language), []
        if isinstance(answer, Jumped):
            move, after = max(answer.outcomes, key=lambda outcome: _worth_seeing(outcome[0]))
            scene = replace(scene, park=after, played=(answer.park, move))
            notes = [say("After {move}:", move=move), *jumping.told_in_order(answer.park, move)]
            notes += [say("This is one of {n} outcomes.", n=len(answer.outcomes))] * (len(answer.outcomes) > 1)
        _save(call, destination, document, scene.picture(), notes)
    if isinstance(answer, Jumped) and (call.screen.as_json or not destination):
        return tell_of_park(call, document, answer)
    return _plainly(
        call, replace(document, park=answer.park, moves=()), destination, lambda: view.draw(call.screen, answer.park)
    )


def _worth_seeing(move: Move) -> int:
    """Of several outcomes, draw one with a second throw that does not double back."""
    return sum(bool(move.jump and landing.cell != move.jump.cell) for landing in move.second)


def _plainly(call: Call, document: AnyDocument, destination: Destination | None, draw: Callable[[], None]) -> int:
    if call.screen.as_json:
        call.screen.json(as_data(document))
    elif not destination:
        common.title(call.screen, document)
        draw()
        common.assumptions(call.screen, document.assumed & {"black", "tiles"})
    return ANSWERED


def _save(call: Call, destination: Destination, document: AnyDocument, drawn: Picture, notes: list[Message]) -> None:
    picture = lettering.captioned(drawn, call.screen.page_language, clipped(document.title, _LONGEST_TITLE), notes)
    if destination.suffix == ".png":
        names = document.park.names if isinstance(document, ParkDocument) else ()
        warn_of_letters(call, document.title + "".join(names))
    destination.write(svg.as_png(picture) if destination.suffix == ".png" else svg.as_svg(picture))
    call.saved(destination)


def warn_of_letters(call: Call, text: str) -> None:
    if lacking := lettering.lacking(harmless(text)):
        call.screen.faults(
            [Fault(say("the font has no {letters}; a question mark stands in", letters=lacking))], warning=True
        )
