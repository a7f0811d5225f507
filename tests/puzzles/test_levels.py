"""Each puzzle has one answer and meets its level: proved by the oracle, from the written document alone."""

import json
import re
from itertools import product
from statistics import median

import oracle
import pytest
from support import run

import ruleskit
from ruleskit.puzzles.kinds import puzzle_of
from ruleskit.schemas.document import Defaults
from ruleskit.schemas.files import read_one
from ruleskit.schemas.reading.source import of_text

AMOEBAS = [" ".join(traits) for traits in product(*oracle.FLIPS.values())]
READINGS = [
    dict(zip(("throws", "groups", "transfer", "queue_force"), readings, strict=True))
    for readings in product(("heaviest", "choice"), ("together", "apart"), ("weight", "force"), (True, False))
]
LEVELS = range(1, 6)


def made(game, kind, level, count=8, more=""):
    puzzles = run(f"generate {game} --kind {kind} --level {level} --count {count} --seed 11 {more} --json").json[
        "puzzles"
    ]
    assert run("verify - --json", stdin="\n".join(map(json.dumps, puzzles))).json["passed"] == count
    assert len({puzzle["puzzle"]["id"] for puzzle in puzzles}) == count
    for puzzle in puzzles:
        assert (puzzle["puzzle"]["kind"], puzzle["puzzle"]["level"]) == (kind, level)
        if game == "trampoline":
            assert not puzzle["stacks"] and sum(map(len, puzzle["pieces"].values())) <= 30
        yield puzzle, puzzle["checks"][0]


def under(puzzle, reading):
    return puzzle | {"rulings": puzzle["rulings"] | reading}


def jump_of(move):
    start, cell = move.split()[0].split("-")
    return *map(int, start.split(".")), cell


@pytest.mark.parametrize(
    ("kind", "level"), [*(("chase", level) for level in LEVELS), *(("backtrack", level) for level in (3, 4, 5))]
)
def test_chases(kind, level):
    for puzzle, check in made("panic-lab", kind, level, 16):
        card, mutations = oracle.chase(puzzle, check["dice"])
        vents, rooms = (oracle.chase(puzzle, check["dice"], [ignored])[0] != card for ignored in ("vent", "room"))
        lab, arrow, _ = check["dice"].split(maxsplit=2)
        stride = 1 if (arrow == "black") == (puzzle["black"] == "clockwise") else -1
        walk = (card - 1 - puzzle["ring"].index(f"lab {lab}")) * stride % len(puzzle["ring"])
        onward = (puzzle["ring"] * 2)[puzzle["ring"].index(f"lab {lab}") :][: len(puzzle["ring"])]
        onward = onward[::stride]
        before_the_twin = onward[: max(at for at, each in enumerate(onward) if each == puzzle["ring"][card - 1])]
        assert check["expect"]["card"] == card
        assert len(puzzle["ring"]) == {1: 19, 2: 22}.get(level, 25)
        assert [
            walk >= 4,
            vents or "vent" in before_the_twin,
            mutations == 1 and rooms,
            mutations == 2 and rooms and vents,
            mutations >= 3 and vents,
        ][level - 1]
        if kind == "backtrack":
            assert sum(oracle.chase(puzzle, f"{lab} {arrow} {amoeba}")[0] == card for amoeba in AMOEBAS) == 1


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.slow
def test_costs(level):
    seen = set()
    for puzzle, check in made("trampoline", "cost", level, 40):
        _, place, _ = jump = jump_of(check["jump"])
        sums, broken = oracle.price(puzzle, *jump)
        expect = check["expect"]
        assert len(broken) <= 1
        assert [expect["rule"]] == broken if broken else (expect["energy"], expect["force"], expect["savings"]) == sums
        spends = sums and sums[0] > 6
        assert [place == 1 and not spends, place == 1 and spends, place > 1, True, place > 1 and spends][level - 1]
        seen.update(broken or ["legal"])
    assert seen == {"legal"} if level < 4 else seen >= {"legal", "energy", "own-colour", "full"}


