"""A picture as SVG, and as PNG."""

import base64
import io
from collections.abc import Iterable, Iterator
from typing import Any

import drawsvg

from ruleskit.text.language import END_DIRECTION, RIGHT_TO_LEFT

from .lettering import FAMILY, FONTS, drawable
from .shapes import WHITE, Circle, Group, Ink, Label, Path, Picture, Shape

_PNG_PIXELS = 1600  # on the longer side


class Sketchbook:
    """Turns pictures into SVG elements, and keeps one definition of each named group."""

    def __init__(self) -> None:
        self._named: dict[str, Any] = {}

    def drawing(self, picture: Picture) -> Any:
        # The browser must not mirror anchors in a right-to-left page.
        style = {
            "font_family": f"{FAMILY}, sans-serif",
            "direction": "ltr",
            "stroke_linejoin": "round",
            "stroke_linecap": "round",
        }
        drawing = drawsvg.Drawing(round(picture.width), round(picture.height), **style)
        drawing.extend(self._elements(picture.shapes))
        return drawing

    def define(self, drawing: Any) -> Any:
        for group in self._named.values():
            drawing.append_def(group)
        return drawing

    def _elements(self, shapes: Iterable[Shape]) -> Iterator[Any]:
        for shape in shapes:
            match shape:
                case Circle() | Path():
                    yield _outline(shape, **_paint(shape.ink))
                case Label() if shape.text:
                    yield _text(shape)
                case Group():
                    yield self._group(shape)

    def _group(self, group: Group) -> Any:
        transform = f"translate({group.x:.1f} {group.y:.1f})" + (
            f" scale({group.scale:.3f})" if group.scale != 1 else ""
        )
        if not group.name:
            return drawsvg.Group(list(self._elements(group.shapes)), transform=transform)
        if group.name not in self._named:
            self._named[group.name] = drawsvg.Group(list(self._elements(group.shapes)), id=group.name)
        return drawsvg.Use(group.name, 0, 0, transform=transform)


def _paint(ink: Ink) -> dict[str, object]:
    dashes = f"{ink.dash} {ink.dash}" if ink.dash else None
    return {
        "fill": ink.fill or "none",
        "stroke": ink.line,
        "stroke_width": ink.line and ink.width,
        "stroke_dasharray": dashes,
    }


def _outline(shape: Circle | Path, **attributes: object) -> Any:
    if isinstance(shape, Circle):
        return drawsvg.Circle(round(shape.x, 1), round(shape.y, 1), round(shape.radius, 1), **attributes)
    steps = " ".join(f"{x:.1f},{y:.1f}" for x, y in shape.points)
    return drawsvg.Path(f"M{steps}{'Z' * shape.closed}", **attributes)


def _text(label: Label) -> Any:
    # resvg ignores `direction`, but follows the marks.
    text = f"{RIGHT_TO_LEFT}{label.text}{END_DIRECTION}" if label.right_to_left else label.text
    style = {"fill": label.colour, "text_anchor": label.anchor, "font_weight": "bold" if label.bold else None}
    return drawsvg.Text(text, round(label.size, 1), round(label.x, 1), round(label.y, 1), **style)


def font_faces(text: str) -> str:
    """CSS that carries the font's letters for this text."""
    from fontTools import subset, ttLib

    faces = []
    for bold, path in FONTS.items():
        font, data = ttLib.TTFont(path, recalcTimestamp=False), io.BytesIO()
        subsetter = subset.Subsetter()
        subsetter.populate(text=text)
        subsetter.subset(font)
        font.save(data)
        source = f"url(data:font/ttf;base64,{base64.b64encode(data.getvalue()).decode()})"
        faces.append(f"@font-face{{font-family:{FAMILY};font-weight:{700 if bold else 400};src:{source}}}")
    return "".join(faces)


def _on_paper(picture: Picture) -> Any:
    book = Sketchbook()
    drawing = book.define(book.drawing(picture))
    drawing.insert(0, drawsvg.Rectangle(0, 0, "100%", "100%", fill=WHITE))
    return drawing


def as_svg(picture: Picture) -> str:
    drawing = _on_paper(picture)
    drawing.append_css(font_faces(drawing.as_svg()))
    return str(drawing.as_svg())


def as_png(picture: Picture) -> bytes:
    import resvg_py

    zoom = _PNG_PIXELS / max(picture.width, picture.height)
    svg = drawable(_on_paper(picture).as_svg().replace("\n", " "))
    return resvg_py.svg_to_bytes(
        svg, zoom=max(zoom, min(1, 3 * zoom)), skip_system_fonts=True, font_files=list(map(str, FONTS.values()))
    )
