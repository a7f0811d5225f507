"""Any answer, or a document alone, as a report."""

from collections.abc import Collection
from dataclasses import replace

from ruleskit.engine.panic_lab.cards import DECK
from ruleskit.engine.panic_lab.setup import Box
from ruleskit.pictures.scenes import CardsScene, ParkScene, RingScene
from ruleskit.schemas.files import AnyDocument, AnyQuestion
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.panic_lab.phrases import code
from ruleskit.schemas.panic_lab.questions import RingQuestion
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.questions import ParkQuestion
from ruleskit.text import guesses, house_rules
from ruleskit.text.messages import Message, say
from ruleskit.text.panic_lab import names
from ruleskit.text.trampoline.guesses import SETTLE_PLAYERS

from .panic_lab import reports as panic_lab
from .panic_lab.answers import RingAnswer
from .report import Advice, Grid, Line, Report, Section, lines
from .trampoline import doubt_reports as trampoline
from .trampoline.answers import ParkAnswer
from .verdicts import Answer


def report(document: AnyDocument, question: AnyQuestion, answer: Answer) -> Report:
    if isinstance(document, RingDocument):
        assert isinstance(question, RingQuestion) and isinstance(answer, RingAnswer)
        told = panic_lab.report(document, question, answer)
    else:
        assert isinstance(question, ParkQuestion) and isinstance(answer, ParkAnswer)
        told = trampoline.report(document, question, answer)
    sections = map(_advised_of_the_list, told.sections) if document.lists_guesses else told.sections
    changed = _house_rules(document)
    told = replace(told, sections=[_title(document), *sections], caption=[*told.caption, *changed])
    return told.qualified(lines(changed))


def _house_rules(document: AnyDocument) -> list[Message]:
    told = house_rules.of(document.rules)
    if (
        isinstance(document, ParkDocument)
        and "to_win" in document.rules.house_rules()
        and not document.park.board.triples
    ):
        told.append(say("No colour or letter is on that many tiles, so the game will end on points."))
    return told


def _advised_of_the_list(section: Section) -> Section:
    """A saved file already gives every value, so the usual advice would not settle anything."""
    kept = [block for block in section if not isinstance(block, Advice) or block.says == SETTLE_PLAYERS]
    return section if len(kept) == len(section) else [*kept, Advice(guesses.SETTLE_THE_LIST)]


def showing(document: AnyDocument) -> Report:
    scene = RingScene(document.ring) if isinstance(document, RingDocument) else ParkScene(document.park)
    drawn = {guess.name for guess in document.guessed} & {"black", "tiles"}
    caption = _house_rules(document) + ([guesses.our_defaults(drawn)] if drawn else [])
    return Report([_title(document), [scene], lines(_house_rules(document)), defaults_used(drawn)], scene, caption)


def the_cards(box: Box) -> Report:
    """Each of Panic Lab's cards, with its name and its code."""
    codes = {card: code(card) for card in DECK}
    rows = [[short, names.card(card, box.edition), box.deck.count(card)] for card, short in codes.items()]
    return Report([[Grid([say("Code"), say("Card"), say("In the box")], rows, numbers=(2,))]], CardsScene(codes))


def defaults_used(names: Collection[str]) -> Section:
    return [Line(guesses.our_defaults(names), "aside")] if names else []


def _title(document: AnyDocument) -> Section:
    return [Line(document.title, "strong")] if document.title else []