@pytest.mark.parametrize("level", LEVELS)
def test_throws(level):
    for puzzle, check in made("trampoline", "throw", level):
        claim = check["expect"]["outcomes"]["every"]["strikes"]["some"]
        pile, (_, _, cell) = puzzle["pieces"][claim["tile"]], jump_of(check["jump"])
        came_in = puzzle["pieces"][cell][0] if level >= 4 else ""
        for reading in READINGS:
            given = (
                f"{check['jump'].split()[0]} {came_in.replace(' ', '')}-c3"
                if level >= 4 and reading["groups"] == "apart"
                else check["jump"]
            )
            ends = [pieces for move, pieces in oracle.moves(under(puzzle, reading)).items() if move.startswith(given)]
            # What the centre throws may land back on the jumper's tile, but that is of another colour.
            assert {tuple(piece for piece in pile if piece not in end[claim["tile"]]) for end in ends} == {
                tuple(claim["thrown"])
            }
        shades = [oracle.colour(piece) for piece in pile]
        too_heavy = any(oracle.weight([piece]) > claim["force"] for piece in pile)
        assert (claim["tile"] == "c3") == (level >= 4)
        assert (len(pile) == 1) == (level == 1)
        assert level != 2 or (too_heavy and len(set(shades)) == len(shades))
        assert level not in (3, 5) or len(set(shades)) < len(shades)


@pytest.mark.parametrize("level", LEVELS)
def test_scores(level):
    for puzzle, check in made("trampoline", "score", level):
        pieces, owners = puzzle["pieces"], oracle.owners(puzzle["pieces"])
        ranked = sorted(
            (
                oracle.score(puzzle, shade),
                sum(bool(oracle.group(pile, shade)) for pile in pieces.values()),
                player["savings"],
                shade,
            )
            for player in puzzle["players"]
            for shade in [player["colour"]]
        )
        assert check["expect"]["scores"] == {shade: points for points, *_, shade in ranked}
        assert check["expect"]["winners"] == [ranked[-1][-1]]
        assert not any(oracle.has_triple(puzzle, pieces, shade) for shade in owners.values())
        tied_on = next(
            index for index, (best, second) in enumerate(zip(ranked[-1], ranked[-2], strict=True)) if best != second
        )
        assert tied_on == max(level - 3, 0)
        bonus = sum(points - 6 * list(owners.values()).count(shade) for points, *_, shade in ranked)
        contested = [cell for cell, pile in pieces.items() if len(set(map(oracle.colour, pile))) > 1]
        assert level != 1 or not (bonus or contested)
        assert level != 2 or (not bonus and {cell in owners for cell in contested} == {True, False})
        assert level != 3 or (bonus >= 4 and owners["c3"] in check["expect"]["scores"])


@pytest.mark.parametrize("level", [1, 2, 3, 4])
@pytest.mark.slow
def test_wins_in_1(level):
    for puzzle, check in made("trampoline", "win", level, 5):
        jump, me = check["expect"]["wins"]["every"]["jump"], puzzle["turn"]
        for reading in reversed(READINGS):
            moves = oracle.moves(under(puzzle, reading))
            winning = [move for move, pieces in moves.items() if oracle.has_triple(puzzle, pieces, me)]
            assert {move.split()[0] for move in winning} == {jump}
        jumps, (point, place, cell) = {move.split()[0] for move in moves}, jump_of(jump)
        piece = puzzle["queues"][str(point)][place - 1]
        unthrown = puzzle["pieces"] | {cell: [*puzzle["pieces"].get(cell, []), piece]}
        own, by_landing = oracle.colour(piece) == me, oracle.has_triple(puzzle, unthrown, me)
        assert [
            own and by_landing and len(jumps) <= 8,
            own and not by_landing,
            not own,
            all("/" in move for move in winning),
        ][level - 1]
        before, after = oracle.owners(puzzle["pieces"]), oracle.owners(moves[winning[0]])
        near = {
            other for each in after if after[each] == me != before.get(each) for other in (each, *oracle.NEXT_TO[each])
        }
        assert len(jumps) <= 40 and any(jump_of(other)[2] in near for other in jumps - {jump})


@pytest.mark.parametrize("theme", ["two-in-a-row", "reply"])
def test_wins_in_2(theme):
    for puzzle, check in made("trampoline", "win", 5, 2, f"--theme {theme}"):
        assert len(puzzle["players"]) == 2 and (puzzle["turn"] == puzzle["starter"]) == (theme == "reply")
        for reading in READINGS:
            position = ruleskit.loads(json.dumps(under(puzzle, reading)))
            assert oracle.wins(position, 1) == []
            assert {move.split()[0] for move in oracle.wins(position, 2)} == {check["expect"]["wins"]["every"]["jump"]}


