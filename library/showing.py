"""Anything of ours as a picture, or as a file's text."""

from typing import TYPE_CHECKING

from ruleskit.engine.panic_lab.chase import Chase
from ruleskit.engine.panic_lab.ring import Ring
from ruleskit.engine.trampoline import game as engine
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.view import View
from ruleskit.pictures.scenes import ParkScene, RingScene, Scene
from ruleskit.schemas.writing import as_yaml
from ruleskit.text.messages import any_of

from .arguments import language_of, wrong_type
from .generating import Puzzle
from .positions import EitherWay, Game, document_of
from .solving import Answer

if TYPE_CHECKING:
    from ruleskit.pictures.files import Drawing


def dumps(position: Ring | Park | Game | Puzzle) -> str:
    """YAML that leaves out what was left out. A position loads back equal; a game becomes its start and its moves."""
    return as_yaml(position._document if isinstance(position, Puzzle) else document_of(position))


def picture(thing: Ring | Park | Game | View | Chase | Answer | Puzzle, *, lang: str = "en") -> "Drawing":
    """A drawing that a notebook shows, and that `save` writes as SVG or PNG. A game's shows its last move."""
    from ruleskit.pictures.files import Drawing  # drawing is slow to import

    return Drawing(_scene(thing), language_of(lang))


def _scene(thing: object) -> Scene:
    match thing:
        case Answer() | Puzzle():
            return thing._scene
        case Ring():
            return RingScene(thing)
        case EitherWay():
            return RingScene(thing.ring, ends=[thing.card] if thing.card else [])
        case Chase():
            return RingScene(thing.ring, thing)
        case View():
            return ParkScene.seen_from(thing)
        case Park():
            return ParkScene(thing, outlined=thing.winning_cells())
        case engine.Game():
            played = thing.turns[-1][:2] if thing.turns else None
            return ParkScene(thing.position, played=played, outlined=thing.position.winning_cells())
    raise wrong_type(thing, any_of(["Ring", "Park", "Game", "View", "Chase", "Answer", "Puzzle"]))


# So that they show themselves in a notebook, though the engine knows no pictures.
for _kind in (Ring, Chase, Park, View, Game, Answer, Puzzle):
    _kind._repr_svg_ = lambda self: picture(self, lang=getattr(self, "_lang", "en"))._repr_svg_()  # type: ignore[union-attr]
