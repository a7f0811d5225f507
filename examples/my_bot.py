"""A Trampoline Park bot to start from. Try it with: ruleskit arena examples/my_bot.py 1"""

import random
from collections import Counter

import ruleskit


def choose(view: ruleskit.View, rng: random.Random) -> ruleskit.Move:
    world = view.sample(rng)  # the others' colours and the stacks are only a guess
    outcomes = list(world.moves())
    rng.shuffle(outcomes)  # so that equal moves are equally likely
    move, _ = max(outcomes, key=lambda outcome: worth(outcome[1], view.colour))
    return move


def worth(park: ruleskit.Park, me: str) -> float:
    if park.over():
        return 1000 if me in park.winners() else -1000
    owners, tiles = park.owners(), park.tiles()
    # How many tiles each owner has of each colour and of each letter. Two are worth far more than one.
    held = Counter((owner, family) for cell, owner in owners.items() for family in tiles[cell].split())
    mine = sum(count**3 for (owner, _), count in held.items() if owner == me)
    theirs = sum(count**3 for (owner, _), count in held.items() if owner != me)
    return mine - theirs / 10
