"""Writing `--out`: whole or not at all, and over an old file only when told to."""

import json
import os
import shutil
from collections.abc import Collection
from pathlib import Path

from ruleskit.schemas.faults import InvalidInput, refuse
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.writing import as_data, as_yaml
from ruleskit.text.messages import Message, any_of, say

DOCUMENT_SUFFIXES = (".yaml", ".yml", ".json")


class Destination:
    """Checked when it is made, so that a long run is not wasted on a file that cannot be written."""

    def __init__(self, name: str, suffixes: Collection[str], *, overwrite: bool, option: str = "--out") -> None:
        self.name, self._option = name, option
        self.suffix = Path(name).suffix.lower()
        self.path = Path(os.path.realpath(name))
        try:
            self._check(suffixes, overwrite)
        except OSError as error:
            raise self._unwritable(error) from None

    def _check(self, suffixes: Collection[str], overwrite: bool) -> None:
        if self.path.is_dir():
            raise self._refused(say("{file} is a folder, not a file", file=self.name))
        if self.suffix not in suffixes:
            raise self._refused(say("{file} must end in {suffixes}", file=self.name, suffixes=any_of(suffixes)))
        if not self.path.parent.is_dir():
            raise self._refused(say("there is no folder {folder}", folder=Path(self.name).parent))
        if self.path.exists() and not overwrite:
            raise self._refused(say("{file} exists; add {option} to replace it", file=self.name, option="--overwrite"))
        if self.path.exists() and not (self.path.is_file() and os.access(self.path, os.W_OK)):
            raise self._refused(say("{file} is read-only, or not an ordinary file", file=self.name))
        self._draft.touch(exist_ok=False)
        self._draft.unlink()

    @property
    def _draft(self) -> Path:
        return self.path.with_name(f".ruleskit-{os.getpid()}.part")

    def write(self, content: str | bytes) -> None:
        try:
            with self._draft.open("xb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            if self.path.exists():
                shutil.copymode(self.path, self._draft)
            self._draft.replace(self.path)
        except OSError as error:
            raise self._unwritable(error) from None
        finally:
            self._draft.unlink(missing_ok=True)

    def save(self, document: AnyDocument, comments: dict[str, str] | None = None) -> None:
        as_json = self.suffix == ".json"
        self.write(json.dumps(as_data(document), indent=2) + "\n" if as_json else as_yaml(document, comments))

    def _unwritable(self, error: OSError) -> InvalidInput:
        return self._refused(say("{file} cannot be written: {why}", file=self.name, why=error.strerror))

    def _refused(self, problem: Message) -> InvalidInput:
        return refuse(problem, option=self._option)
