"""A puzzle, a course or a sprint for someone alone. These raise InvalidInput."""

from dataclasses import replace
from random import Random

from ruleskit.engine.panic_lab.cards import DECK
from ruleskit.engine.panic_lab.ring import Edition
from ruleskit.puzzles import coach, views
from ruleskit.puzzles.courses import course, lessons_of
from ruleskit.puzzles.generate import generate
from ruleskit.puzzles.kinds import puzzle_of
from ruleskit.puzzles.orders import COUNT, Order, levels_in
from ruleskit.puzzles.sprint import sprint
from ruleskit.referee.setups import seed_or_new
from ruleskit.referee.workers import Workers
from ruleskit.schemas import settings
from ruleskit.schemas.document import GAMES, Defaults, Json
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.files import AnyDocument, read_document
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.reading import nodes, words
from ruleskit.schemas.trampoline.questions import FindWins
from ruleskit.schemas.writing import as_data
from ruleskit.text.language import language
from ruleskit.text.messages import say
from ruleskit.text.puzzles.wording import KINDS, THEMES
from ruleskit.web import limits

from .asked import defaults_for


def count_of(asked: Json) -> int:
    typed = None if asked.get("count") is None else str(asked["count"])
    return settings.whole("count", typed, 1, limits.PUZZLES) or COUNT


def game_asked(asked: Json) -> str:
    if "game" not in asked:
        raise refuse(say("{key} is missing", key="game"))
    return words.choose(asked["game"], GAMES)


def order_asked(asked: Json, defaults: Defaults) -> Order:
    """Its values are read as the options of `generate` are."""
    typed = {key: str(asked[key]) for key in ("level", "seed", "theme") if asked.get(key) is not None}
    named, seed = asked.get("kind") or [], settings.whole("seed", typed.get("seed"), 0)
    return Order(
        game_asked(asked),
        seed_or_new(seed),
        count_of(asked),
        levels_in(typed.get("level")),
        tuple(settings.named("kind", kind, KINDS) for kind in ([named] if isinstance(named, str) else named)),
        settings.named("theme", typed["theme"], THEMES) if "theme" in typed else None,
    ).from_box(defaults_for(asked, defaults))


def next_puzzle(asked: Json, defaults: Defaults, lang: str) -> Json:
    """The coach's choice; or the `document` that is sent, so that it can be had again, and in another language."""
    if asked.get("document"):
        document = posed_afresh(read_document(nodes.of_data(asked["document"]), defaults, game_asked(asked)))
    else:
        past = [coach.Done(*(each[key] for key in coach.Done._fields)) for each in asked.get("past", ())]
        document = next(generate(coach.next_order(order_asked(asked, defaults), past), Workers(1)))
    data = as_data(document)
    return {"puzzle": data["puzzle"], "document": data} | views.with_answers(puzzle_of(document), language(lang))


def posed_afresh(document: AnyDocument) -> AnyDocument:
    """Someone's own puzzle, with its answer worked out afresh."""
    if not document.tag:
        raise refuse(
            say(
                "this is no puzzle, since it has no {key}; {command} makes them",
                key="puzzle",
                command="ruleskit generate",
            ),
            document.place,
        )
    if any(isinstance(check.question, FindWins) and check.question.turns > limits.TURNS for check in document.checks):
        raise refuse(say("a puzzle here looks at most {n} turns ahead", n=limits.TURNS), document.place)
    if isinstance(document, RingDocument):
        document = replace(document, ring=replace(document.ring, edition=Edition()))
    tagged: AnyDocument = puzzle_of(document).tagged()
    return tagged


def course_of(game: str, lang: str) -> Json:
    lessons = lessons_of(map(puzzle_of, course(game)))
    return {"lessons": [views.whole_lesson(lesson, language(lang)) for lesson in lessons]}


def new_sprint(asked: Json, defaults: Defaults, lang: str) -> Json:
    order = order_asked(asked | {"game": RingDocument.game}, defaults)
    return sprint(Random(order.seed), order.ring_box, int(asked.get("cards", len(DECK))))
