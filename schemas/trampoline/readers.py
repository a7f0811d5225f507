"""The readers of one document's phrases."""

from collections.abc import Sequence

from ruleskit.engine.trampoline.board import Tile
from ruleskit.engine.trampoline.geometry import CELLS, INDEX, POINTS
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.guessed import read_entry
from ruleskit.schemas.reading import words
from ruleskit.schemas.reading.canonical import Readers
from ruleskit.text.messages import say
from ruleskit.text.words import COLOURS

from . import moves, phrases
from .document import guessable


class ParkReaders(Readers):
    """`tiles` are those that a cell may be named by."""

    def __init__(self, tiles: Sequence[Tile]) -> None:
        super().__init__(
            {
                "colour": phrases.read_colour,
                "piece": phrases.read_piece,
                "tile": phrases.read_tile,
                "point": phrases.read_point,
                "cell": self._cell,
                "coordinate": lambda text: words.choose(text, CELLS),
                "move": self._move,
                "called-move": lambda text: moves.read_move(text, tiles),
                "recorded-move": self._recorded_move,
                "guess": lambda text: read_entry(text, guessable(list(COLOURS))),
            },
            {"piece": phrases.split_pieces, "recorded-move": moves.split_moves, "player": phrases.split_players},
            {"player": phrases.bare_player, "reach": phrases.named_reach},
        )
        self.by_name: set[int] = set()  # the cells that were given by their tiles' names
        self._tiles, self._moves, self._is_misnumbered = tiles, 0, False

    def _cell(self, text: str) -> str:
        cell = phrases.read_cell(text, self._tiles)
        if words.squash(text) not in INDEX:
            self.by_name.add(cell)
        return CELLS[cell]

    def _move(self, text: str) -> moves.Typed:
        """In a claim about a result."""
        typed = moves.read_move(text, self._tiles)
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
        return moves.read_unnumbered(rest, self._tiles)
