"""Positions that are close to a triple, as raw material for `win` puzzles.

Each lays out one way to gain a tile, and leaves it to the search to say whether that works, and alone.
"""

from random import Random

from ruleskit.engine.trampoline.building import Builder, DeadEnd
from ruleskit.engine.trampoline.geometry import CENTRE, NEIGHBOURS, POINTS
from ruleskit.engine.trampoline.notation import Jump
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.setup import Box

_WAITING = {1: (3, 3), 2: (3, 4), 3: (3, 5), 4: (3, 5), 5: (3, 4)}  # the fewest and the most pieces
_SCATTERED = {1: (2, 5), 2: (4, 8), 3: (5, 10), 4: (5, 10), 5: (4, 9)}
_WITH_REPLIES = 0.1  # of the tries at level 5


def build(rng: Random, box: Box, level: int, theme: str | None, pattern: str) -> Park:
    table = Builder(rng, box)
    if not table.board.triples:
        raise DeadEnd
    missing, second, *held = rng.sample(rng.choice(table.board.triples), box.rules.to_win)
    if level == 4 and missing not in NEIGHBOURS[CENTRE]:
        raise DeadEnd  # the centre throws no farther
    for cell in held:
        table.put(cell, table.of_colour(table.players[0]))
    with_replies = level == 5 and (theme == "reply" or rng.random() < _WITH_REPLIES)
    by_own_piece = level <= 2 or (level == 5 and rng.random() < (0.8 if with_replies else 0.1))
    jump = _way_to_gain(table, missing, level, by_own_piece)
    table.scatter(rng.randint(*_SCATTERED[level]), but=[missing, second, *held, jump.cell, CENTRE])
    if with_replies:
        del table.queues[jump.point - 1][jump.place :]  # a cheap spare piece would be the other's defence
        _beyond_the_others_means(table, second)
        return table.park()

    table.put(second, table.of_colour(table.players[0]))
    if pattern == "modest" or (pattern and level == 2):
        _false_trail(table, missing, level, is_bold=pattern == "modest")
    points = [jump.point, *rng.sample(POINTS, 2)]
    for _ in range(rng.randint(*_WAITING[level]) - sum(map(len, table.queues))):
        table.line_up(rng.choice(points), 1)
    table.savings = [table.saved(2 if level == 1 else 4), rng.randrange(3)]
    table.savings[0] = max(table.savings[0], table.saved(1) + (pattern == "modest"))  # enough for the false trail
    table.savings[0] += table.saved(1) // 3 if level == 5 else 0  # and a little for a second turn
    if level == 5:
        table.starter = 1  # the second player of a round starts the next, and so moves twice
    return table.park()


def _way_to_gain(table: Builder, missing: int, level: int, by_own_piece: bool) -> Jump:
    rng, me, target = table.rng, table.players[0], missing
    table.put_strangers(missing, rng.randrange(2) + (level == 2), me, light=level == 2 and rng.random() < 0.5)
    if level == 4:
        target = rng.choice(NEIGHBOURS[CENTRE])
        table.put(CENTRE, table.of_colour(me))
        table.put_strangers(CENTRE, rng.randrange(2))
        table.put(target, table.take(lambda piece: piece.colour != me and piece.weight > table.piles[CENTRE][0].weight))
    elif not by_own_piece:
        # Throw one's own piece onto the tile, or another's off it.
        target = rng.choice(NEIGHBOURS[missing]) if rng.random() < 0.6 else missing
        table.put(target, table.of_colour(me))
        table.put_strangers(missing, target == missing)
    jump = table.jump_onto([target], rng.choice((1, 1, 2)))
    if by_own_piece:
        table.queues[jump.point - 1][jump.place - 1] = table.of_colour(me)
    return jump


def _false_trail(table: Builder, missing: int, level: int, *, is_bold: bool) -> None:
    """A jump that looks as good as the win: onto another triple's last tile, or onto a crowd beside this one's."""
    rng, me = table.rng, table.players[0]
    target = rng.choice(NEIGHBOURS[missing])
    if level == 2:
        held = rng.choice([cell for cell, pile in enumerate(table.piles) if pile and pile[0].colour == me])
        others = [cell for cell in rng.choice(table.board.triples_of[held] or table.board.triples) if cell != held]
        *also_held, target = rng.sample(others, table.box.rules.to_win - 1)
        for cell in also_held:
            table.put(cell, table.of_colour(me))
        table.put(target, table.take(lambda piece: piece.colour != me and piece.weight == table.heaviest))
    table.put_strangers(target, 2 if is_bold else 0, me, light=True)
    # A bold one has just the force for both of the light pieces.
    force = 2 * table.lightest if is_bold else rng.randint(1, table.lightest)
    reaches = ((point, reach[target]) for point, reach in table.board.distances.items() if target in reach)
    weights = {point: force + table.box.rules.absorbed - far for point, far in reaches if not table.queues[point - 1]}
    if not (points := [point for point, weight in weights.items() if table.lightest <= weight <= table.heaviest]):
        raise DeadEnd
    point = rng.choice(points)
    jumper = table.take(lambda piece: piece.weight == weights[point] and (piece.colour == me) == (level == 2))
    table.queues[point - 1].append(jumper)


def _beyond_the_others_means(table: Builder, last_tile: int) -> None:
    """The piece for the last tile waits behind heavy ones, where only the mover's savings can pay for it."""
    me = table.players[0]
    point = table.rng.choice([point for point in POINTS if last_tile in table.board.distances[point]] or POINTS)
    heavy = table.heaviest
    table.queues[point - 1] += [table.take(lambda piece: piece.weight == heavy) for _ in range(table.rng.randint(2, 3))]
    table.queues[point - 1].append(table.take(lambda piece: piece.colour == me and piece.weight >= heavy - 1))
    table.savings, table.starter = [table.saved(5) + 2, 0], 0
