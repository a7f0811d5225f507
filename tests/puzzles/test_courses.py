"""The courses, on paper and in the terminal. Their claims were written apart from the referee, which proves them."""

from collections import Counter
from dataclasses import replace

import pypdfium2
import pytest
from support import ROOT, right_answer, run

from ruleskit.puzzles.courses import course
from ruleskit.puzzles.kinds import puzzle_of
from ruleskit.puzzles.kinds.in_a_park import under_every_reading
from ruleskit.schemas import stored
from ruleskit.schemas.reading.schema import expanded
from ruleskit.schemas.writing import as_data
from ruleskit.text.puzzles.wording import LESSONS

GAMES = pytest.mark.parametrize("game", ["panic-lab", "trampoline"])


def tasks_of(game):
    return run(f"generate {game} --course --json").json["puzzles"]


def text_of(file):
    return " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(file))


@GAMES
def test_verify_proves_every_example_and_task(game):
    run(f"generate {game} --course --out tasks.yaml")
    done = run("verify tasks.yaml", ROOT / f"puzzles/courses/{game}.yaml")
    assert done.code == 0 and "warning" not in done.err


@GAMES
def test_each_lesson_has_three_tasks_and_two_for_home(game):
    tags = [task["puzzle"] for task in tasks_of(game)]
    named = expanded(game)["properties"]["puzzle"]["properties"]["lesson"]["enum"]
    counts = Counter((tag["lesson"], "homework" in tag["themes"]) for tag in tags)
    assert list(counts.items()) == [each for key in named for each in (((key, False), 3), ((key, True), 2))]
    assert list(LESSONS[game]) == named and len({tag["id"] for tag in tags}) == len(tags)


@GAMES
def test_only_the_written_answer_is_right_and_each_wrong_one_is_explained(game):
    for document in course(game):
        puzzle = puzzle_of(stored.puzzle(task := as_data(document)))
        marks = {attempt: puzzle.mark(attempt) for attempt in puzzle.form().attempts}
        assert [attempt for attempt, marked in marks.items() if marked.right] == [right_answer(task)]
        assert all(marked.right or (marked.why and marked.mistake) for marked in marks.values())


def test_no_answer_in_the_course_rests_on_how_throws_are_read():
    for document in course("trampoline"):
        for park in under_every_reading(document.park):
            assert puzzle_of(replace(document, park=park)).mark(right_answer(as_data(document))).right


@GAMES
@pytest.mark.parametrize("lang", ["en", "fa"])
def test_the_whole_course_is_done_in_the_terminal(game, lang):
    answers = [right_answer(task) for task in tasks_of(game) if not task["puzzle"]["themes"]]
    done = run(f"practice {game} --course --lang {lang}", stdin="\n".join(answers) + "\n")
    total = len(answers)
    assert (
        f"{total} of {total} right" if lang == "en" else "{0} پاسخ درست از {0}".format("۲۱" if total == 21 else "۳۰")
    ) in done.out
    assert lang == "fa" or done.out.count("An example") == total // 3


@GAMES
@pytest.mark.slow
def test_a_booklet_has_each_lesson_with_its_homework_and_its_key_apart(game):
    run(f"generate {game} --course --out booklet.pdf --key key.pdf --solutions")
    booklet, key, lessons = text_of("booklet.pdf"), text_of("key.pdf"), len(LESSONS[game])
    assert booklet.count("An example") == lessons
    assert all(f"Lesson {n}: {name}. Homework" in booklet for n, name in enumerate(LESSONS[game].values(), 1))
    assert key.count("Answer:") == 5 * lessons


@pytest.mark.parametrize("typed", ["vents", "4", "۴", "دریچه‌ها"])
def test_one_lesson_is_chosen_by_its_name_or_number(typed):
    tasks = run("generate panic-lab --json --lesson", typed).json["puzzles"]
    assert [task["puzzle"]["lesson"] for task in tasks] == ["vents"] * 5


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ("--course --level 2", "fixed"),
        ("--course --ruling vanish_at=2", "fixed"),
        ("--lesson 8", "7"),
        ("--lesson vnets", "vents"),
    ],
)
def test_what_a_course_cannot_do_is_refused(options, says):
    done = run(f"generate panic-lab {options}")
    assert done.code == 2 and says in done.err
