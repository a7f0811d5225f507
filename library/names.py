"""Every public name. Any one of them loads them all, so that each thing can show itself in a notebook."""

from ruleskit.engine.panic_lab.chase import Chase
from ruleskit.engine.panic_lab.ring import Ring
from ruleskit.engine.trampoline.notation import Move
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.view import View
from ruleskit.engine.undecided import Undecided
from ruleskit.schemas.faults import InvalidInput

from .generating import Mark, Puzzle, generate
from .positions import AmbiguousMove, Game, IllegalMove, bot_move, chase, load, loads, new, play, wins
from .showing import dumps, picture
from .solving import Answer, solve
from .verifying import Verification, verify
