"""A game in progress, and what a seat may see of it."""

import pytest
from support import RULE_7, park, run

import ruleskit
from ruleskit.engine.trampoline.notation import Jump, Landing, Move
from ruleskit.engine.trampoline.view import View
from ruleskit.pictures import svg
from ruleskit.pictures.drawing import draw
from ruleskit.referee.trampoline import seat_reports
from ruleskit.text.language import language


def test_moves_are_pushed_whole_and_popped_back_to_the_start():
    start = ruleskit.loads(RULE_7)
    game = ruleskit.Game(start)
    game.push("2-b2 blue5-a1")
    game.push("2-b4")
    assert list(map(str, game.moves)) == ["2.1-b2 blue-a1", "2.1-b4"]
    assert ruleskit.loads(ruleskit.dumps(game)) == game.position
    assert "All 2 moves are legal" in run("replay -", stdin=ruleskit.dumps(game)).out
    assert [str(game.pop()), str(game.pop()), game.position] == ["2.1-b4", "2.1-b2 blue-a1", start]
    with pytest.raises(IndexError):
        game.pop()


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        (Move(Jump(2, 0, 6)), "no-piece"),
        (Move(Jump(2, -1, 6)), "no-piece"),
        (Move(Jump(7, 1, 6)), "no-piece"),
        (Move(Jump(-4, 1, 6)), "no-piece"),
        (Move(Jump(2, 1, 19)), "reach"),
        (Move(Jump(2, 1, -13)), "reach"),
        (Move(Jump(2, 1, 4), (Landing("blue", 0, 99),)), "throw"),
    ],
)
def test_a_move_that_a_program_makes_up_is_checked_and_changes_nothing(move, rule):
    game = ruleskit.Game(ruleskit.loads(RULE_7))
    with pytest.raises(ruleskit.IllegalMove) as caught:
        game.push(move)
    assert (caught.value.rule, game.moves) == (rule, ())


def test_a_game_needs_players():
    with pytest.raises(ruleskit.InvalidInput, match="needs players"):
        ruleskit.Game(park("pieces: {}"))


@pytest.mark.parametrize(("game", "players"), [("trampoline", 3), ("panic-lab", 2)])
def test_new_is_the_commands_set_up(game, players):
    printed = run(f"new {game} --players {players} --seed 7").out
    assert ruleskit.new(game, players=players, seed=7) == ruleskit.loads(printed)
    with pytest.raises(ruleskit.InvalidInput, match="players must be from 2"):
        ruleskit.new(game, players=1)


def test_a_view_has_its_own_colour_and_everyones_savings():
    game = ruleskit.Game(ruleskit.loads(RULE_7 + "stacks: {red: [3, 2]}"))
    assert (game.view().colour, game.view(seat=1).colour, game.view(seat=1).savings) == ("black", "green", (2, 0))
    assert list(map(str, game.view().unseen)) == ["red 2", "red 3"]
    with pytest.raises(IndexError):
        game.view(seat=2)


@pytest.mark.parametrize("seat", [0, None], ids=["seat", "watcher"])
@pytest.mark.slow
def test_no_view_nor_its_picture_tells_the_others_colours_or_the_order_of_the_stacks(seat):
    def seen(colour, stack):
        game = ruleskit.Game(
            ruleskit.loads(RULE_7.replace("colour: green", f"colour: {colour}") + f"stacks: {{red: {stack}}}")
        )
        game.push("2-b2 blue-c3 / green-d2 yellow-d3")
        view = View.of(game.position, seat, game.view().past)
        return view, svg.as_svg(draw(seat_reports.turn(view).picture, language("en")))

    assert seen("green", [2, 3, 4]) == seen("orange", [4, 2, 3])
