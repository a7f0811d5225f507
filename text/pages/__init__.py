"""The words of the web app's pages. A page fills in the braces itself."""

from ruleskit.text.messages import Message

from . import ask, board, panic_lab, site, tables, trampoline

LANGUAGES = {"en": "English", "fa": "فارسی"}

_OF_A_GAME = {"panic-lab": panic_lab.WORDS, "trampoline": trampoline.WORDS}


def words_for(game: str | None) -> dict[str, Message]:
    return site.WORDS | board.WORDS | tables.WORDS | ask.WORDS | _OF_A_GAME.get(game or "", {})
