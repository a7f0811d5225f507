"""`generate`, from Python."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from ruleskit.engine.panic_lab.ring import Ring
from ruleskit.engine.trampoline.park import Park
from ruleskit.pictures.scenes import RingScene, Scene
from ruleskit.referee.setups import seed_or_new
from ruleskit.schemas import limits, settings
from ruleskit.schemas.document import GAMES, Json
from ruleskit.schemas.files import AnyDocument
from ruleskit.schemas.reading.words import choose
from ruleskit.schemas.writing import as_data

from .arguments import Box, defaults_of, language_of, require, require_within

if TYPE_CHECKING:
    from ruleskit.puzzles.kinds import AnyPuzzle


class Mark(NamedTuple):
    right: bool
    why: str  # how a wrong answer comes about, if that is known

    def __bool__(self) -> bool:
        return self.right


class Puzzle:
    """A practice puzzle. `str` gives what the terminal shows of it, and a notebook draws it."""

    def __init__(self, document: AnyDocument, puzzle: "AnyPuzzle", lang: str) -> None:
        self._document, self._puzzle, self._lang, self._language = document, puzzle, lang, language_of(lang, "--")
        self.kind, self.level = puzzle.kind, puzzle.level

    def _told(self, sentences: Iterable[object]) -> str:
        return " ".join(map(self._language.sentence, sentences))

    @property
    def question(self) -> str:
        return self._told([*self._puzzle.house_rules(), *self._puzzle.wording.question])

    @property
    def answer(self) -> str:
        """As it is typed, so that `mark` takes it."""
        return self._puzzle.typed_answer()

    @property
    def hints(self) -> list[str]:
        return list(map(self._language.sentence, self._puzzle.hints()))

    @property
    def explanation(self) -> str:
        return self._told(self._puzzle.wording.explanation)

    @property
    def position(self) -> Ring | Park:
        scene = self._puzzle.scene()
        return scene.ring if isinstance(scene, RingScene) else scene.park

    @property
    def json(self) -> Json:
        """The document, as `--json` lists it."""
        return as_data(self._document)

    @property
    def _scene(self) -> Scene:
        return self._puzzle.scene()

    def mark(self, answer: str | int) -> Mark:
        """Raises InvalidInput if the text is no answer at all."""
        right, why, _ = self._puzzle.mark(str(answer))
        return Mark(right, self._told([why] if why else []))

    def __str__(self) -> str:
        from ruleskit.cli.views.report import as_text
        from ruleskit.puzzles.practice import question

        return as_text(question(self._puzzle, 1, 1), self._language)

    def __repr__(self) -> str:
        return f"<Puzzle: {self.kind}, level {self.level}>"


def generate(
    game: str,
    *,
    kind: str | None = None,
    level: int | str | None = None,
    theme: str | None = None,
    count: int = 10,
    seed: int | None = None,
    box: Box = None,
    ruling: Mapping[str, object] | None = None,
    lang: str = "en",
) -> list[Puzzle]:
    """With one seed, the same puzzles as the command's. `level` may be a range, such as "2-4"."""
    from ruleskit.puzzles import generate as maker
    from ruleskit.puzzles.kinds import puzzle_of
    from ruleskit.puzzles.orders import Order, levels_in
    from ruleskit.referee.workers import Workers
    from ruleskit.text.puzzles.wording import KINDS, THEMES

    require(game, str)
    require(count, int)
    require_within("count", count, range(1, limits.COUNT + 1))
    require(seed := seed_or_new(seed), int)
    game, levels = choose(game, GAMES), levels_in(None if level is None else str(level))
    kinds = () if kind is None else (settings.named("kind", str(kind), KINDS),)
    theme = None if theme is None else settings.named("theme", str(theme), THEMES)
    order = Order(game, seed, count, levels, kinds, theme).from_box(defaults_of(game, box, ruling))
    return [Puzzle(each, puzzle_of(each), lang) for each in maker.generate(order, Workers(1))]
