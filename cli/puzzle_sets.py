"""Which puzzles `generate` and `practice` are asked for: those of a game, or of a saved set."""

from dataclasses import dataclass

from ruleskit.puzzles.generate import cannot_be_made, left_out
from ruleskit.puzzles.orders import COUNT, Order, levels_in, slots_for
from ruleskit.schemas import settings
from ruleskit.schemas.document import GAMES, PuzzleTag
from ruleskit.schemas.faults import Fault, Faults, refuse
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.reading import words
from ruleskit.text.messages import say
from ruleskit.text.puzzles.wording import KINDS, THEMES

from .reader import Reader, is_a_word
from .seeds import seed_or_new


@dataclass(frozen=True)
class Wanted:
    source: str  # a game, or a file
    kind: str | None
    levels: range
    theme: str | None
    count: int | None
    seed: int | None

    @classmethod
    def of(
        cls, source: str, kind: str | None, levels: str | None, theme: str | None, count: int | None, seed: int | None
    ) -> "Wanted":
        kind = None if kind is None else settings.named("kind", kind, KINDS)
        theme = None if theme is None else settings.named("theme", theme, THEMES)
        return cls(source, kind, levels_in(levels), theme, count, seed)

    def order(self, reader: Reader) -> Order | None:
        """None for a file."""
        game = words.choose(self.source, GAMES) if is_a_word(self.source) else words.match(self.source, GAMES)
        if not game:
            return None
        kinds = (self.kind,) if self.kind else ()
        order = Order(game, seed_or_new(self.seed), self.count or COUNT, self.levels, kinds, self.theme).from_box(
            reader.defaults(game)
        )
        if 0 < len(impossible := left_out(order)) < len(slots_for(order)):
            problem = say("{problem}; they are left out", problem=cannot_be_made(order, impossible))
            reader.screen.faults([Fault(problem)], warning=True)
        return order

    def saved(self, reader: Reader) -> list[AnyDocument]:
        faults = Faults()
        chosen = [each for each in reader.documents([self.source], faults) if each.tag and self._admits(each.tag)]
        faults.settle()
        if not chosen:
            facts = {"file": self.source, "command": "ruleskit generate"}
            raise refuse(say("{file} has no puzzle that meets this choice; {command} makes them", **facts))
        return chosen[: self.count]

    def _admits(self, tag: PuzzleTag) -> bool:
        return self.kind in (None, tag.kind) and tag.level in self.levels and self.theme in (None, *tag.themes)
