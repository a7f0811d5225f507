"""A Panic Lab referee that owes nothing to ruleskit, for `ruleskit verify --program`. It has one planted mistake."""

import json
import sys
from collections import Counter
from itertools import product

TRAITS = {"colour": ("red", "purple"), "pattern": ("striped", "spotted"), "shape": ("tentacled", "crawler")}


def mutated(amoeba, trait):
    one, other = TRAITS[trait]
    return amoeba.replace(one, other) if one in amoeba else amoeba.replace(other, one)


def chase(document, dice):
    ring, black = document["ring"], document["black"]
    lab, arrow, wanted = dice.split(maxsplit=2)
    stride = 1 if (arrow == "black") == ((black if isinstance(black, str) else black[lab]) == "clockwise") else -1
    at, mutations, steps = ring.index(f"lab {lab}"), 0, []

    def step(event):
        steps.append({"card": at + 1, "event": event, "wanted": wanted})

    def ending(outcome, card):
        return {"dice": dice, "outcome": outcome, "card": card, "mutations": mutations, "steps": steps}

    step("start")
    while len(steps) < 10 * len(ring):
        at = (at + stride) % len(ring)
        if ring[at] == f"amoeba {wanted}":
            step("found")
            return ending("found", at + 1)
        if ring[at] == "vent":
            step("vent-in")
            onward = ((at + stride * cards) % len(ring) for cards in range(1, len(ring) + 1))
            at = next(place for place in onward if ring[place] == "vent")
            step("vent-out")
        elif ring[at].startswith("room"):
            mutations += 1
            if mutations > 4:
                wanted = None
                step("vanish")
                return ending("vanished", at + 1)
            wanted = mutated(wanted, ring[at].split()[1])
            step("mutate")
        else:
            step("pass")
    return ending("lost", None)


def every_roll(document):
    dice = product(("red", "yellow", "blue"), ("black", "white"), *TRAITS.values())
    rolls = [chase(document, " ".join(each)) for each in dice]
    cards = Counter(roll["card"] for roll in rolls if roll["card"])
    return {"rolls": rolls, "odds": [{"card": card, "rolls": count} for card, count in cards.items()]}


def replay(document):
    tokens = dict.fromkeys(document["players"], 0)
    for number, played in enumerate(document.get("rounds", []), 1):
        if 5 in tokens.values():
            return {"legal": False, "at": number, "rule": "game-over"}
        card = chase(document, played["dice"])["card"]
        right = [player for player, touched in played["touches"].items() if touched == card]
        for player in played["touches"]:
            tokens[player] = tokens[player] + (player == right[0]) if player in right else max(tokens[player] - 1, 0)
    winners = [player for player, held in tokens.items() if held == 5]
    return {"legal": True, "tokens": tokens, "over": bool(winners), "winners": winners}


def answer(document, question):
    if "dice" not in question:
        return every_roll(document) if "all" in question else replay(document)
    result = chase(document, question["dice"])
    if "touched" in question:
        result["touched"] = {"card": question["touched"], "right": question["touched"] == result["card"]}
    return result


for line in sys.stdin:
    print(json.dumps(answer(**json.loads(line))), flush=True)
