"""Answers are judged by the rules, and a wrong one is explained by its mistake."""

import pytest
from support import EXAMPLES, RULE_7

from ruleskit.puzzles.generate import generate
from ruleskit.puzzles.kinds import KINDS, puzzle_of
from ruleskit.puzzles.orders import Order
from ruleskit.referee.workers import Workers
from ruleskit.schemas.document import Defaults
from ruleskit.schemas.faults import InvalidInput
from ruleskit.schemas.files import read_one
from ruleskit.schemas.reading.source import Source
from ruleskit.text.language import language


def posed(text, kind, level, question):
    text = f"{text.partition('checks:')[0]}\npuzzle: {{kind: {kind}, level: {level}}}\nchecks: [{{{question}}}]"
    return puzzle_of(read_one(Source("test", text), Defaults()))


BACKTRACK = ("game: panic-lab\nring: Lr Mc pst rst", "backtrack", 3, "dice: red black rst, expect: {card: 3}")
COST = (RULE_7, "cost", 5, "jump: 2.2-b2, expect: {energy: 7}")  # 7, 4, 1
TOO_DEAR = (RULE_7.replace("savings: 2", "savings: 1"), "cost", 4, "jump: 2-b2, expect: {legal: false}")
THROW = (RULE_7.replace("green 2", "green 3, green 2, blue 2"), "throw", 5, "jump: 2-b2 blue-c3, expect: {legal: true}")
TIED = "game: trampoline\npieces: {a1: red 2, c4: red 2, c3: blue 3, a2: blue 2, e1: red 2 blue 2}\nqueues: {}\n"
SCORE = (TIED + "players: [{colour: red, savings: 1}, blue]", "score", 5, "expect: {over: true}")  # 14, 14, red
WIN = ((EXAMPLES / "win.yaml").read_text(), "win", 3, "win-in: 1, expect: {complete: true}")


@pytest.mark.parametrize(
    ("puzzle", "typed", "why"),
    [
        (BACKTRACK, "orange stripes squid", None),
        (BACKTRACK, "قرمز راه راه تاژکدار", None),
        (BACKTRACK, "pdc", "The room at 2 changes its colour once. No room on the way changes its pattern."),
        (BACKTRACK, "pst", "only if you miss the colour room at 2"),
        (COST, "7, 4, 1", None),
        (COST, "savings ۱ energy ۷ force ۴", None),
        (COST, "7 4 -1", "-1 is not right for the savings"),
        (COST, "6 3 2", "leave out the pieces ahead"),
        (COST, "7 7 1", "do not take away the 3"),
        (COST, "7 4 2", "leave the savings as they were"),
        (COST, "own colour", "No piece on that tile has the jumper's colour"),
        (TOO_DEAR, "too little energy", None),
        (TOO_DEAR, "8 5 0", "cannot be made"),
        (THROW, "Yellow", None),
        (THROW, "2 yellow", None),
        (THROW, "yellow and green 2", "a group"),
        (THROW, "yellow 2, blue 2", "never moves its own colour"),
        (THROW, "green 2+3", "weighs 5, and the force is only 4"),
        (THROW, "nothing", "not optional"),
        (SCORE, "14 14 red", None),
        (SCORE, "blue 14, red 14, red wins", None),
        (SCORE, "12 14 blue", "miss that a1 and c4 pair up"),
        (SCORE, "14 12 red", "count the centre as any other tile"),
        (SCORE, "21 14 red", "e1 (blue 2 and red 2), which is not theirs"),
        (SCORE, "14 14 blue", "not the winner. On equal points"),
        ((SCORE[0].replace("a2: blue 2, ", ""), *SCORE[1:]), "14 8 blue", "not the winner. The most points win."),
        (WIN, "3-brown F red-red E", None),
        (WIN, "3.1-d3 red-e2", "right jump, but the wrong throws"),
        (WIN, "3.2-e3", "e3 holds green 3 and red 2, so it is not yours"),
        (WIN, "5.1-e3", "out of reach"),
    ],
)
def test_marks(puzzle, typed, why):
    marked = posed(*puzzle).mark(typed)
    assert marked.right == (why is None)
    assert why is None or why in str(marked.why)


@pytest.mark.parametrize(
    ("puzzle", "typed"), [(COST, "7 4"), (THROW, "red"), (SCORE, "14 14"), (WIN, "3.1-d3"), (BACKTRACK, "vent")]
)
def test_what_is_no_answer_is_asked_for_again(puzzle, typed):
    with pytest.raises(InvalidInput):
        posed(*puzzle).mark(typed)


def test_a_file_edited_into_two_answers_is_refused():
    with pytest.raises(InvalidInput, match="one answer"):
        posed(WIN[0].replace("green 3", "green 1"), *WIN[1:])


@pytest.mark.parametrize("code", ["en", "fa"])
@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
@pytest.mark.slow
def test_the_answer_as_we_print_it_is_accepted_and_the_question_does_not_hold_it(kind, code):
    tongue = language(code)
    for document in generate(Order(kind.game, 2, 10, range(1, 6), (kind.kind,)), Workers(1)):
        puzzle = puzzle_of(document)
        answer = tongue(puzzle.wording.answer).partition(" (")[0]
        assert puzzle.mark(answer).right
        if kind.kind != "throw":
            assert answer not in " ".join(map(tongue, puzzle.wording.question))
        marks = list(map(puzzle.mark, puzzle.form().attempts))
        assert all(marked.right or marked.why for marked in marks) and any(marked.right for marked in marks)


def test_a_score_is_wrong_with_its_colours_swapped():
    puzzle = posed(TIED.replace("c4: red 2, ", "") + "players: [red, blue]", "score", 3, "expect: {over: true}")
    assert puzzle.mark("6 14 blue").right and puzzle.mark("blue 14, red 6, blue wins").right
    assert not (puzzle.mark("14 6 blue").right or puzzle.mark("blue 6, red 14, blue wins").right)
