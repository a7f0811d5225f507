"""Any answer, or a document alone, as a report."""

from dataclasses import replace

from ruleskit.engine.panic_lab.cards import DECK
from ruleskit.engine.panic_lab.setup import Box
from ruleskit.pictures.scenes import CardsScene, ParkScene, RingScene
from ruleskit.schemas.files import AnyDocument, AnyQuestion
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.panic_lab.phrases import code
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.questions import ParkQuestion
from ruleskit.text import house_rules
from ruleskit.text.coverage import meaning
from ruleskit.text.messages import Message, clauses, say
from ruleskit.text.panic_lab import names
from ruleskit.text.trampoline.verdicts import unplaced

from .panic_lab import reports as panic_lab
from .panic_lab.answers import RingAnswer
from .report import Grid, Line, Report, lines
from .trampoline import reading_reports
from .trampoline import reports as trampoline
from .trampoline.answers import ParkAnswer
from .trampoline.readings import as_typed
from .verdicts import Answer


def report(document: AnyDocument, question: AnyQuestion, answer: Answer, *, with_board: bool = False) -> Report:
    """The verdict is its first line."""
    if isinstance(document, RingDocument):
        assert isinstance(answer, RingAnswer)
        told, readings = panic_lab.report(answer), []
    else:
        assert isinstance(question, ParkQuestion) and isinstance(answer, ParkAnswer)
        told = trampoline.report(answer, with_board=with_board)
        readings = [*reading_reports.section(document, question, answer)]
    rules = rules_in_force(document)
    notes = [*readings, *lines(rules)]
    if document.title:
        notes.append(Line(document.title, "aside"))
    return replace(told, sections=[*told.sections, notes], caption=[*told.caption, *rules])


def rules_in_force(document: AnyDocument) -> list[Message]:
    """Tells of the rules that are not the book's, or not the box's."""
    told = house_rules.of(document.rules)
    if document.overruled:
        in_force = document.overruled | document.rules.house_rules()
        own = (meaning(name, as_typed(name, value)) for name, value in in_force.items())
        told = [say("This file's own rules are in force, and not the box's: {rules}.", rules=clauses(own))]
    if isinstance(document, ParkDocument) and "to_win" in document.rules.house_rules():
        board = document.park.board
        if board.is_whole and not board.triples:
            told.append(say("No colour or letter is on that many tiles, so the game will end on points."))
    return told


def showing(document: AnyDocument) -> Report:
    scene = RingScene(document.ring) if isinstance(document, RingDocument) else ParkScene(document.park)
    notes = rules_in_force(document) + (unplaced(document.park) if isinstance(document, ParkDocument) else [])
    title = [Line(document.title, "strong")] if document.title else []
    return Report([title, [scene], lines(notes)], scene, notes)


def the_cards(box: Box) -> Report:
    """Each of Panic Lab's cards, with its name and its code."""
    codes = {card: code(card) for card in DECK}
    rows = [[short, names.card(card, box.edition), box.deck.count(card)] for card, short in codes.items()]
    return Report([[Grid([say("Code"), say("Card"), say("In the box")], rows, numbers=(2,))]], CardsScene(codes))
