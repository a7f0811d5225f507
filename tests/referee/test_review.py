from pathlib import Path
from random import Random

import pytest
import yaml
from support import EXAMPLES, PUBLISHERS_RING, run

import ruleskit
from ruleskit.engine.trampoline.pieces import Piece
from ruleskit.engine.trampoline.rounds import Round
from ruleskit.engine.trampoline.setup import Box, new_game, random_game

# Blue takes two B tiles. Red lets it have the third, and blue overlooks that.
RECORD = """\
game: trampoline
queues: {1: [blue 2], 2: [blue 2], 4: [red 2, red 3], 6: [blue 2]}
stacks: {black: [2, 2, 2]}
tiles: sample
players: [{colour: red, savings: 0, name: Ava}, {colour: blue, savings: 0}]
starter: red
turn: blue
moves: [2-c5, 6-c1, 4-e2, 4-e1, 1-a1]
"""


def is_sure(park, colour, turns):
    """The plain search: every move, in the order given."""
    if park.over() or not turns:
        return park.winners() == [colour]
    if park.mover == colour:
        return any(is_sure(after, colour, turns - 1) for _, after in park.moves())
    return all(is_sure(after, colour, turns) for _, after in park.moves())


def plain_verdict(before, after):
    def is_lost(park):
        if park.over():
            return before.mover not in park.winners()
        return any(is_sure(park, colour, 2) for colour in park.players if colour != before.mover)

    if is_sure(after, before.mover, 1):
        return "fine", set()
    if wins := {str(move) for move, later in before.moves() if is_sure(later, before.mover, 1)}:
        return "missed-win", wins
    safe = {str(move) for move, later in before.moves() if not is_lost(later)} if is_lost(after) else set()
    return "losing" if safe else "fine", safe


def small_game(seed):
    """Few pieces, so that the plain search is quick, with two colours near a triple and able to reach it."""
    rng = Random(seed)
    park, queues = new_game(rng, Box(), 2 + (seed % 4 == 0)), [()] * 6
    for colour, (*held, last) in zip(park.players, rng.sample(park.board.triples, 2), strict=False):
        for cell in held:
            park = park.with_pile(cell, [Piece(colour, 3)])
        point = rng.choice([point for point, reach in park.board.distances.items() if last in reach])
        queues[point - 1] += (Piece(colour, 4),)
    queues[rng.randrange(6)] += (Piece(park.players[0], 5),)
    game = ruleskit.Game(park := park._replace(round=Round(tuple(queues))))
    game.replay(move for move, _ in random_game(rng, park))
    return game


def test_its_verdicts_are_those_of_the_plain_search():
    seen = set()
    for game in map(small_game, range(12)):
        result, point = run("review - --json", stdin=ruleskit.dumps(game)).json, None
        for (before, _, after), judged in zip(game.turns, result["moves"], strict=True):
            verdict, better = plain_verdict(before, after)
            assert judged["verdict"] == verdict and better >= set(judged["better"])
            assert (len(judged["better"]), judged["more"]) == (min(len(better), 12), len(better) > 12)
            point = point if verdict == "fine" else judged["at"]
            seen.add(verdict)
        assert (result["turning_point"], result["complete"]) == (point, True)
    assert seen == {"fine", "losing", "missed-win"}


def test_the_story_names_the_mistakes_the_threat_and_the_defence():
    said = run("review -", stdin=RECORD.replace(", 1-a1]", "]")).said
    assert "Move 4: Ava (red) played 4.1-e1, which loses." in said and "The turning point is move 4." in said
    assert "Blue: 1.1-a2" in said and "The defence: " in said and "were not searched" in said
    assert "Move 5: blue played 1.1-a1, and missed a win with 1.1-a2." in run("review -", stdin=RECORD).said


def test_each_missed_win_becomes_a_puzzle_in_which_any_win_is_right():
    assert run("review - --out missed.yaml", stdin=RECORD).code == 0
    puzzles = list(yaml.safe_load_all(Path("missed.yaml").read_text()))
    assert puzzles[-1]["puzzle"]["themes"] == ["missed"] and run("verify missed.yaml").code == 0
    Path("last.yaml").write_text(yaml.safe_dump(puzzles[-1]))
    assert "Right" in run("practice last.yaml", stdin="hint\nhint\n1-a2\n").said
    assert "That does not win." in run("practice last.yaml", stdin="1-a3\n").said
    assert run("practice missed.yaml --lang fa", stdin="hint\nskip\n" * len(puzzles)).code == 0


