"""The language of the output. A user's own text is made harmless here, in every language."""

import gettext
import locale
import os
import re
from functools import cache
from pathlib import Path

from .messages import Language, Message

CATALOGUES = Path(__file__).parent / "locale"
# Each language's digits and thousands sign, and whether it runs right to left.
SCRIPTS = {"en": ("0123456789,", False), "fa": ("۰۱۲۳۴۵۶۷۸۹٬", True)}

LEFT_TO_RIGHT, RIGHT_TO_LEFT, END_DIRECTION, LEFT_MARK, RIGHT_MARK = "\u202a\u202b\u202c\u200e\u200f"
RIGHT_TO_LEFT_LETTER = re.compile("[\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def harmless(text: str) -> str:
    """The text with no terminal escape, direction override or line break; one character for one."""
    return _UNSAFE.sub("\ufffd", text.replace("\n", " ").replace("\t", " "))


def runs_right_to_left(text: str) -> bool:
    """Whether most of its letters do. One word of another script does not turn a sentence round."""
    return 2 * len(RIGHT_TO_LEFT_LETTER.findall(text)) > sum(map(str.isalpha, text))


class Translation(Language):
    def __init__(self, code: str, setting_prefix: str = "") -> None:
        super().__init__(setting_prefix)
        digits, self.right_to_left = SCRIPTS[code]
        self.code = code
        self._digits = str.maketrans(SCRIPTS["en"][0], digits)
        self._catalogue = gettext.translation("ruleskit", CATALOGUES, [code])

    def template(self, message: Message) -> str:
        if message.plural:
            count = message.facts["n"]
            assert isinstance(count, int)
            return self._catalogue.ngettext(message.template, message.plural, count)
        return message.template and self._catalogue.gettext(message.template)

    def number(self, number: int | str) -> str:
        return super().number(number).translate(self._digits)

    def title(self, text: str) -> str:
        return text and self._catalogue.gettext(text)

    def in_column(self, text: str) -> str:
        """Wraps a cell of a table or a drawing, whose columns must keep their order whichever way the words run."""
        if self.right_to_left:
            return f"{LEFT_MARK}{RIGHT_TO_LEFT}{text}{END_DIRECTION}{LEFT_MARK}"
        return f"{LEFT_MARK}{text}{LEFT_MARK}" if RIGHT_TO_LEFT_LETTER.search(text) else text

    def verbatim(self, text: str) -> str:
        """Among Persian words, `2.1-b2 blue-c3` would otherwise be shown as `b2 blue-c3-2.1`."""
        text = harmless(text)
        if self.right_to_left and text and not runs_right_to_left(text):
            return f"{LEFT_TO_RIGHT}{text}{END_DIRECTION}{RIGHT_MARK}"
        return text


language = cache(Translation)


def code_of(name: str) -> str | None:
    """`fa` for fa, FA or fa_IR.UTF-8; None for a language that we do not have."""
    code = re.split("[-_.@:]", name.lower())[0]
    code = {"persian": "fa", "farsi": "fa", "فارسی": "fa", "english": "en"}.get(code, code)
    return code if code in SCRIPTS else None


def of_locale() -> str:
    """English has an empty catalogue, so that gettext can find it first. Windows has none of gettext's variables."""
    named = [code_of(locale.setlocale(locale.LC_CTYPE)) or "en"] if os.name == "nt" else None
    return Path(found).parts[-3] if (found := gettext.find("ruleskit", CATALOGUES, named)) else "en"
