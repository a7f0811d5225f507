"""Solvers that skip the reasoning, written against the oracle. From level 2, none may be right in over 60%."""

from collections import Counter
from itertools import combinations

import oracle
import pytest
from support import run

COUNT = 30


def subsets(items):
    return [chosen for size in range(len(items) + 1) for chosen in combinations(items, size)]


def flipped(amoeba, traits):
    swaps = {one: other for trait in traits for one, other in (oracle.FLIPS[trait], oracle.FLIPS[trait][::-1])}
    return " ".join(swaps.get(word, word) for word in amoeba.split())


def onward(puzzle, dice):
    """The cards' numbers from the lab, the way that the arrow points."""
    (lab, arrow, *_), size = dice.split(), len(puzzle["ring"])
    step = 1 if (arrow == "black") == (puzzle["black"] == "clockwise") else -1
    return [(puzzle["ring"].index(f"lab {lab}") + step * gone) % size + 1 for gone in range(1, size)]


def chase(puzzle, check):
    dice, cards = check["dice"], onward(puzzle, check["dice"])
    guesses = {f"past {ignored}": oracle.chase(puzzle, dice, ignored)[0] for ignored in (["room"], ["vent", "room"])}
    if "room colour" not in puzzle["ring"]:
        del guesses["past ['room']"]  # that is the whole of the reasoning
    for traits in subsets(list(oracle.FLIPS)):
        wanted = f"amoeba {flipped(dice.split(maxsplit=2)[2], traits)}"
        guesses[f"first {traits}"], guesses[f"second {traits}"] = (n for n in cards if puzzle["ring"][n - 1] == wanted)
    guesses["a room"] = next((n for n in cards if "room" in puzzle["ring"][n - 1]), None)
    return check["expect"]["card"], guesses


def backtrack(puzzle, check):
    kind, shown = puzzle["ring"][check["expect"]["card"] - 1].split(maxsplit=1)
    guesses = {f"flip {traits}": flipped(shown, traits) for traits in subsets(list(oracle.FLIPS)) if kind == "amoeba"}
    return check["dice"].split(maxsplit=2)[2], guesses


def cost(puzzle, check):
    start, cell = check["jump"].split("-")
    point, place = map(int, start.split("."))
    weight, had = oracle.weight([puzzle["queues"][str(point)][place - 1]]), oracle.mover(puzzle)["savings"]
    guesses = {
        f"weight + {more}": (weight + more, max(weight + more - 3, 0), had + 6 - weight - more) for more in range(7)
    }
    sums, broken = oracle.price(puzzle, point, place, cell)
    assert len({move.split()[0] for move in oracle.moves(puzzle)}) <= 40
    return broken[0] if broken else sums, guesses


def throw(puzzle, check):
    claim = check["expect"]["outcomes"]["every"]["strikes"]["some"]
    pile, striker = puzzle["pieces"][claim["tile"]], check["jump"].partition(" ")[2].partition("-")[0]
    guesses = {}
    for name, pieces in (("", pile), ("others' ", [piece for piece in pile if oracle.colour(piece) != striker])):
        shades = sorted(set(map(oracle.colour, pieces)), key=lambda shade: oracle.weight(oracle.group(pile, shade)))
        picks = {"lightest": shades[:1], "heaviest": shades[-1:], "all": shades, "all but the heaviest": shades[:-1]}
        picks |= {"nothing": [], "two lightest": shades[:2]}
        guesses |= {name + rule: tuple(p for p in pile if oracle.colour(p) in chosen) for rule, chosen in picks.items()}
    return tuple(claim["thrown"]), guesses


def score(puzzle, check):
    players, piles = [player["colour"] for player in puzzle["players"]], puzzle["pieces"].values()
    guesses = {}
    for worth in (6, 7):
        for rule, counts in (
            ("stood on", oracle.group),
            ("alone on", lambda pile, shade: oracle.group(pile, shade) == pile),
        ):
            points = tuple(worth * sum(bool(counts(pile, shade)) for pile in piles) for shade in players)
            guesses[f"{worth} a tile {rule}"] = *points, players[points.index(max(points))]
    return (*check["expect"]["scores"].values(), *check["expect"]["winners"]), guesses


def win(puzzle, check):
    me, ways = puzzle["turn"], Counter(move.split()[0] for move in oracle.moves(puzzle))
    jumps = {name: (*map(int, name.split("-")[0].split(".")), name.split("-")[1]) for name in ways}
    force = {name: oracle.price(puzzle, *jump)[0][1] for name, jump in jumps.items()}
    lacking = {c for c in oracle.AT if oracle.has_triple(puzzle, puzzle["pieces"] | {c: [f"{me} 9"]}, me)}
    own = [name for name, (point, place, _) in jumps.items() if me in puzzle["queues"][str(point)][place - 1]]
    among = {
        "any": list(jumps),
        "own": own,
        "own, on the last tile": [name for name in own if jumps[name][2] in lacking],
        "on or by the last tile": [
            name for name in jumps if lacking & {jumps[name][2], *oracle.NEXT_TO[jumps[name][2]]}
        ],
    }
    guesses = {}
    for which, names in among.items():
        guesses[f"longest list, {which}"] = max(names, key=ways.get, default=None)
        guesses[f"hardest, {which}"] = max(names, key=force.get, default=None)
        guesses[f"softest, {which}"] = min(names, key=force.get, default=None)
    return check["expect"]["wins"]["every"]["jump"], guesses


def defend(puzzle, check):
    rival, names = puzzle["players"][1]["colour"], {move.split()[0] for move in oracle.moves(puzzle)}
    jumps = {name: (*map(int, name.split("-")[0].split(".")), name.split("-")[1]) for name in sorted(names)}
    held = {cell for cell, owner in oracle.owners(puzzle["pieces"]).items() if owner == rival}
    lacking = {c for c in oracle.AT if oracle.has_triple(puzzle, puzzle["pieces"] | {c: [f"{rival} 9"]}, rival)}
    measures = {
        "hardest": lambda name: oracle.price(puzzle, *jumps[name])[0][1],
        "heaviest": lambda name: oracle.weight([puzzle["queues"][str(jumps[name][0])][jumps[name][1] - 1]]),
    }
    guesses = {
        f"{how} onto {which}": max((name for name in jumps if jumps[name][2] in cells), key=measure, default=None)
        for which, cells in (("any", oracle.AT), ("theirs", held), ("the last", lacking), ("either", held | lacking))
        for how, measure in measures.items()
    }
    return check["jump"].split()[0], guesses


@pytest.mark.parametrize(
    ("solve", "level"),
    [
        (solve, level)
        for solve in (chase, backtrack, cost, throw, score, win, defend)
        for level in range(2 + (solve in (backtrack, defend)), 6)
    ],
)
@pytest.mark.slow
def test_no_rule_of_thumb_is_right_in_more_than_three_puzzles_of_five(solve, level):
    game = "panic-lab" if solve in (chase, backtrack) else "trampoline"
    made = run(f"generate {game} --kind {solve.__name__} --level {level} --count {COUNT} --seed 5 --workers 1 --json")
    right, answers = Counter(), Counter()
    for puzzle in made.json["puzzles"]:
        answer, guesses = solve(puzzle, puzzle["checks"][0])
        right.update(rule for rule, guess in guesses.items() if guess == answer)
        answers[answer] += 1
    right["the commonest answer"] = max(answers.values())
    assert right.most_common(1)[0][1] <= 0.6 * COUNT, right
