"""A language with no notation, for pages and children's sheets: it names pieces and tiles."""

from ruleskit.engine.trampoline.geometry import CELLS, CENTRE
from ruleskit.engine.trampoline.notation import Jump, Move
from ruleskit.engine.trampoline.park import Park

from .language import Translation
from .messages import Either, say
from .trampoline import names


class InWords(Translation):
    """A move is told as in this park. A blank tile goes by the number that the board shows on it."""

    def __init__(self, language: Translation, park: Park | None = None) -> None:
        super().__init__(language.code)
        self._park = park

    def chosen(self, fact: object) -> object:
        match fact, self._park:
            case Either(_, in_words), _:
                return self.chosen(in_words)
            case names.Cell(cell), _ if cell == CENTRE:
                return say("the centre")
            case names.Cell(cell), Park() as park if cell in range(len(CELLS)) and cell not in park.board.blank:
                return names.tile(park.board.tiles[cell])
            case names.Cell(cell), _:
                return say("tile {n}", n=cell + 1)
            case Jump() as jump, Park() as park:
                return names.move(park, Move(jump))
            case Move() as move, Park() as park:
                return names.move(park, move)
        return fact
