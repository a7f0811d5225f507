"""What is shuffled: seeds, and new games."""

import secrets
from dataclasses import replace

from ruleskit.referee.setups import set_up
from ruleskit.schemas.document import Defaults
from ruleskit.schemas.files import AnyDocument


def seed_or_new(seed: int | None) -> int:
    """A new one is short enough to copy from a sheet's footer."""
    return secrets.randbelow(1_000_000) if seed is None else seed


def new_game(game: str, players: int | None, seed: int, defaults: Defaults) -> AnyDocument:
    source = f"ruleskit new {game} --seed {seed}" + (f" --players {players}" if players else "")
    return replace(set_up(game, players, seed, defaults), source=source)