def test_a_missed_win_in_2_tells_what_is_dealt_in_between():
    record = "game: trampoline\npieces: {c5: [blue 2]}\nqueues: {6: [blue 2], 4: [red 2]}\nstacks: {blue: [2]}\n"
    record += "tiles: sample\nplayers: [{colour: red, savings: 0}, {colour: blue, savings: 0}]\n"
    record += "referee: 6\nstarter: red\nturn: blue\nmoves: [6-a1]"
    run("review - --out missed.yaml", stdin=record)
    said = run("practice missed.yaml", stdin="6-c1\n").said
    assert "blue 2 to point 1" in said and "Right" in said


def test_with_no_time_nothing_is_called_fine():
    done = run("review - --json --seconds 0", stdin=RECORD)
    assert {each["verdict"] for each in done.json["moves"]} == {"unproved"}
    assert (done.code, done.json["complete"], done.json["turning_point"]) == (3, False, None)


@pytest.mark.parametrize(
    ("command", "text", "code", "told"),
    [
        ("review -", RECORD.replace("4-e2", "4-a1"), 1, "out of reach"),
        ("review -", RECORD.replace("tiles: sample", ""), 4, "how the tiles lie"),
        ("review -", (EXAMPLES / "park.yaml").read_text(), 2, "no moves to review"),
        ("review -", (EXAMPLES / "ring.yaml").read_text(), 2, "no match record"),
        ("review - --out x.yaml", (EXAMPLES / "match.yaml").read_text(), 2, "not for panic-lab"),
        ("review - --seconds soon", RECORD, 2, "--seconds"),
    ],
)
def test_what_cannot_be_reviewed(command, text, code, told):
    done = run(command, stdin=text)
    assert done.code == code and told in done.said + done.err


def test_a_match_is_told_by_mistake_and_summed_by_player():
    # From the yellow lab at 10, clockwise: the room at 12 makes it striped, so it passes 13 and stops at 14.
    record = f"game: panic-lab\nblack: clockwise\nring: {PUBLISHERS_RING}\nplayers: [A, B, C]\nrounds:\n"
    record += "- {dice: yellow black rdc, touches: {A: 13, B: 14}}\n- {dice: yellow black rdc, touches: {A: 13, C: 2}}"
    result = run("review - --json", stdin=record).json
    assert [(each["at"], each["player"], each["answer"]) for each in result["wrong_touches"]] == [
        (1, "A", 14),
        (2, "A", 14),
        (2, "C", 14),
    ]
    assert (result["mistakes"]["A"], result["mistakes"]["B"]) == ({"room": 2}, {})
    assert "missed a room (2)" in run("review -", stdin=record).said


def test_a_touch_that_is_wrong_only_one_way_is_not_blamed():
    record = f"game: panic-lab\nring: {PUBLISHERS_RING}\nplayers: [A, B]\n"
    record += "rounds: [{dice: blue white pdc, touches: {A: 6}}]"  # the publisher's own answer
    result = run("review - --json", stdin=record).json
    assert (result["mistakes"], result["missing"]) == (None, ["black"])
    done = run("review -", stdin=record)
    assert done.code == 4 and "black: anticlockwise" in done.said
    assert run("review - --json", stdin=record + "\nblack: clockwise").json["mistakes"]["A"] == {"direction": 1}


def test_the_text_lists_every_mistake():
    rng = Random(2)
    game = ruleskit.Game(start := new_game(rng, Box(stacks=(("red", (2,) * 9), ("blue", (2,) * 9))), 2))
    for move, _ in random_game(rng, start):
        game.push(move)
    record = ruleskit.dumps(game)
    mistakes = [each["at"] for each in run("review - --json", stdin=record).json["moves"] if each["better"]]
    said = run("review -", stdin=record).said
    assert len(mistakes) > 6 and all(f"Move {at}: " in said for at in mistakes)
