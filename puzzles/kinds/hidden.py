"""`hidden`: some cards lie face down. From where a few chases ended, which lies where?"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import islice, permutations
from random import Random

from ruleskit.engine.panic_lab.cards import DECK, Amoeba, Lab, Roll, card_name
from ruleskit.engine.panic_lab.chase import Chase, chase, ending
from ruleskit.engine.panic_lab.face_down import Deduction, FaceDown, Placing
from ruleskit.engine.panic_lab.ring import Ring
from ruleskit.pictures.scenes import FACE_DOWN, RingScene
from ruleskit.schemas.document import Check, Json, PuzzleTag
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.panic_lab.document import RingDocument
from ruleskit.schemas.panic_lab.placings import read_placing
from ruleskit.schemas.panic_lab.questions import Trace
from ruleskit.text.puzzles import hidden as text
from ruleskit.text.puzzles.wording import Wording

from .on_a_ring import effort_of
from .puzzle import RIGHT, Form, Marked, Puzzle, Theme, wrong

_CARDS = {1: (2,), 2: (3,), 3: (4,), 4: (4, 4, 5), 5: (5, 5, 5, 5, 5, 6)}
_CLUES = {1: 1, 2: 2, 3: 3, 4: 3, 5: 3}
_MOST_CLUES = 6  # in someone's own file
_TRIED = 8  # rolls, for each clue


class Hidden(Puzzle[RingDocument]):
    kind, game = "hidden", "panic-lab"
    shares = {1: 3, 2: 3, 3: 7, 4: 7, 5: 7}  # noqa: RUF012
    themes = {"deduction": Theme((1, 2, 3, 4, 5), lambda puzzle: True)}  # noqa: RUF012
    checks_asked = _MOST_CLUES

    @classmethod
    def on(cls, rng: Random, ring: Ring, level: int) -> "Hidden | None":
        """Turns some cards over, and looks for clues that find them one after another."""
        cards = rng.sample(
            [card for card in dict.fromkeys(ring.cards) if not isinstance(card, Lab)], rng.choice(_CARDS[level])
        )
        if level > 2 and all(isinstance(card, Amoeba) for card in cards):
            return None
        table = FaceDown(ring, (rng.choice(ring.numbers_of(card)) for card in cards))
        clues, unknown = list[Roll](), table.places
        for left in reversed(range(_CLUES[level])):
            tried = (table.deduction(roll, unknown) for roll in islice(_likely(rng, ring, unknown, clues), _TRIED))
            fitting = (each for each in tried if each.found and _leaves_work_for(left, each))
            if not (step := next(fitting, None)):
                return None
            clues.append(step.clue)
            unknown = tuple(place for place in unknown if place not in step.found)
        checks = tuple(Check(Trace(roll), {}) for roll in rng.sample(clues, len(clues)))
        tag = PuzzleTag("", cls.kind, level, (), hidden=table.places)
        puzzle = cls(RingDocument(ring, checks=checks, tag=tag), level)
        puzzle.table = table  # with the chases that it has worked out
        return puzzle

    @property
    def ring(self) -> Ring:
        return self.document.ring

    @property
    def places(self) -> tuple[int, ...]:
        return tuple(sorted(self.document.tag.hidden)) if self.document.tag else ()

    @cached_property
    def table(self) -> FaceDown:
        return FaceDown(self.ring, self.places)

    @cached_property
    def clues(self) -> list[Chase]:
        asked = (check.question for check in self.document.checks)
        return [chase(self.ring, each.roll) for each in asked if isinstance(each, Trace)]

    @cached_property
    def deductions(self) -> list[Deduction]:
        return self.table.deductions([clue.roll for clue in self.clues])

    def has_one_answer(self) -> bool:
        can_hide = {number for number in self.ring.numbers if not isinstance(self.ring.card(number), Lab)}
        if not 1 < len(self.places) == len(can_hide.intersection(self.places)):
            return False
        are_clues = len(self.clues) == len(self.document.checks) <= _MOST_CLUES and all(
            each.card for each in self.clues
        )
        return are_clues and bool(self.deductions)

    def fits_level(self) -> bool:
        """From level 2 a clue ends on a card in view, so that the dice cannot just be copied."""
        rolls = [clue.roll for clue in self.clues]
        if self.level > 1 and all(clue.card in self.places for clue in self.clues):
            return False
        return self.is_in_its_band() and all(self.table.is_needed(roll, rolls) for roll in rolls)

    def effort(self) -> int:
        """Each clue is chosen and followed, and at each unknown card on its way the other cards are ruled out."""
        steps = 0
        for clue, unknown, _ in self.deductions:
            found = chase(self.ring, clue)
            steps += 1 + effort_of(found) + (len(unknown) - 1) * len(_met_by(found, unknown))
        return steps

    def expect(self) -> Json:
        return {"card": self.clues[0].card}

    def tagged(self) -> RingDocument:
        document = super().tagged()
        assert document.tag
        checks = tuple(Check(Trace(clue.roll), {"card": clue.card}) for clue in self.clues)
        return replace(document, checks=checks, tag=document.tag._replace(hidden=self.places))

    def questions(self) -> list[Json]:
        return [*super().questions(), {"hidden": self.places}]

    @classmethod
    def unanswered(cls, data: Json) -> Json:
        places, order = data["puzzle"]["hidden"], list(map(card_name, DECK))
        question = {
            "cards": sorted((data["ring"][place - 1] for place in places), key=order.index),
            "clues": [{"dice": check["dice"], "card": check["expect"]["card"]} for check in data["checks"]],
        }
        masked = [FACE_DOWN if number in places else card for number, card in enumerate(data["ring"], 1)]
        return super().unanswered(data) | {"ring": masked, "question": question}

    @cached_property
    def wording(self) -> Wording:
        return text.wording(self.table, self.clues, self.deductions)

    def placing_in(self, typed: str) -> Placing:
        placing = read_placing(typed, self.places, text.lettered(self.table))
        if placing is None:
            raise refuse(self.wording.how_to_answer)
        return placing

    def mark(self, typed: str) -> Marked:
        placing = self.placing_in(typed)
        for number, clue in enumerate(self.clues, 1):
            if not self.table.fits(placing, clue.roll):
                return wrong("placing", text.misfit(number, clue, ending(self.table.laid(placing), clue.roll)))
        return RIGHT

    def typed_answer(self) -> str:
        return " ".join(text.letters_of(self.table, self.table.truth))

    def form(self) -> Form:
        return Form(list(map(" ".join, permutations(text.LETTERS[: len(self.places)]))), taps="places")

    def scene(self) -> RingScene:
        return RingScene(self.ring, face_down=self.places)

    def solved(self) -> list[RingScene]:
        return [RingScene(self.ring, clue) for clue in self.clues]


def _met_by(found: Chase, places: tuple[int, ...]) -> set[int]:
    return {step.card for step in found.steps}.intersection(places)


def _likely(rng: Random, ring: Ring, unknown: tuple[int, ...], clues: list[Roll]) -> Iterator[Roll]:
    """Rolls that meet an unknown card, and end on a card of their own."""
    taken = {None, *(ending(ring, clue) for clue in clues)}
    for roll in rng.sample(ring.rolls(), len(ring.rolls())):
        if (found := chase(ring, roll)).card not in taken and _met_by(found, unknown):
            yield roll


def _leaves_work_for(clues: int, step: Deduction) -> bool:
    """The last card comes by itself, so each later clue needs a card to find, and one more."""
    left = len(step.unknown) - len(step.found)
    return left > clues if clues else not left
