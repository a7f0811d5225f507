"""The words of the web app's pages. A page fills in the braces itself."""

from ruleskit.text.messages import Message

from . import alone, ask, board, box, classes, panic_lab, pocket, practice, site, tables, trampoline

LANGUAGES = {"en": "English", "fa": "فارسی"}

_SHARED = (
    site.WORDS
    | board.WORDS
    | tables.WORDS
    | ask.WORDS
    | box.WORDS
    | practice.WORDS
    | alone.WORDS
    | pocket.WORDS
    | classes.WORDS
)
_OF_A_GAME = {"panic-lab": panic_lab.WORDS, "trampoline": trampoline.WORDS}


def words_for(game: str | None) -> dict[str, Message]:
    return _SHARED | _OF_A_GAME.get(game or "", {})
