"""A bot that is named on the command line."""

import os

from ruleskit.engine.trampoline.bots import LEVELS
from ruleskit.referee.contests.bouts import RANDOM, Bot, own_bot
from ruleskit.referee.contests.own_bots import Faulted
from ruleskit.schemas.faults import InvalidInput, refuse
from ruleskit.schemas.reading import words
from ruleskit.schemas.reading.source import read_file
from ruleskit.text.messages import Setting, any_of, say

from .screen import Screen

_OURS: dict[str, Bot] = {str(level): level for level in LEVELS} | {RANDOM: RANDOM}


def bot_named(screen: Screen, typed: str, place: int) -> Bot:
    if ours := _OURS.get(words.fold(typed)):
        return ours
    if not os.path.lexists(typed):
        raise refuse(say('"{text}" is no file, nor {choices}', text=typed, choices=any_of(_OURS)), about="BOT")
    load(screen, typed, place, "BOT")
    return typed


def load(screen: Screen, file: str, place: int, about: Setting | str) -> None:
    """Loads a bot now, so that one which cannot even be loaded is refused, and plays no game."""
    read_file(file)  # which says why, if it cannot be read
    try:
        own_bot(file, place).begin(0)
    except Faulted as fault:
        raise cannot_play(screen, file, fault, about) from None


def cannot_play(screen: Screen, file: str, fault: Faulted, about: Setting | str) -> InvalidInput:
    screen.trace(fault.trace)
    return refuse(say("{file} cannot play: {what}", file=file, what=fault.what), about=about)
