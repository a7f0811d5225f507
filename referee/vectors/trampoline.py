"""The cases of Trampoline Park's vectors."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice
from random import Random

from ruleskit.engine.trampoline.building import Builder
from ruleskit.engine.trampoline.geometry import CELLS, NEIGHBOURS, POINTS, REACHES
from ruleskit.engine.trampoline.notation import PASS, Jump, Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.referee import Foul, judge, play
from ruleskit.engine.trampoline.rules import READINGS
from ruleskit.engine.trampoline.setup import Box, new_game, random_game
from ruleskit.engine.trampoline.strikes import Strike, strikes
from ruleskit.schemas.document import Check, Json
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.questions import Survey, TryMove

from . import Case

_MOST_LISTED = 40  # outcomes of one jump, to keep a line short


def cases(box: Box, fixed: Iterable[str]) -> dict[str, Case]:
    """Our readings, or those `fixed` by the user; one case tries the others that are left open."""

    def other_readings(rng: Random) -> ParkDocument | None:
        drawn: Json = {
            name: rng.choice(readings) for name, readings in (READINGS | {"reach": tuple(REACHES.values())}).items()
        }
        return _jump(
            _throws, box._replace(rules=box.rules._replace(**{name: drawn[name] for name in drawn.keys() - fixed})), rng
        )

    made: dict[str, Callable[[Box, Random], ParkDocument | None]] = {
        "position": lambda box, rng: _asking(_in_play(box, rng)),
        "jump": partial(_jump, lambda park, told: True),
        "throw": partial(_jump, _throws),
        "group": partial(
            _jump, lambda park, told: len(told[0].thrown) > len({piece.colour for piece in told[0].thrown})
        ),
        "centre": partial(_jump, lambda park, told: len(told) > 1 and bool(told[1].thrown)),
        "centre spares its colour": partial(
            _jump, lambda park, told: len(told) > 1 and told[1].striker[0].colour in told[1].pile.weights
        ),
        "full tiles": partial(
            _jump,
            lambda park, told: (
                _throws(park, told)
                and any(len(park.piles[cell]) == box.rules.capacity for cell in NEIGHBOURS[told[0].cell])
            ),
        ),
        "pass": _pass,
        **{
            f"illegal: {rule}": partial(_illegal, rule)
            for rule in ("game-over", "no-piece", "reach", "own-colour", "full", "energy", "throw", "must-jump")
        },
        "game": _game,
        "ambiguous move": _ambiguous,
        "triple": _triple,
        "two triples at once": _two_triples,
        "blocked ending": _blocked,
        **{f"decided by {how}": partial(_ending, how) for how in ("points", "tiles", "savings", "shared")},
    }
    return {name: partial(make, box) for name, make in made.items()} | {"other readings": other_readings}


def _asking(park: Park, call: Move | None = None, moves: tuple[Move, ...] = ()) -> ParkDocument:
    return ParkDocument(park, moves, checks=(Check(TryMove(call) if call else Survey(), {}),))


def _new(box: Box, rng: Random) -> Park:
    return new_game(rng, box, rng.randint(2, min(4, len(box.stacks))))


def _played(box: Box, rng: Random) -> tuple[Park, list[tuple[Move, Park]]]:
    start = _new(box, rng)
    return start, list(random_game(rng, start))


def _finished(box: Box, rng: Random) -> Park:
    start, played = _played(box, rng)
    return played[-1][1] if played else start


def _in_play(box: Box, rng: Random) -> Park:
    park = _new(box, rng)
    length = rng.randrange(1 + sum(len(weights) for _, weights in box.stacks))
    for _, after in islice(random_game(rng, park), length):
        park = park if after.over() else after
    return park


def _throws(park: Park, told: tuple[Strike, ...]) -> bool:
    return bool(told[0].thrown)


def _jump(wanted: Callable[[Park, tuple[Strike, ...]], bool], box: Box, rng: Random) -> ParkDocument | None:
    park = _in_play(box, rng)
    jumps = list(park.jumps())
    for jump, price in rng.sample(jumps, len(jumps)):
        moves = [move for move, _ in islice(park.outcomes([(jump, price)]), _MOST_LISTED + 1)]
        if len(moves) <= _MOST_LISTED and any(wanted(park, strikes(park, move)) for move in moves):
            return _asking(park, Move(jump))
    return None


def _illegal(rule: str, box: Box, rng: Random) -> ParkDocument | None:
    park = _finished(box, rng) if rule == "game-over" else _in_play(box, rng)
    calls = [Move(Jump(point, place, cell)) for point in POINTS for place in (1, 2, 3) for cell in range(len(CELLS))]
    # Half a throw, or one onto the tile that it leaves.
    for move, _ in islice(park.moves(), 200 if rule == "throw" else 0):
        if move.jump and move.throw:
            calls.append(Move(move.jump, move.throw[1:] or (move.throw[0]._replace(cell=move.jump.cell),)))
    rng.shuffle(calls)
    fouls = (verdict for call in (*calls, PASS) if isinstance(verdict := judge(park, call), Foul))
    return next((_asking(park, foul.call) for foul in fouls if foul.rule == rule), None)


def _game(box: Box, rng: Random) -> ParkDocument:
    start, played = _played(box, rng)
    return _asking(start, moves=tuple(move for move, _ in played))


def _ambiguous(box: Box, rng: Random) -> ParkDocument | None:
    match _jump(_throws, box, rng):
        case ParkDocument(park, checks=(Check(TryMove(call)),)) if isinstance(play(park, call), Foul):
            return _asking(park, moves=(call,))
    return None


def _triple(box: Box, rng: Random) -> ParkDocument | None:
    _, played = _played(box, rng)
    if len(played) > 1 and played[-1][1].with_triple():
        return _asking(played[-2][1], played[-1][0])
    return None


def _two_triples(box: Box, rng: Random) -> ParkDocument | None:
    """One jump takes a tile for one player, and throws another's piece onto the tile that they lack."""
    table = Builder(rng, box, min(3, len(box.stacks)))
    jump = table.jump_onto(range(len(CELLS)), 1)
    lander, thrown = rng.sample(table.players, 2)
    table.queues[jump.point - 1][0] = table.of_colour(lander)
    table.put(jump.cell, table.of_colour(thrown))
    for colour, last in ((lander, jump.cell), (thrown, rng.choice(NEIGHBOURS[jump.cell]))):
        for cell in rng.choice(table.board.triples_of[last] or [()]):
            if cell != last:
                table.put(cell, table.of_colour(colour))
    table.savings[0] = 4
    park = table.park()
    both = (move for move, after in park.moves() if {lander, thrown} <= set(after.triples()))
    return next((_asking(park, moves=(move,)) for move in both), None)


def _walled_in(box: Box, rng: Random) -> Builder:
    """One waiting piece, whose colour is on every tile in its reach."""
    table, point = Builder(rng, box), rng.choice(POINTS)
    table.line_up(point, 1)
    for cell in table.board.distances[point]:
        table.put(cell, table.of_colour(table.queues[point - 1][0].colour))
        table.put_strangers(cell, 1)
    return table


def _blocked(box: Box, rng: Random) -> ParkDocument | None:
    park = _walled_in(box, rng).park()
    return None if park.with_triple() else _asking(park)


def _pass(box: Box, rng: Random) -> ParkDocument | None:
    table = _walled_in(box, rng)
    last = table.take()
    park = table.park()
    park = park._replace(round=park.round._replace(stacks=((last.colour, (last.weight,)),)))
    return None if park.over() else _asking(park, PASS)


def _ending(decided_by: str, box: Box, rng: Random) -> ParkDocument | None:
    table = Builder(rng, box)
    for cell in rng.choices(range(len(CELLS)), k=10):
        table.put(cell, table.of_colour(rng.choice(table.players)))
    table.savings = [rng.randrange(3), rng.randrange(3)]
    park = table.park()
    return _asking(park) if park.leaders()[1] == decided_by else None
