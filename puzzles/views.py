"""A puzzle as data for a page, in a language. The page has no rules, so any marking that it shows comes from here."""

from collections.abc import Iterable, Iterator

from ruleskit.engine.panic_lab.cards import card_name
from ruleskit.engine.panic_lab.chase import Chase
from ruleskit.engine.trampoline.geometry import CELLS
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.referee.scene_data import landings, scene_data
from ruleskit.schemas.document import Json
from ruleskit.text.language import Translation
from ruleskit.text.messages import Digits, Message, say
from ruleskit.text.puzzles import mistakes
from ruleskit.text.puzzles.hidden import lettered

from .courses import Lesson
from .kinds import AnyPuzzle
from .kinds.hidden import Hidden
from .kinds.in_a_park import ParkPuzzle
from .kinds.on_a_ring import RingPuzzle
from .kinds.puzzle import SKIPPED, Form, Marked

_ANY_NUMBER = Digits("{n}")  # for the page to fill in


def _told(messages: Iterable[Message], language: Translation) -> list[str]:
    return list(map(language.sentence, messages))


def question(puzzle: AnyPuzzle, language: Translation) -> Json:
    """It gives nothing away."""
    return _question(puzzle, puzzle.form(), puzzle.in_words(language))


def _question(puzzle: AnyPuzzle, form: Form, language: Translation) -> Json:
    view: Json = {
        "name": language(puzzle.heading()),
        "question": _told([*puzzle.house_rules(), *puzzle.wording.question], language),
        "rules": _told(puzzle.rules(), language),
        "scene": scene_data(puzzle.scene()),
        "taps": form.taps,
        "numbers": _told(form.numbers, language),
        "choices": {key: language.sentence(label) for key, label in form.choices.items()},
        "choiceFollowsNumbers": form.choice_follows_numbers,
    }
    if isinstance(puzzle, Hidden):
        apart = {letter: card_name(card) for letter, card in lettered(puzzle.table).items()}
        return view | {"places": puzzle.places, "apart": apart, "clues": list(map(_pictured, puzzle.clues))}
    if isinstance(puzzle, RingPuzzle):
        shown = ["amoeba" if puzzle.shows_amoeba else "ended", *(["die"] if puzzle.shows_lab else [])]
        return view | {key: _pictured(puzzle.chase)[key] for key in shown}
    assert isinstance(puzzle, ParkPuzzle)
    cell, jumps = puzzle.tile_asked_about(), [Move(jump) for jump, _ in puzzle.park.jumps() if form.asks_throws]
    view |= {"tiles": form.attempts} if form.taps == "tile" else {}
    return view | {"tile": cell is not None and CELLS[cell], "landings": dict(_landings(puzzle.park, jumps))}


def _pictured(found: Chase) -> Json:
    lab, arrow, amoeba = found.roll
    return {"die": f"{lab} {arrow} {found.way}", "amoeba": f"amoeba {amoeba}", "ended": found.card}


def _landings(park: Park, begun: Iterable[Move]) -> Iterator[tuple[str, list[Json]]]:
    """The landings that may follow each of these half moves, and each half move that they lead to."""
    for move in begun:
        if onward := landings(park, move):
            yield str(move), list(onward.values())
            yield from _landings(park, onward)


def solution(puzzle: AnyPuzzle, language: Translation) -> Json:
    language, ending = puzzle.in_words(language), {"card": puzzle.card} if isinstance(puzzle, RingPuzzle) else {}
    return {
        "answer": language(say("Answer: {answer}", answer=puzzle.wording.answer)),
        "explanation": _told(puzzle.wording.explanation, language),
        "scenes": [scene_data(scene) | ending for scene in puzzle.solved()],
    }


def marking(marked: Marked, language: Translation) -> Json:
    return {
        "right": marked.right,
        "reason": language.sentence(marked.why) if marked.why else "",
        "mistake": marked.mistake and language(mistakes.named(marked.mistake)),
    }


def with_answers(puzzle: AnyPuzzle, language: Translation) -> Json:
    """Everything that a page needs to set the puzzle, and to look up the mark of any answer."""
    language = puzzle.in_words(language)
    form, markings = puzzle.form(), dict[tuple[tuple[str, object], ...], int]()

    def filed(marked: Marked) -> int:
        return markings.setdefault(tuple(marking(marked, language).items()), len(markings))

    marks = {attempt: filed(puzzle.mark(attempt)) for attempt in form.attempts} | {"skip": filed(SKIPPED)}
    slips = [
        {str(number): filed(marked) for number, marked in blank.slips.items()}
        | {"other": filed(blank.otherwise(_ANY_NUMBER))}
        for blank in puzzle.blanks()
    ]
    return _question(puzzle, form, language) | {
        "hints": _told(puzzle.hints(), language),
        "solution": solution(puzzle, language),
        "marks": marks,
        "rightNumbers": form.right_numbers,
        "slips": slips,
        "markings": list(map(dict, markings)),
    }


def idea(lesson: Lesson, language: Translation) -> Json:
    """A lesson's idea, with its example solved."""
    example = question(lesson.example, language) | {"solution": solution(lesson.example, language)}
    return {"key": lesson.key, "name": language(lesson.heading), "idea": language(lesson.idea), "example": example}


def whole_lesson(lesson: Lesson, language: Translation) -> Json:
    """Homework is for paper, unless there is nothing else."""
    tasks = [with_answers(task, language) for task in lesson.tasks or lesson.homework]
    return idea(lesson, language) | {"tasks": tasks}
