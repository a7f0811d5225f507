"""A report as data for a page, in a language."""

from ruleskit.pictures.scenes import ParkScene, RingScene
from ruleskit.schemas.document import Json
from ruleskit.text.language import Translation
from ruleskit.text.messages import Branch

from .report import Advice, Block, Grid, Line, Noted, Report, Verdict
from .scene_data import scene_data


def report_data(report: Report, language: Translation) -> Json:
    """The page draws the one picture, and has buttons where the terminal advises an option."""
    shown = [section for section in report.sections if not isinstance(section, Noted)]
    sections = [[data for block in section if (data := _block(block, language))] for section in shown]
    return {
        "sections": list(filter(None, sections)),
        "scene": scene_data(report.picture) if isinstance(report.picture, RingScene | ParkScene) else None,
        "caption": [],  # the sections say all that it would
    }


def _block(block: Block, language: Translation) -> Json | None:
    match block:
        case Advice():
            return None
        case Line(says, tone, depth):
            return {
                "says": language.sentence(says),
                "tone": tone,
                "depth": depth,
                "verdict": isinstance(block, Verdict),
            }
        case Grid(headings, rows):
            cells = [[language(cell.says if isinstance(cell, Line) else cell) for cell in row] for row in rows]
            return {"headings": list(map(language, headings)), "rows": cells}
        case Branch(says, then):
            return {"says": language.sentence(says), "then": [_block(branch, language) for branch in then]}
    return None
