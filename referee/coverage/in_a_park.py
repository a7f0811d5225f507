"""For each rule of Trampoline Park, small examples that turn on it, the simplest first."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import chain, product

from ruleskit.engine.trampoline.board import Board
from ruleskit.engine.trampoline.geometry import CENTRE, NEIGHBOURS, POINTS
from ruleskit.engine.trampoline.jumps import Cost, cost
from ruleskit.engine.trampoline.notation import Jump, Landing, Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.pieces import Piece, Pieces
from ruleskit.engine.trampoline.rounds import Round
from ruleskit.engine.trampoline.setup import WEIGHTS
from ruleskit.referee.trampoline.judge import try_move
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.questions import DoSums, ParkQuestion, Survey, TryMove

Candidate = tuple[ParkDocument, ParkQuestion, tuple[str, ...]]  # with the keys of the result that are claimed

_HEAVIEST = 20  # that a file may give
_PLAYERS = ("black", "green")
_STILL_TO_COME = (("black", (2,)),)  # so that a jump does not also end the game
_BLACK, _GREEN = Piece("black", 2), Piece("green", 2)


def _set_out(
    board: Board,
    piles: Mapping[int, Iterable[Piece]],
    queue: Pieces = (),
    savings: tuple[int, int] = (0, 0),
    point: int = 1,
) -> Park:
    queues = tuple(queue if each == point else () for each in POINTS)
    park = Park(
        board, round=Round(queues, _STILL_TO_COME if queue else ()), players=_PLAYERS, savings=savings, names=("", "")
    )
    for cell, pieces in piles.items():
        park = park.with_pile(cell, pieces)
    return park


def _jumps(board: Board, ahead: int = 0, onto: Iterable[int] | None = None) -> list[tuple[int, Cost]]:
    """A cell and a price for each energy, from point 1: with the box's own weights first, and as near as can be."""
    reach = board.distances[1]
    cells = [cell for cell in reach if onto is None or cell in onto]
    by_energy: dict[int, tuple[int, Cost]] = {}
    for cell, weight in chain(product(cells, WEIGHTS), product(cells, range(max(WEIGHTS), _HEAVIEST + 1))):
        price = cost(board.rules, weight, reach[cell], ahead, 0)
        by_energy.setdefault(price.energy, (cell, price))
    return list(by_energy.values())


def _sums(board: Board, keys: tuple[str, ...], ahead: int = 0, onto: Pieces = ()) -> Iterator[Candidate]:
    document = ParkDocument(Park(board, round=Round(known=False)))
    for _, price in _jumps(board, ahead) if len(onto) < board.rules.capacity else ():
        yield document, DoSums(price.weight, price.distance, ahead, onto, price.lacking), keys


def _jump(board: Board, piles: Mapping[int, Iterable[Piece]], call: Move, price: Cost) -> Iterator[Candidate]:
    """An example of this jump, if it is legal."""
    assert call.jump
    park = _set_out(board, piles, (Piece("black", price.weight),), (price.lacking, 0), call.jump.point)
    if try_move(park, call).yes:
        yield ParkDocument(park), TryMove(call), ("legal", "outcomes")


def _thrown_groups(board: Board) -> Iterator[Candidate]:
    for cell, price in _jumps(board):
        yield from _jump(board, {cell: [Piece("blue", 2)] * 2}, Move(Jump(1, 1, cell)), price)


def _transfers(board: Board) -> Iterator[Candidate]:
    """The piece that is thrown weighs less than the force, so that the two cannot be mistaken for each other."""
    for cell, price in _jumps(board, onto=NEIGHBOURS[CENTRE]):
        thrown = Piece("blue", min(max(price.force - 1, min(WEIGHTS)), _HEAVIEST))
        landing = Landing("blue", thrown.weight if board.rules.groups == "apart" else 0, CENTRE)
        yield from _jump(board, {cell: [thrown], CENTRE: [_GREEN]}, Move(Jump(1, 1, cell), (landing,)), price)


def _full_tiles(board: Board) -> Iterator[Candidate]:
    """The last piece that fits has just landed: a tile full from the start would be impossible with less room."""
    cell, price = _jumps(board)[0]
    heavy = [Piece("blue", weight) for weight in WEIGHTS[::-1][: board.rules.capacity - 1]]
    park, move = _set_out(board, {cell: heavy}, (_BLACK, _GREEN), (price.lacking,) * 2), Move(Jump(1, 1, cell))
    yield ParkDocument(park, (move,)), TryMove(move), ("legal", "at", "rule")


def _reach(board: Board) -> Iterator[Candidate]:
    dearest = cost(board.rules, _BLACK.weight, max(board.distances[1].values()), 0, 0)
    yield ParkDocument(_set_out(board, {}, (_BLACK,), (dearest.lacking, 0))), Survey(), ("jumps",)


def _matching_tiles(board: Board) -> Iterator[Candidate]:
    for family, point in product(board.families.values(), POINTS):
        for cell in (cell for cell in family if cell in board.distances[point]):
            owned = [other for other in family if other != cell][: board.rules.to_win - 1]
            price = cost(board.rules, _BLACK.weight, board.distances[point][cell], 0, 0)
            yield from _jump(board, dict.fromkeys(owned, (_BLACK,)), Move(Jump(point, 1, cell)), price)


def _scores(board: Board, owned: Callable[[Board], Iterable[Iterable[int]]]) -> Iterator[Candidate]:
    for cells in owned(board):
        yield ParkDocument(_set_out(board, dict.fromkeys(cells, (_BLACK,)))), Survey(), ("scores",)


CANDIDATES: dict[str, Callable[[Board], Iterator[Candidate]]] = {
    "energy": partial(_sums, keys=("energy", "savings")),
    "absorbed": partial(_sums, keys=("energy", "force")),
    "queue_force": partial(_sums, keys=("energy", "force"), ahead=1),
    "throws": partial(_sums, keys=("force", "thrown"), onto=(Piece("blue", 2), Piece("red", 3))),
    "groups": _thrown_groups,
    "centre_loss": _transfers,
    "transfer": _transfers,
    "capacity": _full_tiles,
    "reach": _reach,
    "to_win": _matching_tiles,
    "centre_points": partial(_scores, owned=lambda board: [[CENTRE]]),
    "paired_points": partial(_scores, owned=lambda board: (family[:2] for family in board.families.values())),
    "lone_points": partial(_scores, owned=lambda board: [[0]]),
}
