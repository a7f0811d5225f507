"""`practice`."""

from collections.abc import Iterator
from time import monotonic
from typing import NamedTuple

from ruleskit.cli.exits import ANSWERED, INTERRUPTED
from ruleskit.cli.screen import Screen
from ruleskit.cli.views import puzzles as view
from ruleskit.puzzles.generate import generate
from ruleskit.puzzles.kinds import AnyPuzzle, puzzle_of
from ruleskit.schemas.document import GAMES
from ruleskit.schemas.faults import Faults, Refusal, refuse
from ruleskit.schemas.reading import words
from ruleskit.schemas.writing import as_yaml_stream
from ruleskit.text.messages import Message, form, say

from . import Call
from .generate import YAML, Choice
from .verify import documents


class _Result(NamedTuple):
    puzzle: AnyPuzzle
    right: bool
    seconds: float


def run(call: Call, source: str, choice: Choice, mistakes: str | None) -> int:
    screen, results, code = call.screen, list[_Result](), ANSWERED
    destination = call.destination(mistakes, YAML, "--mistakes")
    total, puzzles = _puzzles(call, source, choice)
    screen.say(say("Type your answer, or {commands}.", commands=["hint", "rules", "skip", "quit"]), style="dim")
    try:
        for number, puzzle in enumerate(puzzles, 1):
            screen.gap()
            view.question(screen, puzzle, number, total)
            if not (result := _attempt(screen, puzzle)):
                break
            results.append(result)
    except KeyboardInterrupt:
        screen.gap()
        code = INTERRUPTED
    finally:
        missed = [result.puzzle.document for result in results if not result.right]
        if destination and missed:
            destination.write(as_yaml_stream(missed))
            call.saved(destination)
    _summary(screen, results)
    if destination and not missed:
        screen.note(say("Nothing was missed, so {file} was not written.", file=destination.name))
    return code


def _puzzles(call: Call, source: str, choice: Choice) -> tuple[int, Iterator[AnyPuzzle]]:
    if game := words.match(source, GAMES):
        order = choice.order(call, game)
        made = generate(order, workers=1)
        call.screen.say(say("Seed: {seed}", seed=str(order.seed)), style="dim")
        return order.count, map(puzzle_of, made)
    kind, levels, theme, faults = choice.kind_named(), choice.levels(), choice.theme_named(), Faults()
    chosen = [
        document
        for document in documents(call, [source], faults)
        if (label := document.label)
        and kind in (None, label.kind)
        and label.level in levels
        and theme in (None, *label.themes)
    ]
    faults.settle()
    if not chosen:
        raise refuse(
            say(
                "{file} has no puzzle that meets this choice; {command} makes them",
                file=source,
                command="ruleskit generate",
            )
        )
    puzzles = list(map(puzzle_of, chosen[: choice.counted()]))
    return len(puzzles), iter(puzzles)


def _attempt(screen: Screen, puzzle: AnyPuzzle) -> _Result | None:
    """None if the user leaves."""
    screen.say(puzzle.how_to_answer(), style="dim")
    started, hints = monotonic(), iter(puzzle.hints())
    while (typed := screen.ask(say("Answer"))) is not None:
        match words.canonical(typed):
            case "quit":
                break
            case "hint":
                screen.say(next(hints, say("There are no more hints.")))
            case "rules" | "help":
                screen.say(*puzzle.rules(), puzzle.how_to_answer())
            case "skip":
                return _told(screen, _Result(puzzle, False, monotonic() - started), say("Skipped."), None)
            case "":
                continue
            case _:
                try:
                    right, why = puzzle.mark(typed)
                except Refusal as refusal:
                    screen.say(refusal.problem)
                else:
                    return _told(
                        screen,
                        _Result(puzzle, right, monotonic() - started),
                        say("Right!") if right else say("Not right."),
                        why,
                    )
    return None


def _clock(screen: Screen, seconds: float) -> Message:
    return form(screen.language.number("{}:{:02}".format(*divmod(round(seconds), 60))))


def _told(screen: Screen, result: _Result, verdict: Message, why: Message | None) -> _Result:
    timed = form("{verdict} ({time})", verdict=verdict, time=_clock(screen, result.seconds))
    screen.say(timed, style="bold green" if result.right else "bold red")
    if not result.right:
        screen.say(*[why] if why else [])
        screen.say(say("Answer: {answer}", answer=result.puzzle.answer()), style="bold")
        screen.say(*result.puzzle.explanation(), indent=2)
    return result


def _summary(screen: Screen, results: list[_Result]) -> None:
    if not results:
        return
    screen.gap()
    time = _clock(screen, sum(result.seconds for result in results))
    right = sum(result.right for result in results)
    screen.say(say("{right} of {total} right, in {time}.", right=right, total=len(results), time=time), style="bold")
    by_theme: dict[str, list[_Result]] = {}
    for result in results:
        for theme in result.puzzle.own_themes():
            by_theme.setdefault(theme, []).append(result)
    rows = [
        [
            alike[0].puzzle.themes[theme].name,
            theme,
            form("{n}/{total}", n=sum(result.right for result in alike), total=len(alike)),
            _clock(screen, sum(result.seconds for result in alike) / len(alike)),
        ]
        for theme, alike in by_theme.items()
    ]
    screen.table([say("Theme"), form("--theme"), say("Right"), say("Mean time")], rows, numbers=(2, 3))
