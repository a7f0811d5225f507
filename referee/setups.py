"""A new game of either kind, from a seed."""

import secrets
from dataclasses import replace
from random import Random
from string import ascii_uppercase

from ruleskit.engine.panic_lab.setup import shuffled_ring
from ruleskit.engine.trampoline.setup import new_game
from ruleskit.schemas.document import Defaults
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.trampoline.document import ParkDocument


def seed_or_new(seed: int | None) -> int:
    """A new one is short enough to copy from a sheet's footer."""
    return secrets.randbelow(1_000_000) if seed is None else seed


def set_up(game: str, players: int | None, seed: int | None, defaults: Defaults) -> AnyDocument:
    """A shuffled game. By default a ring has no players, and a park has two."""
    rng = Random(seed)
    if game == "panic-lab":
        return RingDocument(shuffled_ring(rng, defaults.ring_box()), tuple(ascii_uppercase[: players or 0]))
    return ParkDocument(new_game(rng, defaults.box(players or 2), players or 2))


def with_its_source(game: str, players: int | None, seed: int, defaults: Defaults) -> AnyDocument:
    """A shuffled game that says how to make it again."""
    source = f"ruleskit new {game} --seed {seed}" + (f" --players {players}" if players else "")
    return replace(set_up(game, players, seed, defaults), source=source)
