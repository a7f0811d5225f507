"""`review`."""

from ruleskit.cli.call import Call
from ruleskit.cli.exits import ANSWERED, OUT_OF_TIME
from ruleskit.cli.saving import YAML_SUFFIXES, Destination
from ruleskit.cli.telling import tell
from ruleskit.cli.views.report import show
from ruleskit.referee.asking import ask
from ruleskit.referee.panic_lab import review as panic_lab
from ruleskit.referee.panic_lab.answers import MatchReplayed
from ruleskit.referee.trampoline import review_report
from ruleskit.referee.trampoline.answers import Illegal
from ruleskit.referee.trampoline.asking import replay
from ruleskit.referee.trampoline.review import Review, review
from ruleskit.schemas import settings
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.panic_lab.questions import ReplayMatch
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.questions import ReplayGame
from ruleskit.schemas.writing import as_yaml_stream
from ruleskit.text.messages import Setting, say


def run(call: Call) -> int:
    document = call.document(call.text("FILE") or "")
    return _game(call, document) if isinstance(document, ParkDocument) else _match(call, document)


def _game(call: Call, document: ParkDocument) -> int:
    seconds, destination = settings.seconds(call.text("seconds")), call.destination("out", YAML_SUFFIXES)
    if not document.moves:
        raise refuse(say("this file has no moves to review"), document.place)
    replayed = replay(document)
    if isinstance(replayed, Illegal):
        return tell(call, document, ReplayGame(), replayed)
    reviewed = review(replayed.turns, seconds)
    if call.has("json"):
        call.screen.json(reviewed.as_json())
    else:
        show(call.screen, review_report.report(reviewed, {guess.name for guess in document.guessed}))
    if destination:
        _save_the_missed_wins(call, destination, document, reviewed)
    return OUT_OF_TIME if reviewed.having("unproved") and not reviewed.turning_point else ANSWERED


def _save_the_missed_wins(call: Call, destination: Destination, record: ParkDocument, reviewed: Review) -> None:
    from ruleskit.puzzles.kinds.missed_win import MissedWin

    missed = reviewed.having("missed-win")
    if puzzles := [MissedWin.document_of(each.turn.before, min(len(each.line), 2), record) for each in missed]:
        destination.write(as_yaml_stream(puzzles))
        call.saved(destination)
    else:
        call.screen.note(say("No win was missed, so {file} was not written.", file=destination.name))


def _match(call: Call, document: RingDocument) -> int:
    for name in filter(call.has, ("seconds", "out")):
        raise refuse(say("this option is not for {game}", game=document.game), about=Setting(name))
    if not document.players:
        raise refuse(say("this is no match record: it needs players and rounds"), document.place)
    replayed = ask(document, ReplayMatch())
    assert isinstance(replayed, MatchReplayed)
    if not replayed.yes:
        return tell(call, document, ReplayMatch(), replayed)
    reviewed = panic_lab.review(replayed.match, document.guessed)
    if call.has("json"):
        call.screen.json(reviewed.as_json())
    else:
        show(call.screen, panic_lab.report(reviewed))
    return ANSWERED
