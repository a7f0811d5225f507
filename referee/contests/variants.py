"""What a study plays: its variants, each named for what it has that another has not."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from ruleskit.engine.panic_lab.setup import Box as RingBox
from ruleskit.engine.trampoline.geometry import REACHES
from ruleskit.engine.trampoline.setup import Box
from ruleskit.text.messages import Message, say, wordless

_REACHES = {table: name for name, table in REACHES.items()}


B = TypeVar("B", bound=Box | RingBox)


class Variant(NamedTuple, Generic[B]):
    box: B
    players: int
    in_a_range: str = ""  # its changes, as one value of a range

    def is_the_same_as(self, other: "Variant[B]") -> bool:
        return (self.box, self.players) == (other.box, other.players)

    def name(self, usual: "Variant[B]") -> Message:
        players = [f"players={self.players}"] if self.players != usual.players else []
        if found := [*_differences(self.box, usual.box), *players] or self.in_a_range:
            return wordless("{all}", all=found)
        return say("The usual rules") if not any(_differences(self.box, type(self.box)())) else say("The same rules")


class Plan(NamedTuple, Generic[B]):
    variants: Sequence[Variant[B]]  # the first is the one that the others vary
    level: int
    games: int
    seed: int

    @property
    def unequal(self) -> tuple[int, int]:
        """The levels of a stronger bot and of its rivals."""
        stronger = max(self.level, 2)
        return stronger, stronger - 1

    def levels(self, players: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """Of the bots in a game between equals, and in one in which the first is a level stronger."""
        stronger, weaker = self.unequal
        return (self.level,) * players, (stronger, *[weaker] * (players - 1))

    def skill_named(self) -> Message:
        stronger, weaker = self.unequal
        return say("Level {stronger} beats level {weaker}", stronger=stronger, weaker=weaker)

    def named(self) -> list[tuple[Variant[B], Message]]:
        """The first is named for how it differs from the book."""
        usual, *others = self.variants
        books = usual._replace(box=type(usual.box)())
        return [(usual, usual.name(books)), *((each, each.name(usual)) for each in others)]

    def facts(self) -> dict[str, object]:
        return {"n": self.games, "players": self.variants[0].players, "level": self.level, "seed": str(self.seed)}


def _differences(box: Box | RingBox, usual: Box | RingBox) -> Iterator[object]:
    for name, value in box.rules._asdict().items():
        if value != getattr(usual.rules, name):
            shown = _REACHES.get(value) if name == "reach" else str(value).lower()
            yield f"{name}={shown}" if shown else say("other distances")
    if isinstance(box, Box) and isinstance(usual, Box):
        if Counter(box.tiles) != Counter(usual.tiles):
            yield say("other tiles")
        stacks, usual_stacks = ([(colour, sorted(weights)) for colour, weights in each.stacks] for each in (box, usual))
        if stacks != usual_stacks:
            yield say("other pieces")
    elif isinstance(box, RingBox) and isinstance(usual, RingBox):
        if Counter(box.deck) != Counter(usual.deck):
            yield say("another deck, of {n} cards", n=len(box.deck))
        if box.black != usual.black:
            yield say("arrows that point another way")
