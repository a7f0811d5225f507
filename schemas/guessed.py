"""The `guessed` list of a file that release 0.1 saved. It wrote values of its own for what was left out."""

from collections.abc import Iterable, Mapping, Sequence

from ruleskit.engine.trampoline.rules import Rules
from ruleskit.text.messages import clipped

from .document import Json, rulings_of
from .reading import words

Parts = Mapping[str, Sequence[str]]  # for each key that may be listed: the labs, cells or colours that it may be about


def read_entry(text: str, every: Parts) -> str:
    """One item of the list, in canonical words: `tiles` for all of them, or else `tiles a1 b2`."""
    name, *parts = (words.match(text, every) or clipped(text, 200)).split() or [""]
    name = words.choose(name, every)
    return " ".join([name, *(words.choose(part, every[name]) for part in parts)])


def is_listed(entries: Iterable[str | None], name: str, part: str = "") -> bool:
    listed = (entry.split() for entry in entries if entry)
    return any(key == name and (not parts or part in parts) for key, *parts in listed)


def park_without_guesses(data: Json, guessed: Sequence[str]) -> Json:
    """What is listed as guessed was left out, unless it has been changed since. Savings were counted from 0."""
    own, ours = rulings_of(data.get("rulings", {})), Rules().rulings()
    given: Json = data | {
        "rulings": {name: own[name] for name in own if own[name] != ours[name] or not is_listed(guessed, name)}
    }
    if is_listed(guessed, "stacks") and not any(data.get("stacks", {}).values()):
        given = {key: value for key, value in given.items() if key != "stacks" and (key != "queues" or value)}
    for player in given.get("players", ()):
        if "savings" in player and is_listed(guessed, "savings", player["colour"]):
            player["saved_at_least"] = player.pop("savings")
    return given


def black_without_guesses(data: Json) -> dict[str, str]:
    """Clockwise under `guessed` was left out. Anything else has been changed since."""
    black, guessed = rulings_of({"black": data.get("black") or {}})["black"], data.get("guessed") or ()
    return {
        lab: way for lab, way in black.items() if way and (way != "clockwise" or not is_listed(guessed, "black", lab))
    }
