"""The kinds that only Trampoline Park's course has. They are written, and not generated."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from ruleskit.engine.trampoline.geometry import CELLS
from ruleskit.engine.trampoline.notation import Jump, Move
from ruleskit.engine.trampoline.park import Outcome
from ruleskit.engine.trampoline.referee import Foul, judge
from ruleskit.engine.trampoline.search import Search
from ruleskit.pictures.scenes import ParkScene
from ruleskit.schemas.document import Json
from ruleskit.schemas.faults import refuse
from ruleskit.schemas.reading import words
from ruleskit.schemas.trampoline.layout import Layout
from ruleskit.schemas.trampoline.phrases import read_cell
from ruleskit.schemas.trampoline.questions import FindWins, Survey, TryMove
from ruleskit.text.puzzles import cost
from ruleskit.text.puzzles import tasks as text
from ruleskit.text.puzzles.score import wins
from ruleskit.text.puzzles.wording import Wording

from .cost import sum_blank
from .in_a_park import ParkPuzzle, last_tiles
from .puzzle import RIGHT, Blank, Form, Marked, wrong


class _Task(ParkPuzzle):
    def solved(self) -> list[ParkScene]:
        """None is about force."""
        return [replace(scene, with_forces=False) for scene in super().solved()]


class _TileTask(_Task):
    """Answered by one tap on a tile."""

    def options(self) -> Sequence[int]:
        return range(len(CELLS))

    @abstractmethod
    def mark_tile(self, cell: int) -> Marked: ...

    def points(self) -> list[int]:
        return []

    def mark(self, typed: str) -> Marked:
        if (cell := read_cell(typed, Layout(self.park.board))) not in self.options():
            raise refuse(text.not_among(self.options()))
        return self.mark_tile(cell)

    def form(self) -> Form:
        return Form([CELLS[cell] for cell in self.options()], taps="tile")


class OwnerTask(_TileTask):
    """Which tile is the mover's?"""

    kind = "owner"

    @property
    def owned(self) -> list[int]:
        return list(self.park.owned_by(self.park.mover or ""))

    def has_one_answer(self) -> bool:
        return self.is_plain() and isinstance(self.asked, Survey) and len(self.owned) == 1

    def expect(self) -> Json:
        return {"owners": {CELLS[self.owned[0]]: self.park.mover}}

    @cached_property
    def wording(self) -> Wording:
        return text.which_is_yours(self.park, self.owned[0])

    def mark_tile(self, cell: int) -> Marked:
        return RIGHT if cell in self.owned else wrong("owner", text.whose(self.park, cell))

    def solved(self) -> list[ParkScene]:
        return [ParkScene(self.park._replace(players=(), names=(), savings=(0,)), outlined=self.owned)]


class GoalTask(_TileTask):
    """Which tile would complete the mover's triple? A piece waits that can take it."""

    kind = "goal"

    @cached_property
    def lacking(self) -> list[int]:
        return list(last_tiles(self.park, self.park.mover or ""))

    def solution(self) -> list[Outcome]:
        return list(Search(self.park).wins(1))

    def has_one_answer(self) -> bool:
        if not (self.is_plain() and isinstance(self.asked, FindWins)) or self.has_too_many_jumps():
            return False
        landings = [move.jump and after.with_triple() and move.jump.cell for move, after in self.solution()]
        return len(self.lacking) == 1 and landings == self.lacking

    def expect(self) -> Json:
        return {"wins": [{"move": str(self.solution()[0][0])}]}

    @cached_property
    def wording(self) -> Wording:
        return text.which_wins(self.park, self.lacking[0], self.solution()[0][1])

    def mark_tile(self, cell: int) -> Marked:
        return RIGHT if cell in self.lacking else wrong("goal", text.wins_nothing(self.park, cell))


