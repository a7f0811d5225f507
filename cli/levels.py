"""The bots' `--level`. It is apart from `Call`, so that other commands load no bot."""

from ruleskit.engine.trampoline import bots

from .call import Call


def bots_level(call: Call) -> int:
    return call.whole("level", min(bots.LEVELS), max(bots.LEVELS)) or bots.DEFAULT_LEVEL
