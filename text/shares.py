"""Shares and their intervals, as percentages."""

from .messages import Digits, Message, say, wordless


def percent(share: float, decimals: int = 1) -> Message:
    return say("{percent}%", percent=Digits(f"{100 * share:.{decimals}f}"))


def interval(low: float, high: float) -> Message:
    return say("{low} to {high}", low=percent(low), high=percent(high))


INTERVAL = say("{confidence} interval", confidence=percent(0.95, 0))


def with_interval(share: float, low: float, high: float) -> Message:
    return wordless("{share} ({interval})", share=percent(share), interval=interval(low, high))
