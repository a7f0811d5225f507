"""A family's own box, which their browser keeps and sends along. These raise InvalidInput."""

from dataclasses import replace

from ruleskit.schemas import title_lines
from ruleskit.schemas.boxes import box_data, laid_data, read_box
from ruleskit.schemas.document import Defaults, Json
from ruleskit.schemas.reading import nodes
from ruleskit.schemas.writing import data_as_yaml, safe_to_sort
from ruleskit.text.in_words import InWords
from ruleskit.text.language import language

from .asked import source_of


def editable(asked: Json, defaults: Defaults, lang: str) -> Json:
    """A `box`, or a `file` or `document` that holds one: in canonical words, as data and as a file."""
    source = source_of(asked)
    box = read_box(title_lines.documents(source) if source else [nodes.of_data(asked.get("box") or {})])
    laid = laid_data(box)
    tiles = box.box().tiles  # even if none are laid, so that a box with too few colours is refused
    filled_up = dict(enumerate(tiles)) if laid or box.tile_set else {}
    whole = replace(box, tiles=filled_up, tile_set=())
    warnings = [InWords(language(lang)).sentence(warning.problem) for warning in box.warnings]
    return {
        "box": box_data(whole),
        "yaml": data_as_yaml(safe_to_sort(box_data(box))) or "house_rules: {}\n",
        "laid": laid,
        "is_a_position": box.holds_a_position,
        "warnings": warnings,
    }
