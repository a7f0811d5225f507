"""The `guessed` list of a file that release 0.1 saved. It wrote values of its own for what was left out."""

from collections.abc import Iterable, Mapping, Sequence

from ruleskit.text.messages import clipped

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
