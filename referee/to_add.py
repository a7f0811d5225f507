"""What to add to a file so that it settles an open answer, with a line that fits that file."""

from collections.abc import Collection, Iterable

from ruleskit.engine.panic_lab.ring import Ring
from ruleskit.engine.trampoline.board import SAMPLE_TILES
from ruleskit.engine.trampoline.geometry import CELLS
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.setup import COLOURS
from ruleskit.engine.trampoline.standing import standing
from ruleskit.text import left_out
from ruleskit.text.messages import Message

from .report import Advice, Section, Verdict


def to_settle(position: Park | Ring, missing: Collection[str]) -> Section:
    return [Advice(left_out.to_add(missing)), *_lines(position, missing)] if missing else []


def unanswered(what: Message, position: Park | Ring, missing: Collection[str]) -> Section:
    """Says what to add, for a job that cannot begin without these facts."""
    return [Verdict(left_out.needed(what, missing), "doubt"), Advice(left_out.AS_IN), *_lines(position, missing)]


def _lines(position: Park | Ring, missing: Collection[str]) -> list[Advice]:
    if isinstance(position, Ring):
        return [Advice(_black(position), depth=1)]
    lines = {"players": _players, "savings": _savings, "stacks": _stacks, "tiles": _tiles}
    said = [fact for fact in sorted(missing) if fact != "players" or "savings" not in missing]  # one line has both
    return [Advice(lines[fact](position), depth=1) for fact in said]


def _braced(items: Iterable[str]) -> str:
    return "{" + ", ".join(items) + "}"


def _black(ring: Ring) -> str:
    ways = (f"{lab}: {ring.ways.get(lab, 'anticlockwise')}" for lab in ring.labs)
    return f"black: {_braced(ways) if ring.ways else 'anticlockwise'}"


def _seated(park: Park) -> list[str]:
    """The players, or else two colours, with those that the answer turns on first."""
    now = standing(park)
    likeliest = dict.fromkeys([*now.lead.among, *park.colours(), *COLOURS])
    return list(park.players) or list(likeliest)[:2]


def _players(park: Park) -> str:
    return f"players: [{', '.join(_seated(park))}]"


def _savings(park: Park) -> str:
    saved = dict(zip(park.players, park.savings, strict=False))
    seats = (_braced([f"colour: {colour}", f"savings: {saved.get(colour, 0)}"]) for colour in _seated(park))
    return f"players: [{', '.join(seats)}]"


def _stacks(park: Park) -> str:
    return f"stacks: {{{_seated(park)[0]}: [4, 2]}}"


def _tiles(park: Park) -> str:
    """The cells that matter most: those of tiles that were only named, or else blank ones that are owned."""
    board = park.board
    named = board.unplaced_tiles()
    blank = sorted(board.blank, key=lambda cell: (park.piles[cell].owner not in park.contenders(), cell))
    spare = [tile for tile in SAMPLE_TILES if tile not in board.tiles]
    examples = named or dict(zip(blank[:2], spare, strict=False))
    laid = [f"{CELLS[cell]}: {tile}" for cell, tile in examples.items()]
    return f"tiles: {_braced(laid if named else [*laid, '…'])}"
