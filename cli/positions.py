"""The position and the question that `solve` and `show` are given."""

from collections.abc import Mapping
from dataclasses import dataclass

from ruleskit.referee.books import the_books_ring
from ruleskit.schemas.document import GAMES
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.files import AnyDocument, AnyQuestion, read_document
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.reading import words
from ruleskit.schemas.reading.nodes import of_data, value_of
from ruleskit.schemas.settings import one_of, read_question
from ruleskit.text.messages import Setting, any_of, say

from .reader import Reader, is_a_word
from .screen import Screen

Asked = Mapping[str, str | None]  # a question's options, with None for those not given


@dataclass(frozen=True)
class Dispute:
    game: str | None
    file: str | None
    pick: int | None
    ring: str | None
    asked: dict[str, dict[str, str]]  # each game's options that were given

    @classmethod
    def of(
        cls, first: str | None, file: str | None, pick: int | None, ring: str | None, on_a_ring: Asked, in_a_park: Asked
    ) -> "Dispute":
        """A lone argument may be a game or a file. A game's own name is always the game."""
        asked = {
            game: {name: text for name, text in options.items() if text is not None}
            for game, options in zip(GAMES, (on_a_ring, in_a_park), strict=True)
        }
        game = None
        if first is None:
            game = _game_asked_about(ring, asked)
        elif file is not None or first in GAMES or (is_a_word(first) and words.closest(first, GAMES)):
            game = one_of("GAME", first, GAMES)
        return cls(game, file if game else first, pick, ring, asked)

    def position(self, reader: Reader) -> AnyDocument:
        """The position in the file or in `--ring`; with neither, the book's ring or an empty park."""
        if self.file is not None and self.ring is not None:
            raise refuse(say("give {one} or {other}, not both", one="FILE", other="--ring"))
        if self.file is not None:
            document = reader.document(self.file, self.pick, self.game)
        elif self.game == "trampoline":
            document = read_document(of_data({}), reader.defaults(self.game), self.game)
        elif self.ring is None or words.canonical(self.ring) == "book":
            document = the_books_ring(reader.defaults("panic-lab"), self.asked["panic-lab"].get("dice", ""))
        else:
            document = read_document(value_of(Setting("ring"), self.ring), reader.defaults("panic-lab"))
            reader.screen.warn(*document.warnings)
        foreign = [name for game in GAMES if game != document.game for name in self.asked[game]]
        if self.ring is not None and not isinstance(document, RingDocument):
            foreign.append("ring")
        if foreign:
            raise refuse(say("this option is not for {game}", game=document.game), about=Setting(foreign[0]))
        return document

    def question(self, screen: Screen, document: AnyDocument) -> AnyQuestion:
        question, warnings = read_question(document, self.asked[document.game])
        screen.warn(*warnings)
        return question

    @property
    def has_no_ring(self) -> bool:
        return self.game == "panic-lab" and self.file is None and self.ring is None

    def say_whose_ring(self, screen: Screen) -> None:
        if self.has_no_ring and not screen.wants_json:
            screen.gap()
            note = say(
                "This is the ring of the rulebook's figures. Give yours as a file, or with {option}.", option="--ring"
            )
            screen.say(note, style="dim")


def _game_asked_about(ring: str | None, asked: Mapping[str, Asked]) -> str:
    """The game that the options are about, when there is no file to say."""
    if ring is not None or asked["panic-lab"]:
        return "panic-lab"
    if asked["trampoline"].keys() & {"weight", "distance"}:
        return "trampoline"
    raise refuse(say("give a file or a game: {games}", games=any_of(GAMES)))
