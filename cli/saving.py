"""Writing `--out`: whole or not at all, and over an old file only when told to."""

import os
import shutil
from collections.abc import Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple

from ruleskit.schemas.faults import InvalidInput, refuse
from ruleskit.text.messages import Message, Setting, any_of, say

YAML_SUFFIXES = (".yaml", ".yml")
DOCUMENT_SUFFIXES = (*YAML_SUFFIXES, ".json")
PICTURE_SUFFIXES = (".svg", ".png")


class Output(NamedTuple):
    """A file that an option may name."""

    name: str | None
    overwrite: bool
    option: str = "out"

    def destination(self, suffixes: Collection[str]) -> "Destination | None":
        about = Setting(self.option)
        return None if self.name is None else Destination(self.name, suffixes, overwrite=self.overwrite, about=about)


def _moved_to_free_name(draft: Path, path: Path) -> bool:
    """False if the name is taken, perhaps since a moment ago."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    draft.replace(path)
    return True


class Destination:
    """Checked when it is made, so that a long run is not wasted on a file that cannot be written."""

    def __init__(self, name: str, suffixes: Collection[str], *, overwrite: bool, about: Setting | str) -> None:
        self.name, self._about, self._overwrite = name, about, overwrite
        self.suffix = Path(name).suffix.lower()
        self.path = Path(os.path.realpath(name))
        try:
            self._check(suffixes)
        except OSError as error:
            raise self._unwritable(error) from None

    def _check(self, suffixes: Collection[str]) -> None:
        if self.path.is_dir():
            raise self._refused(say("{file} is a folder, not a file", file=self.name))
        if self.suffix not in suffixes:
            raise self._refused(say("{file} must end in {suffixes}", file=self.name, suffixes=any_of(suffixes)))
        if not self.path.parent.is_dir():
            raise self._refused(say("there is no folder {folder}", folder=Path(self.name).parent))
        if self.path.exists() and not self._overwrite:
            raise self._refused(say("{file} exists; add {option} to replace it", file=self.name, option="--overwrite"))
        if self.path.exists() and not (self.path.is_file() and os.access(self.path, os.W_OK)):
            raise self._refused(say("{file} is read-only, or not an ordinary file", file=self.name))
        self._draft.touch(exist_ok=False)
        self._draft.unlink()

    @property
    def _draft(self) -> Path:
        return self.path.with_name(f".ruleskit-{os.getpid()}-{id(self)}.part")

    def write(self, content: str | bytes) -> None:
        with self.replaced_by(content):
            pass

    @contextmanager
    def replaced_by(self, content: str | bytes) -> Iterator[None]:
        """The content is written beside the file, and takes its place if the block ends well."""
        try:
            with self._draft.open("xb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            yield
            self._put_in_place()
        except OSError as error:
            raise self._unwritable(error) from None
        finally:
            self._draft.unlink(missing_ok=True)

    def _put_in_place(self) -> None:
        if self._overwrite:
            if self.path.exists():
                shutil.copymode(self.path, self._draft)
            self._draft.replace(self.path)
        elif not _moved_to_free_name(self._draft, self.path):
            others = (self.path.with_stem(f"{self.path.stem}-{number}") for number in count(1))
            kept = next(path for path in others if _moved_to_free_name(self._draft, path))
            problem = say(
                "{file} appeared meanwhile and is left alone; this is saved as {kept}", file=self.name, kept=kept.name
            )
            raise self._refused(problem)
        self._overwrite = True  # it is our own from now on

    def _unwritable(self, error: OSError) -> InvalidInput:
        return self._refused(say("{file} cannot be written: {why}", file=self.name, why=error.strerror))

    def _refused(self, problem: Message) -> InvalidInput:
        return refuse(problem, about=self._about)


def write_together(contents: Mapping[Destination, str | bytes]) -> None:
    """All or none, so that a full disk leaves no new sheet beside an old key."""
    with ExitStack() as drafts:
        for destination, content in contents.items():
            drafts.enter_context(destination.replaced_by(content))