@pytest.mark.slow
def test_at_level_2_a_missed_vent_leads_to_another_card():
    for puzzle, check in made("panic-lab", "chase", 2, 64):
        ring, card = puzzle["ring"], check["expect"]["card"]
        touches = ",".join(str(at) for at, each in enumerate(ring, 1) if each == ring[card - 1] and at != card)
        told = run("solve - --dice", check["dice"], "--touched", touches, stdin=json.dumps(puzzle)).out
        assert "miss the vent" in told or "walk past every vent" in told


@pytest.mark.parametrize("level", [3, 4, 5])
@pytest.mark.slow
def test_defences(level):
    for puzzle, check in made("trampoline", "defend", level, 2):
        me, rival = (player["colour"] for player in puzzle["players"])
        assert puzzle["turn"] == puzzle["starter"] == me
        for reading in READINGS:
            position = ruleskit.loads(json.dumps(under(puzzle, reading)))
            theirs = ruleskit.loads(json.dumps(under(puzzle, reading) | {"turn": rival}))
            assert oracle.wins(theirs, 1) and not oracle.wins(position, 1)
            safe = [move for move, after in position.moves() if not (after.over() or ruleskit.wins(after))]
            assert {str(move).split()[0] for move in safe} == {check["jump"].split()[0]}
            after = ruleskit.play(position, check["jump"])
            assert after.mover == rival and not oracle.wins(after, 1) and not ruleskit.wins(after, 2)


def test_a_wrong_defence_is_shown_the_rivals_reply():
    [puzzle] = ruleskit.generate("trampoline", kind="defend", level=3, count=1, seed=2)
    move, after = next(each for each in puzzle.position.moves() if str(each[0].jump) != puzzle.answer.split()[0])
    reply = re.search(r"wins with (.*)\.", puzzle.mark(str(move)).why)[1]
    assert ruleskit.play(after, reply).winners() == [after.mover] and puzzle.answer.split()[0] not in puzzle.question


@pytest.mark.parametrize("game", ["panic-lab", "trampoline"])
@pytest.mark.slow
def test_in_a_mixed_set_a_level_is_effort_and_the_high_ones_are_mostly_puzzles(game):
    puzzles = run(f"generate {game} --count 40 --seed 4 --workers 1 --json").json["puzzles"]
    efforts = {
        level: [each["puzzle"]["effort"] for each in puzzles if each["puzzle"]["level"] == level] for level in LEVELS
    }
    assert all(min(efforts[level]) > median(efforts[level - 2]) for level in (3, 4, 5))
    assert all(median(efforts[level]) > median(efforts[level - 1]) for level in (2, 3, 4, 5))
    for level in (3, 4, 5):
        kinds = [each["puzzle"]["kind"] for each in puzzles if each["puzzle"]["level"] == level]
        assert sum(kind in ("hidden", "win", "defend") for kind in kinds) > len(kinds) / 2
    assert game == "trampoline" or {each["black"] for each in puzzles} == {"clockwise", "anticlockwise"}


def test_effort_counts_cards_vents_and_rooms():
    text = "game: panic-lab\nring: Lr pdc v rst v Mc pst\nchecks: [{dice: red clockwise rst, expect: {card: 7}}]"
    puzzle = puzzle_of(read_one(of_text("", text + "\npuzzle: {kind: chase, level: 3}"), Defaults()))
    assert puzzle.effort() == 5 + 2 + 3  # cards 2, 3, 5, 6 and 7; an exit; a mutation


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.slow
def test_few_throws_are_nothing(level):
    thrown = [
        check["expect"]["outcomes"]["every"]["strikes"]["some"]["thrown"]
        for _, check in made("trampoline", "throw", level, 12)
    ]
    assert 0 < thrown.count([]) <= 3


@pytest.mark.slow
def test_from_level_3_the_usual_slips_mostly_end_on_different_cards():
    apart = 0
    for puzzle, check in made("panic-lab", "chase", 4, 16):
        lab, arrow, amoeba = check["dice"].split(maxsplit=2)
        back = f"{lab} {'white' if arrow == 'black' else 'black'} {amoeba}"
        ends = [oracle.chase(puzzle, check["dice"], ignored)[0] for ignored in ([], ["vent"], ["room"])]
        apart += len({*ends, oracle.chase(puzzle, back)[0]}) == 4
    assert apart > 8
