"""A report as data for a page, in a language."""

from ruleskit.pictures.scenes import ParkScene, RingScene
from ruleskit.schemas.document import Json
from ruleskit.text.language import Translation
from ruleskit.text.messages import Branch

from .report import Advice, Figure, Grid, Line, Noted, Report, Verdict
from .report_html import element
from .scene_data import scene_data


def report_data(report: Report, language: Translation) -> Json:
    """The page draws the one picture, and has buttons where the terminal advises an option."""
    shown = [section for section in report.sections if not isinstance(section, Noted)]
    sections = [
        [_block(block, language) for block in section if not isinstance(block, Advice | Figure)] for section in shown
    ]
    return {
        "sections": list(filter(None, sections)),
        "scene": scene_data(report.picture) if isinstance(report.picture, RingScene | ParkScene) else None,
    }


def _block(block: Line | Grid | Branch, language: Translation) -> Json:
    """A line also says what it is, since a page shows some of them beside the board."""
    data: Json = {"element": element(block, language)}
    if isinstance(block, Line):
        data |= {"says": language.sentence(block.says), "tone": block.tone, "verdict": isinstance(block, Verdict)}
    return data
