"""A referee and puzzle maker for Panic Lab and Trampoline Park. The names in `__all__` are the public API."""

import os
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .engine.panic_lab.chase import Chase
    from .engine.panic_lab.ring import Ring
    from .engine.trampoline.notation import Move
    from .engine.trampoline.park import Park
    from .engine.trampoline.view import View
    from .engine.undecided import Undecided
    from .library.generating import Mark, Puzzle, generate
    from .library.positions import AmbiguousMove, Game, IllegalMove, bot_move, chase, load, loads, new, play, wins
    from .library.showing import dumps, picture
    from .library.solving import Answer, solve
    from .library.verifying import Verification, verify
    from .schemas.faults import InvalidInput

__version__ = "0.2.0"

# A clone without symbolic links has plain files here in their place. The folders are then found one level up.
if not os.path.isdir(os.path.join(__path__[0], "engine")):  # noqa: PTH112, PTH118 (pathlib is slow to import)
    __path__.append(os.path.dirname(__path__[0]))  # noqa: PTH120

__all__ = [
    "AmbiguousMove",
    "Answer",
    "Chase",
    "Game",
    "IllegalMove",
    "InvalidInput",
    "Mark",
    "Move",
    "Park",
    "Puzzle",
    "Ring",
    "Undecided",
    "Verification",
    "View",
    "__version__",
    "bot_move",
    "chase",
    "dumps",
    "generate",
    "load",
    "loads",
    "new",
    "picture",
    "play",
    "solve",
    "verify",
    "wins",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        # On first use, so that `ruleskit --help` loads no game.
        if name not in __all__:
            raise AttributeError(f"module 'ruleskit' has no attribute {name!r}")
        globals()[name] = getattr(import_module(".library.names", __name__), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return __all__
