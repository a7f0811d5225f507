"""The readers of one document's phrases."""

from ruleskit.engine.trampoline.board import BLANK_TILES, Board
from ruleskit.engine.trampoline.geometry import CELLS, POINTS
from ruleskit.engine.trampoline.rules import RULINGS
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.guessed import read_entry
from ruleskit.schemas.reading import words
from ruleskit.schemas.reading.canonical import Readers
from ruleskit.text.messages import say
from ruleskit.text.words import COLOURS

from . import moves, phrases
from .layout import Layout

_GUESSED = {"tiles": CELLS, "stacks": (), "savings": list(COLOURS)} | dict.fromkeys(RULINGS, ())


class ParkReaders(Readers):
    def __init__(self, layout: Layout | None = None) -> None:
        self._layout = layout = layout or Layout(Board(BLANK_TILES))
        super().__init__(
            {
                "colour": phrases.read_colour,
                "piece": phrases.read_piece,
                "tile": phrases.read_tile,
                "point": phrases.read_point,
                "jumper": phrases.read_jumper,
                "layout": phrases.read_layout,
                "cell": lambda text: CELLS[phrases.read_cell(text, layout)],
                "placed-cell": self._placed_cell,
                "coordinate": lambda text: words.choose(text, CELLS),
                "move": self._move,
                "called-move": lambda text: moves.read_move(text, layout),
                "recorded-move": self._recorded_move,
                "guess": lambda text: read_entry(text, _GUESSED),
            },
            {"piece": phrases.split_pieces, "recorded-move": moves.split_moves, "player": phrases.split_players},
            {"player": phrases.bare_player, "reach": phrases.named_reach},
        )
        self._moves, self._is_misnumbered = 0, False

    def _placed_cell(self, text: str) -> str:
        cell = phrases.read_cell(text, self._layout)
        if words.squash(text) not in CELLS and (tile := self._layout.unplaced_among([cell]).get(cell)):
            raise refuse(say("it is not given where {tile} lies; name the cell", tile=tile))
        return CELLS[cell]

    def _move(self, text: str) -> moves.Typed:
        """Reads a move in a claim about a result."""
        typed = moves.read_move(text, self._layout)
        if typed.piece:
            raise refuse(say("a result gives a jump by its point and place, as in {example}", example="2.1-b2"))
        return typed

    def _recorded_move(self, text: str) -> moves.Typed:
        number, rest = moves.numbered(text)
        # A record may start in the middle of a game, at a number that cannot be a jump point.
        self._moves = number if number and not self._moves and number not in POINTS else self._moves + 1
        if number not in (None, self._moves) and not self._is_misnumbered:
            self._is_misnumbered = True
            facts = {"n": self._moves, "number": number, "jump": "2.1-b2"}
            raise refuse(
                say("this is move {n}, but it is numbered {number}; a jump such as {jump} has no space in it", **facts)
            )
        return moves.read_unnumbered(rest, self._layout)
