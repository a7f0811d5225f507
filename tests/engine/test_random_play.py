"""What must hold all through random games, under every ruling."""

from collections import Counter
from itertools import product
from random import Random

import oracle
import pytest

import ruleskit
from ruleskit.engine.trampoline.geometry import REACHES
from ruleskit.engine.trampoline.rules import READINGS, Rules
from ruleskit.engine.trampoline.setup import Box, new_game, random_game
from ruleskit.schemas.trampoline.document import ParkDocument

EVERY_RULING = [
    Rules(*readings, reach=list(REACHES.values())[index % 3])
    for index, readings in enumerate(product(*READINGS.values()))
]


@pytest.fixture(params=range(len(EVERY_RULING)), scope="module")
def game(request):
    rng = Random(request.param)
    start = new_game(rng, Box(rules=EVERY_RULING[request.param]), 2 + request.param % 3)
    return [(None, start), *random_game(rng, start)]


def all_pieces(park):
    stacked = [(colour, weight) for colour, weights in park.round.stacks for weight in weights]
    return Counter([*stacked, *(piece for place in (*park.piles, *park.round.queues) for piece in place)])


def test_no_piece_is_made_or_lost_no_tile_overflows_and_nobody_is_in_debt(game):
    for _, park in game:
        assert all_pieces(park) == all_pieces(game[0][1])
        assert max(map(len, park.piles)) <= 6
        assert min(park.savings) >= 0
    assert game[-1][1].winners()


def test_a_saved_position_loads_back_equal(game):
    for _, park in game[::9]:
        loaded = ruleskit.loads(ruleskit.dumps(park))
        assert (loaded, hash(loaded)) == (park, hash(park))


def test_each_move_can_be_played_from_its_notation(game):
    for (_, before), (move, after) in zip(game, game[1:], strict=False):  # noqa: RUF007
        assert ruleskit.play(before, str(move)) == after


@pytest.mark.slow
def test_moves_owners_and_scores_agree_with_the_oracle(game):
    for _, park in game[3:-1:13]:
        document = ParkDocument(park).position_data()
        ours = {str(move): after.pieces() for move, after in park.moves() if move.jump}
        assert ours == oracle.moves(document)
        assert park.owners() == oracle.owners(document["pieces"])
        assert park.scores() == {colour: oracle.score(document, colour) for colour in park.players}


def test_turning_the_board_turns_the_answers(game):
    def turn(cells):
        return {oracle.turned(cell, 1): value for cell, value in cells.items()}

    for _, park in game[5:-1:20]:
        document = ParkDocument(park).position_data()
        tiles = turn(dict(zip(oracle.AT, (tile for row in document["tiles"] for tile in row), strict=True)))
        document |= {
            "game": "trampoline",
            "tiles": [[tiles[cell] for cell in oracle.AT if cell[0] == row] for row in "abcde"],
            "pieces": turn(document["pieces"]),
            "queues": {int(point) % 6 + 1: queue for point, queue in document["queues"].items()},
            "referee": document["referee"] % 6 + 1,
        }
        other = ruleskit.loads(str(document))
        assert (other.owners(), other.scores()) == (turn(park.owners()), park.scores())
        ends = Counter((str(sorted(after.pieces().items())), after.savings) for _, after in other.moves())
        assert ends == Counter((str(sorted(turn(after.pieces()).items())), after.savings) for _, after in park.moves())


@pytest.mark.slow
def test_turns_deals_savings_and_the_ending_agree_with_the_oracle(game):
    document = ParkDocument(game[0][1]).position_data()
    for move, park in game[1:]:
        document = oracle.played(document, str(move))
        assert (ParkDocument(park).position_data(), park.winners()) == (document, oracle.ending(document))


def test_half_a_move_leads_on_to_just_the_legal_moves(game):
    def whole(position, begun):
        options = ruleskit.Game(position).continuations(begun)
        return [move for option in options for move in whole(position, option)] if options else [str(begun)]

    for _, park in game[6:-1:30]:
        found = [move for jump, _ in park.jumps() for move in whole(park, ruleskit.Move(jump))]
        assert sorted(found) == sorted(oracle.moves(ParkDocument(park).position_data()))