class AllowedTask(_TileTask):
    """Each check is a jump of one piece. Which alone is legal?"""

    kind = "allowed"
    checks_asked = len(CELLS)

    @cached_property
    def jumps(self) -> dict[int, Jump]:
        asked = (check.question for check in self.document.checks)
        return {each.call.jump.cell: each.call.jump for each in asked if isinstance(each, TryMove) and each.call.jump}

    @property
    def legal(self) -> list[Jump]:
        return [jump for jump in self.jumps.values() if not self.park.broken_rules(jump)]

    @property
    def barred_by(self) -> set[str]:
        return {rule for jump in self.jumps.values() for rule in self.park.broken_rules(jump)}

    def has_one_answer(self) -> bool:
        is_one_piece = len({jump[:2] for jump in self.jumps.values()}) == 1 and not self.park.over()
        return self.is_plain() and is_one_piece and len(self.document.checks) == len(self.jumps) > len(self.legal) == 1

    def options(self) -> list[int]:
        return sorted(self.jumps)

    def points(self) -> list[int]:
        return [self.legal[0].point] if "energy" in self.barred_by else []

    def expect(self) -> Json:
        return {"legal": self.jump_asked in self.legal}

    @staticmethod
    def asked_in(check: Json) -> Json:
        return {"piece": check["jump"].partition("-")[0]}

    @cached_property
    def wording(self) -> Wording:
        jumps = [self.jumps[cell] for cell in self.options()]
        return text.which_is_allowed(self.park, jumps, self.legal[0], tells_savings=bool(self.points()))

    def mark_tile(self, cell: int) -> Marked:
        return (
            RIGHT if self.jumps[cell] in self.legal else wrong("illegal", text.why_barred(self.park, self.jumps[cell]))
        )

    def scene(self) -> ParkScene:
        far = {cell: n for point in self.points() for cell, n in self.park.board.distances[point].items()}
        badges = {cell: far[cell] for cell in self.jumps.keys() & far}
        return ParkScene(self.park, bare=True, outlined=self.options(), badges=badges)

    def solution(self) -> list[Outcome]:
        return [next(self.park.outcomes((jump, price) for jump, price in self.park.jumps() if jump in self.legal))]

    def solved(self) -> list[ParkScene]:
        [jump] = self.legal
        badges = self.park.board.distances[jump.point] if self.barred_by & {"reach", "energy"} else {}
        solved = replace(super().solved()[0], outlined=[jump.cell], badges=badges)
        return [replace(solved, lines_from=jump.point) if "reach" in self.barred_by else solved]


class _JumpTask(_Task):
    """About a legal jump that can end in one way only."""

    def solution(self) -> list[Outcome]:
        verdict = judge(self.park, Move(self.jump_asked))
        return [] if isinstance(verdict, Foul) else verdict.outcomes

    def has_one_answer(self) -> bool:
        return self.is_plain() and bool(self.jump_asked) and len(self.solution()) == 1


class EnergyTask(_JumpTask):
    """What does this jump cost, and what is saved after it?"""

    kind = "energy"

    @cached_property
    def sums(self) -> dict[str, tuple[int, Blank]]:
        price = self.jump_asked and self.park.cost(self.jump_asked)
        assert price
        slips = cost.slips(price, self.park.board.rules)
        return {name: (price.sums()[name], sum_blank(name, slips[name])) for name in ("energy", "savings")}

    def expect(self) -> Json:
        return {name: right for name, (right, _) in self.sums.items()}

    @cached_property
    def wording(self) -> Wording:
        assert self.jump_asked
        return text.how_much_energy(self.park, self.jump_asked)

    def mark(self, typed: str) -> Marked:
        if len(numbers := words.numbers_in(typed)) != len(self.sums):
            raise refuse(self.wording.how_to_answer)
        pairs = zip(numbers, self.sums.values(), strict=True)
        return next((blank.mark(given) for given, (right, blank) in pairs if given != right), RIGHT)

    def blanks(self) -> list[Blank]:
        return [blank for _, blank in self.sums.values()]

    def form(self) -> Form:
        right = tuple(self.expect().values())
        return Form([" ".join(map(str, right))], numbers=cost.BLANKS[::2], right_numbers=right)

    def solved(self) -> list[ParkScene]:
        return [replace(super().solved()[0], badges=self.park.board.distances[self.points()[0]])]


class WinnerTask(_JumpTask):
    """Who has a triple after this jump?"""

    kind = "winner"

    def points(self) -> list[int]:
        return []

    def has_one_answer(self) -> bool:
        return super().has_one_answer() and bool((after := self.solution()[0][1]).triples()) and not after.played_out()

    def expect(self) -> Json:
        return {"outcomes": [{"winners": self.solution()[0][1].winners()}]}

    @cached_property
    def wording(self) -> Wording:
        return text.who_wins(self.park, *self.solution()[0])

    def mark(self, typed: str) -> Marked:
        [(_, after)], named = self.solution(), {token.word for token in words.tokens(typed)}
        if len(named := named & {*self.park.colours(), "nothing"}) != 1:
            raise refuse(self.wording.how_to_answer)
        return RIGHT if named == set(after.winners() or ["nothing"]) else wrong("winner", text.why_they_win(after))

    def form(self) -> Form:
        choices = {colour: wins(colour) for colour in self.park.players} | {"nothing": text.NOBODY}
        return Form(list(choices), choices=choices)

    def scene(self) -> ParkScene:
        assert self.jump_asked
        return ParkScene(self.park, bare=True, outlined=[self.jump_asked.cell])

    def solved(self) -> list[ParkScene]:
        [scene] = super().solved()
        return [replace(scene, outlined=[cell for triple in scene.park.triples().values() for cell in triple])]
