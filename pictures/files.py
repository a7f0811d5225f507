"""A finished picture, for a notebook or a file."""

from os import PathLike
from pathlib import Path

from ruleskit.text.language import Translation
from ruleskit.text.messages import any_of, say

from .drawing import draw
from .scenes import Scene
from .svg import as_png, as_svg


class Drawing:
    def __init__(self, scene: Scene, language: Translation) -> None:
        self._picture = draw(scene, language)

    def __repr__(self) -> str:
        return f"<Drawing: {self._picture.width:.0f} by {self._picture.height:.0f}>"

    def _repr_svg_(self) -> str:
        return as_svg(self._picture)

    def save(self, path: str | PathLike[str]) -> None:
        """Saves it as SVG or PNG, by the name's ending. It replaces any file of that name."""
        suffix = Path(path).suffix.lower()
        if suffix not in (".svg", ".png"):
            raise ValueError(str(say("{file} must end in {suffixes}", file=path, suffixes=any_of([".svg", ".png"]))))
        Path(path).write_bytes(as_png(self._picture) if suffix == ".png" else as_svg(self._picture).encode())
