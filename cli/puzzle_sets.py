"""Which puzzles `generate` and `practice` are asked for: those of a game, or of a saved set."""

from dataclasses import dataclass, replace
from itertools import chain

from ruleskit.puzzles.courses import course, lesson_named
from ruleskit.puzzles.generate import cannot_be_made, left_out
from ruleskit.puzzles.kinds.puzzle import LEVELS
from ruleskit.puzzles.orders import COUNT, Order, levels_in, slots_for
from ruleskit.referee.setups import seed_or_new
from ruleskit.schemas import limits, settings
from ruleskit.schemas.document import GAMES, PuzzleTag
from ruleskit.schemas.faults import Fault, Faults, refuse
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.reading import words
from ruleskit.schemas.reading.shapes import by_commas
from ruleskit.text.messages import Setting, say
from ruleskit.text.puzzles.wording import KINDS, THEMES

from .reader import Reader, is_a_word


@dataclass(frozen=True)
class Wanted:
    source: str  # a game, or a file
    kind: str | None
    levels: range
    theme: str | None
    count: int | None
    seed: int | None
    is_course: bool = False
    lesson: str | None = None
    picked: tuple[int, ...] = ()  # of a saved set

    @classmethod
    def of(
        cls, source: str, kind: str | None, levels: str | None, theme: str | None, count: int | None, seed: int | None
    ) -> "Wanted":
        kind = None if kind is None else settings.named("kind", kind, KINDS)
        theme = None if theme is None else settings.named("theme", theme, THEMES)
        return cls(source, kind, levels_in(levels), theme, count, seed)

    def or_course(self, is_course: bool, lesson: str | None) -> "Wanted":
        return replace(self, is_course=is_course or lesson is not None, lesson=lesson)

    def picking(self, typed: str | None) -> "Wanted":
        if typed is None:
            return self
        if self.game:
            raise refuse(say("it chooses from a saved set; give that file in place of the game"), about=Setting("pick"))
        ranges = [settings.numbers_from_to("pick", each, 1, limits.COUNT) for each in [*by_commas(typed)] or [typed]]
        return replace(self, picked=tuple(dict.fromkeys(chain(*ranges))))

    @property
    def game(self) -> str | None:
        return words.choose(self.source, GAMES) if is_a_word(self.source) else words.match(self.source, GAMES)

    def order(self, reader: Reader) -> Order | None:
        """None for a file or a course."""
        if self.is_course or not (game := self.game):
            return None
        kinds = (self.kind,) if self.kind else ()
        order = Order(game, seed_or_new(self.seed), self.count or COUNT, self.levels, kinds, self.theme).from_box(
            reader.defaults(game)
        )
        if 0 < len(impossible := left_out(order)) < len(slots_for(order)):
            problem = say("{problem}; they are left out", problem=cannot_be_made(order, impossible))
            reader.screen.warn(Fault(problem))
        return order

    def saved(self, reader: Reader) -> list[AnyDocument]:
        if self.is_course:
            return self._course(reader)
        faults = Faults()
        saved = [each for each in reader.documents([self.source], faults) if each.tag]
        faults.settle()
        if max(self.picked, default=0) > len(saved):
            problem = say("there is no document {pick}: the file holds {n}", pick=max(self.picked), n=len(saved))
            raise refuse(problem, about=Setting("pick"))
        saved = [saved[number - 1] for number in self.picked] or saved
        chosen = [each for each in saved if each.tag and self._admits(each.tag)]
        if not chosen:
            facts = {"file": self.source, "command": "ruleskit generate"}
            raise refuse(say("{file} has no puzzle that meets this choice; {command} makes them", **facts))
        return chosen[: self.count]

    def _course(self, reader: Reader) -> list[AnyDocument]:
        if not (game := self.game):
            raise refuse(say("a course is of a game, and not of a file"), about=Setting("course"))
        given = {"kind": self.kind, "level": self.levels != LEVELS, "theme": self.theme, "count": self.count}
        for name in (name for name, value in (given | {"ruling": reader.rulings}).items() if value):
            raise refuse(
                say("a course's tasks are fixed; {option} chooses one lesson", option=Setting("lesson")),
                about=Setting(name),
            )
        if Order(game, 0, 1, LEVELS).from_box(reader.defaults(game)).house_rules:
            reader.screen.warn(Fault(say("the course teaches the book's numbers, not the box's house rules")))
        return course(game, None if self.lesson is None else lesson_named(game, self.lesson))

    def _admits(self, tag: PuzzleTag) -> bool:
        return self.kind in (None, tag.kind) and tag.level in self.levels and self.theme in (None, *tag.themes)
