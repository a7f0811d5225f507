"""A bot that is named on the command line."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from ruleskit.engine.trampoline.bots import LEVELS
from ruleskit.referee.contests.bot_process import Faulted
from ruleskit.referee.contests.bouts import RANDOM, Bot
from ruleskit.referee.contests.own_bots import OwnBot
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.reading import words
from ruleskit.schemas.reading.source import read_file
from ruleskit.text.messages import Setting, any_of, say

from .screen import Screen

_OURS: dict[str, Bot] = {str(level): level for level in LEVELS} | {RANDOM: RANDOM}


def bot_named(screen: Screen, typed: str) -> Bot:
    """A file is loaded now, so that one which cannot even be loaded is refused, and plays no game."""
    if ours := _OURS.get(words.fold(typed)):
        return ours
    if not os.path.lexists(typed):
        raise refuse(say('"{text}" is no file, nor {choices}', text=typed, choices=any_of(_OURS)), about="BOT")
    with running(screen, typed, "BOT"):
        return typed


@contextmanager
def running(screen: Screen, file: str, about: Setting | str) -> Iterator[OwnBot]:
    """A fault within the block is told as the file's."""
    read_file(file)  # which says why, if it cannot be read
    try:
        with OwnBot(file, 0) as bot:
            yield bot
    except Faulted as fault:
        screen.trace(fault.trace)
        raise refuse(say("{file} cannot play: {what}", file=file, what=fault.what), about=about) from None
