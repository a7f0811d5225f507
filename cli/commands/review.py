"""`review`."""

from ruleskit.cli.answers import tell, tell_what_is_needed
from ruleskit.cli.exits import ANSWERED, OUT_OF_TIME
from ruleskit.cli.reader import Reader
from ruleskit.cli.saving import YAML_SUFFIXES, Destination, Output
from ruleskit.cli.screen import Screen
from ruleskit.cli.views.report import show
from ruleskit.referee.explanation import rules_in_force
from ruleskit.referee.panic_lab import review as panic_lab
from ruleskit.referee.panic_lab.answers import MatchReplayed, ReplayedEveryWay
from ruleskit.referee.trampoline import review_report
from ruleskit.referee.trampoline.answers import Illegal, Replayed
from ruleskit.referee.trampoline.judge import replay
from ruleskit.referee.trampoline.review import Review, review
from ruleskit.referee.verdicts import ask
from ruleskit.schemas import settings
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.panic_lab.questions import ReplayMatch
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.questions import ReplayGame
from ruleskit.schemas.writing import as_yaml_stream
from ruleskit.text.messages import Setting, say

_A_REVIEW = say("A review")


def run(reader: Reader, file: str, pick: int | None, seconds: str | None, out: Output) -> int:
    document = reader.document(file, pick)
    if isinstance(document, ParkDocument):
        return _game(reader.screen, document, settings.seconds(seconds), out.destination(YAML_SUFFIXES))
    if seconds is not None or out.name is not None:
        about = Setting("out" if seconds is None else "seconds")
        raise refuse(say("this option is not for {game}", game=document.game), about=about)
    return _match(reader.screen, document)


def _game(screen: Screen, document: ParkDocument, seconds: float, destination: Destination | None) -> int:
    park = document.park
    # The arena's record of a fault at the first move: named players, and nothing on the board.
    is_unplayed = park.names and all(park.names) and not any(park.piles)
    if not (document.moves or is_unplayed):
        raise refuse(say("this file has no moves to review"), document.place)
    replayed = replay(document)
    if isinstance(replayed, Illegal):
        return tell(screen, document, ReplayGame(), replayed)
    if missing := park.left_out():
        return tell_what_is_needed(
            screen, _A_REVIEW, document.park, missing, {"moves": None, "turning_point": None, "complete": False}
        )
    assert isinstance(replayed, Replayed)
    reviewed = review(replayed.turns, seconds) if document.moves else Review(park, ())
    if screen.wants_json:
        screen.json(reviewed.as_json() | {"missing": []})
    else:
        show(screen, review_report.report(reviewed, rules_in_force(document)))
        if document.title:
            screen.say(document.title, style="dim")
    if destination:
        _save_the_missed_wins(screen, destination, reviewed)
    return OUT_OF_TIME if reviewed.having("unproved") and not reviewed.turning_point else ANSWERED


def _save_the_missed_wins(screen: Screen, destination: Destination, reviewed: Review) -> None:
    from ruleskit.puzzles.kinds.missed_win import MissedWin

    missed = reviewed.having("missed-win")
    if puzzles := [MissedWin.document_of(each.turn.before, min(len(each.line), 2)) for each in missed]:
        destination.write(as_yaml_stream(puzzles))
        screen.saved(destination.name)
    else:
        screen.note(say("No win was missed, so {file} was not written.", file=destination.name))


def _match(screen: Screen, document: RingDocument) -> int:
    if not document.players:
        raise refuse(say("this is no match record: it needs players and rounds"), document.place)
    replayed = ask(document, ReplayMatch())
    if replayed.yes is False:
        return tell(screen, document, ReplayMatch(), replayed)
    if isinstance(replayed, ReplayedEveryWay):
        result = {"wrong_touches": None, "mistakes": None}
        return tell_what_is_needed(screen, _A_REVIEW, document.ring, ["black"], result)
    assert isinstance(replayed, MatchReplayed)
    reviewed = panic_lab.review(replayed.match)
    if screen.wants_json:
        screen.json(reviewed.as_json() | {"missing": []})
    else:
        show(screen, panic_lab.report(reviewed, rules_in_force(document)))
    return ANSWERED
