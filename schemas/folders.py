"""The files that a call names, and those in its folders that are ours."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from glob import glob
from pathlib import Path

from . import limits
from .document import GAMES, Defaults, Json
from .faults import Faults, InvalidInput
from .files import AnyDocument, read_each
from .panic_lab.phrases import is_near_a_card_word
from .reading import nodes, words
from .reading.schema import stored
from .reading.source import Source, read_file

SUFFIXES = (".yaml", ".yml", ".json", ".jsonl", ".txt")

_SHELL_EXPANDS = os.name != "nt"
_KEY = re.compile(r"""^(?:[{"' ]{0,3})([^\s#:"'-][^\n:"']{0,30})["']?:[ "']*([^\n#,"'}]{0,40})""", re.MULTILINE)
_COMMENT = re.compile("#.*")
_OUR_OWN_KEYS = ("ring", "deck", "black", "tiles", "pieces", "queues", "stacks", "rulings", "house_rules")
_A_LAB = ("lab", "lr", "ly", "lb")
_A_GAME, _OPENING = re.compile(rb"(?i)game\W+(panic|trampoline)"), 4096


@dataclass
class Files:
    """Reads files and folders, and keeps the names of the files that it passed over."""

    defaults: Defaults
    faults: Faults
    only_ours: bool = False  # a file that is named is passed over too, as one in a folder is
    passed_over: list[str] = field(default_factory=list)
    warnings: Faults = field(default_factory=Faults)  # those that no sound document took

    def documents(self, patterns: Iterable[str]) -> Iterator[AnyDocument]:
        """The sound ones."""
        for name, is_named in _files(patterns):
            if source := self._source(name, is_ours=is_named and not self.only_ours):
                yield from read_each(source, self.defaults, self.faults)
                self.warnings += source.take_warnings()

    def _source(self, name: str, *, is_ours: bool) -> Source | None:
        try:
            source = read_file(name)
        except InvalidInput as invalid:
            if is_ours or _may_name_a_game(name):
                self.faults.add(invalid.errors)
                return None
        else:
            if is_ours or _looks_like_ours(source):
                return source
        self.passed_over.append(name)
        return None


def passed_over_data(names: list[str]) -> Json:
    """A key of the result, which is left out if there are none."""
    return {"passed_over": names} if names else {}


def _files(patterns: Iterable[str]) -> Iterator[tuple[str, bool]]:
    """Each name, and whether it was given by itself."""
    for pattern in patterns:
        matches = [] if _SHELL_EXPANDS or os.path.exists(pattern) else sorted(glob(pattern))  # noqa: PTH110, PTH207
        for name in matches or [pattern]:
            if name != "-" and os.path.isdir(name):  # noqa: PTH112 (these never raise)
                yield from ((found, False) for found in sorted(_in_folder(name)))
            else:
                yield name, True


def _in_folder(top: str) -> Iterator[str]:
    """But for what is hidden, such as `.git` and an editor's backups, and for installed packages."""
    for folder, folders, files in os.walk(top):
        is_installed = "pyvenv.cfg" in files
        folders[:] = [each for each in folders if not (is_installed or each.startswith(".") or each == "node_modules")]
        for path in (Path(folder, name) for name in files if not name.startswith(".")):
            if path.suffix.lower() in SUFFIXES and path.is_file():
                yield str(path)


def _may_name_a_game(name: str) -> bool:
    """Of a file that is too long, or no text."""
    try:
        with Path(name).open("rb") as file:
            return bool(_A_GAME.search(file.read(_OPENING)))
    except OSError:
        return True


def _looks_like_ours(source: Source) -> bool:
    """It need not be sound: a file of ours with a slip in it must not be passed over."""
    given = _outer_keys(source)
    ours = [key for game in GAMES for key in stored(game)["properties"]]
    known = {name: value for key, value in given.items() if (name := words.closest(key, ours, 0.85))}
    if "game" in known:
        return not known["game"] or bool(words.closest(known["game"], GAMES))
    if 2 * len(known) > len(given) and (known.keys() & _OUR_OWN_KEYS or "expect" in source.text):
        return True
    opening = _COMMENT.sub("", source.text).strip()[: limits.PHRASE]
    said = [token.word for token in words.tokens(opening) if token.word.isalpha()]
    return any(word in _A_LAB for word in said) and 2 * sum(map(is_near_a_card_word, said)) > len(said)


def _outer_keys(source: Source) -> dict[str, str]:
    """Those of the first document with their values, or of the lines that look so if it is no YAML."""
    try:
        first = next(nodes.documents(source), None)
    except InvalidInput:
        first = None
    if isinstance(first, nodes.Mapping):
        return {key.text: value.text if isinstance(value, nodes.Scalar) else "" for key, value in first.pairs}
    return {key: value.strip() for key, value in _KEY.findall(source.text)}
