"""Random games under random house rules, against the oracle."""

from random import Random

import oracle
import pytest

import ruleskit
from ruleskit.engine.panic_lab import setup as panic_lab
from ruleskit.engine.panic_lab.chase import chase
from ruleskit.engine.panic_lab.match import Match, Round
from ruleskit.engine.panic_lab.rules import Rules as RingRules
from ruleskit.engine.trampoline import bots
from ruleskit.engine.trampoline.board import SAMPLE_TILES, WHITE
from ruleskit.engine.trampoline.rules import READINGS, Rules
from ruleskit.engine.trampoline.setup import STACKS, Box, new_game, random_game
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.trampoline.document import ParkDocument

RANGES = {"energy": (1, 12), "absorbed": (0, 8), "centre_loss": (0, 5), "capacity": (2, 8), "to_win": (2, 4)}
RANGES |= dict.fromkeys(("centre_points", "paired_points", "lone_points"), (0, 20))
# Six tiles of each colour, so that more than three can win.
THREE_COLOURS = tuple(
    tile if tile == WHITE else tile._replace(colour=("red", "green", "blue")[cell % 3])
    for cell, tile in enumerate(SAMPLE_TILES)
)


def played(seed):
    rng = Random(seed)
    numbers = {name: rng.randint(*span) for name, span in RANGES.items() if rng.random() < 0.7}
    rules = Rules(**{name: rng.choice(each) for name, each in READINGS.items()}, **numbers)
    short = tuple((colour, weights[::3]) for colour, weights in STACKS)
    start = new_game(rng, Box(THREE_COLOURS if rules.to_win > 3 else SAMPLE_TILES, rules, short), 2 + seed % 3)
    return [(None, start), *random_game(rng, start)]


@pytest.fixture(params=range(24), scope="module")
def game(request):
    return played(request.param)


def test_every_turn_and_the_ending(game):
    document = ParkDocument(game[0][1]).position_data()
    for move, park in game[1:]:
        document = oracle.played(document, str(move))
        assert (ParkDocument(park).position_data(), park.winners()) == (document, oracle.ending(document))
    assert park.scores() == {colour: oracle.score(document, colour) for colour in park.players}
    assert ruleskit.loads(ruleskit.dumps(park)) == park


def test_every_legal_move(game):
    for _, park in game[2:-1:9]:
        ours = {str(move): after.pieces() for move, after in park.moves() if move.jump}
        assert ours == oracle.moves(ParkDocument(park).position_data())


def with_two_waiting(park, rng):
    queues, waiting = [()] * 6, list(park.round.waiting())
    for point, _, piece in rng.sample(waiting, min(2, len(waiting))):
        queues[point - 1] += (piece,)
    stacks = ((park.mover, (3,)),) * rng.randrange(2)
    return park._replace(round=park.round._replace(queues=tuple(queues), stacks=stacks))


@pytest.mark.parametrize("first", range(0, 48, 12))
@pytest.mark.slow
def test_pruning_loses_no_win(first):
    found = {1: 0, 2: 0}
    for seed in range(first, first + 12):
        for _, park in played(seed)[-2:-9:-3]:
            for turns, posed in ((1, park), (2, with_two_waiting(park, Random(seed)))):
                plain = [] if posed.over() else oracle.wins(posed, turns)
                assert sorted(map(str, ruleskit.wins(posed, turns))) == plain
                found[turns] += bool(plain)
    assert all(found.values())


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.slow
def test_a_bot_plays_by_them(game, level):
    position = game[len(game) // 2 - 1][1]
    move = bots.choose(ruleskit.Game(position).view(), level, Random(1))
    assert str(move) in (oracle.moves(ParkDocument(position).position_data()) or ["pass"])


@pytest.mark.parametrize("seed", range(24))
def test_chases_and_tokens(seed):
    rng = Random(seed)
    rules = RingRules(1 + seed % 12, rng.randint(1, 15), rng.randint(0, 5))
    ring = panic_lab.shuffled_ring(rng, panic_lab.Box(rules=rules))
    document = RingDocument(ring).position_data() | {"players": ["A", "B", "C"], "rounds": []}
    match = Match(ring, document["players"])
    for roll in rng.sample(ring.rolls(), 48):
        card, mutations = oracle.chase(document, str(roll))
        assert chase(ring, roll).card == card and (not card or chase(ring, roll).mutations == mutations)
        if card and not match.winners:
            touches = {name: rng.choice((card, card, card, 1)) for name in rng.sample("ABC", 2)}
            match.play(Round(roll, touches))
            document["rounds"].append({"dice": str(roll), "touches": touches})
            assert (match.tokens, match.winners) == oracle.tokens(document)
