"""`practice`."""

from collections.abc import Iterator
from itertools import chain, pairwise
from time import monotonic

from ruleskit.cli.exits import ANSWERED, INTERRUPTED
from ruleskit.cli.puzzle_sets import Wanted
from ruleskit.cli.reader import Reader
from ruleskit.cli.saving import YAML_SUFFIXES, Output
from ruleskit.cli.screen import Screen
from ruleskit.cli.views.report import show
from ruleskit.puzzles.courses import lessons_of
from ruleskit.puzzles.generate import generate
from ruleskit.puzzles.kinds import AnyPuzzle, puzzle_of
from ruleskit.puzzles.practice import Run, question, teaching
from ruleskit.referee.report import Report
from ruleskit.referee.workers import Workers
from ruleskit.schemas.faults import InvalidInput
from ruleskit.schemas.reading import words
from ruleskit.schemas.writing import as_yaml_stream
from ruleskit.text.messages import say


def run(reader: Reader, wanted: Wanted, mistakes: Output) -> int:
    screen, practice, code = reader.screen, Run(), ANSWERED
    destination = mistakes.destination(YAML_SUFFIXES)
    total, puzzles = _puzzles(reader, wanted)
    screen.say(say("Type your answer, or {commands}.", commands=["hint", "rules", "skip", "quit"]), style="dim")
    try:
        for number, (before, puzzle) in enumerate(pairwise(chain([None], puzzles)), 1):
            assert puzzle
            screen.gap()
            if puzzle.lesson and puzzle.lesson != (before and before.lesson):
                show(screen, teaching(next(lessons_of([puzzle]))))
                screen.gap()
            show(screen, question(puzzle, number, total))
            if not (verdict := _attempt(screen, practice, puzzle)):
                break
            show(screen, verdict)
    except KeyboardInterrupt:
        screen.gap()
        code = INTERRUPTED
    finally:
        if destination and practice.missed:
            destination.write(as_yaml_stream(practice.missed))
            screen.saved(destination.name)
    if (summary := practice.summary()).sections:
        screen.gap()
        show(screen, summary)
    if destination and not practice.missed:
        screen.note(say("Nothing was missed, so {file} was not written.", file=destination.name))
    return code


def _puzzles(reader: Reader, wanted: Wanted) -> tuple[int, Iterator[AnyPuzzle]]:
    if order := wanted.order(reader):
        made = generate(order, Workers(1))
        reader.screen.say(say("Seed: {seed}", seed=str(order.seed)), style="dim")
        return order.count, map(puzzle_of, made)
    puzzles = list(map(puzzle_of, wanted.saved(reader)))
    if wanted.is_course:
        puzzles = [task for lesson in lessons_of(puzzles) for task in lesson.tasks]
    return len(puzzles), iter(puzzles)


def _attempt(screen: Screen, practice: Run, puzzle: AnyPuzzle) -> Report | None:
    """None if the user leaves."""
    wording = puzzle.wording
    screen.say(wording.how_to_answer, style="dim")
    started, hints = monotonic(), iter(puzzle.hints())
    while (typed := screen.ask(say("Answer"))) is not None:
        match words.canonical(typed):
            case "quit":
                break
            case "hint":
                screen.say(next(hints, say("There are no more hints.")))
            case "rules" | "help":
                screen.say(*puzzle.rules(), wording.how_to_answer)
            case "skip":
                return practice.skip(puzzle, monotonic() - started)
            case "":
                continue
            case _:
                try:
                    return practice.answer(puzzle, typed, monotonic() - started)
                except InvalidInput as invalid:
                    screen.say(invalid.first.problem)
    return None
