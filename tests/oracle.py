"""The rules again, slowly and with no code from the engine, on documents as plain data.

The tests hold the engine, the search and the puzzles' answers to this.
"""

import re
from copy import deepcopy
from itertools import combinations, permutations

ROWS = {"a": 3, "b": 4, "c": 5, "d": 4, "e": 3}
# Columns are counted in half tiles.
AT = {f"{row}{n + 1}": (y, 2 * n + 5 - length) for y, (row, length) in enumerate(ROWS.items()) for n in range(length)}
NEXT_TO = {
    cell: [other for other, (v, u) in AT.items() if (abs(v - y), abs(u - x)) in ((0, 2), (1, 1))]
    for cell, (y, x) in AT.items()
}
OUTER = ["a1", "a2", "a3", "b4", "c5", "d4", "e3", "e2", "e1", "d1", "c1", "b1"]
INNER = ["b2", "b3", "c4", "d3", "d2", "c2"]
FLIPS = {"colour": ("red", "purple"), "pattern": ("striped", "spotted"), "shape": ("tentacled", "crawler")}
BOOK = {"energy": 6, "absorbed": 3, "centre_loss": 1, "capacity": 6, "to_win": 3, "vanish_at": 4}
BOOK |= {"centre_points": 8, "paired_points": 7, "lone_points": 6, "tokens_to_win": 5, "penalty": 1}


def number(document, name):
    return document.get("house_rules", {}).get(name, BOOK[name])


def chase(document, dice, ignore=()):
    """The card that ends the chase and the number of mutations. `ignore` holds "vent" or "room"."""
    cards, (lab, arrow, *wanted) = document["ring"], dice.split()
    step = 1 if (arrow == "black") == (document["black"] == "clockwise") else -1
    at, flips, in_vent = cards.index(f"lab {lab}"), 0, False
    for _ in range(50 * len(cards)):
        at = (at + step) % len(cards)
        kind, *traits = cards[at].split()
        if kind in ignore:
            continue
        if kind == "vent":
            in_vent = not in_vent
        elif not in_vent and kind == "amoeba" and traits == wanted:
            return at + 1, flips
        elif not in_vent and kind == "room":
            flips += 1
            if flips == number(document, "vanish_at"):
                return at + 1, flips
            one, other = FLIPS[traits[0]]
            wanted = [{one: other, other: one}.get(trait, trait) for trait in wanted]
    return None, flips


def tokens(document):
    """After the rounds of a match, and who has won."""
    held = dict.fromkeys(document["players"], 0)
    for played in document["rounds"]:
        card, _ = chase(document, played["dice"])
        right = [name for name, touched in played["touches"].items() if touched == card]
        for name in played["touches"].keys() - right:
            held[name] = max(0, held[name] - number(document, "penalty"))
        for name in right[:1]:
            held[name] += 1
    return held, [name for name in held if held[name] >= number(document, "tokens_to_win")]


def turned(cell, sixths):
    if cell in OUTER:
        return OUTER[(OUTER.index(cell) + 2 * sixths) % 12]
    return INNER[(INNER.index(cell) + sixths) % 6] if cell in INNER else cell


def colour(piece):
    return piece.split()[0]


def weight(pieces):
    return sum(int(piece.split()[1]) for piece in pieces)


def group(pile, shade):
    return [piece for piece in pile if colour(piece) == shade]


def owners(pieces):
    owned = {}
    for cell, pile in pieces.items():
        ranked = sorted((weight(group(pile, shade)), shade) for shade in set(map(colour, pile)))
        if ranked and (len(ranked) == 1 or ranked[-1][0] > ranked[-2][0]):
            owned[cell] = ranked[-1][1]
    return owned


def marks(document, pieces, shade):
    """The colours and letters of each tile that a colour owns."""
    tiles = dict(zip(AT, (tile for row in document["tiles"] for tile in row), strict=True))
    return [tiles[cell].split() for cell, owner in owners(pieces).items() if owner == shade]


def has_triple(document, pieces, shade):
    every = [mark for tile in marks(document, pieces, shade) for mark in tile]
    return any(every.count(mark) >= number(document, "to_win") for mark in every)


def score(document, shade):
    held = marks(document, document["pieces"], shade)
    every = [mark for tile in held for mark in tile]
    kinds = (
        "centre" if tile == ["white"] else "paired" if any(every.count(mark) > 1 for mark in tile) else "lone"
        for tile in held
    )
    return sum(number(document, f"{kind}_points") for kind in kinds)


def mover(document):
    return next(player for player in document["players"] if player["colour"] == document["turn"])


def price(document, point, place, cell):
    """Energy, force and savings (None out of reach), and every rule that the jump breaks."""
    piece, rulings = document["queues"][str(point)][place - 1], document["rulings"]
    distance = {turned(name, point - 1): far for name, far in rulings["reach"].items()}.get(cell)
    pile = document["pieces"].get(cell, [])
    broken = ["own-colour"] * bool(group(pile, colour(piece))) + ["full"] * (len(pile) == number(document, "capacity"))
    if distance is None:
        return None, ["reach", *broken]
    energy = weight([piece]) + distance + place - 1
    force = max(0, energy - number(document, "absorbed") - (0 if rulings["queue_force"] else place - 1))
    savings = mover(document)["savings"] + number(document, "energy") - energy
    return (energy, force, savings), broken + ["energy"] * (savings < 0)


def _throws(pieces, cell, force, spared, document):
    """Each throw as (its words, what came onto the centre, the pieces after)."""
    pile, ways, rulings = pieces[cell], {}, document["rulings"]
    shades = sorted(set(map(colour, pile)) - {spared})
    for chosen in (each for count in range(len(shades) + 1) for each in combinations(shades, count)):
        going = [piece for piece in pile if colour(piece) in chosen]
        if weight(going) > force:
            continue
        apart = rulings["groups"] == "apart"
        parcels = [[piece] for piece in going] if apart else [group(pile, shade) for shade in chosen]
        for targets in permutations(NEXT_TO[cell], len(parcels)):
            flights = list(zip(parcels, targets, strict=True))
            after = pieces | {cell: [piece for piece in pile if piece not in going]}
            after |= {to: sorted(pieces.get(to, []) + parcel) for parcel, to in flights}
            if all(len(each) <= number(document, "capacity") for each in after.values()):
                words = sorted(
                    f"{parcel[0].replace(' ', '') if apart else colour(parcel[0])}-{to}" for parcel, to in flights
                )
                centre = next((parcel for parcel, to in flights if to == "c3"), None)
                ways.setdefault(chosen, {})[" ".join(words)] = centre, after
    weights = {chosen: weight([piece for piece in pile if colour(piece) in chosen]) for chosen in ways}
    for chosen, found in ways.items():
        if rulings["throws"] == "heaviest":
            is_allowed = weights[chosen] == max(weights.values())
        else:
            is_allowed = not any(set(chosen) < set(other) for other in ways)
        yield from ((words, *rest) for words, rest in found.items() if is_allowed)


def moves(document, only=None):
    """Each legal move's notation, and the pieces on the board after it."""
    rulings, found = document["rulings"], {}
    for point, queue in document["queues"].items():
        for place, piece in enumerate(queue, 1):
            for cell in AT:
                sums, broken = price(document, int(point), place, cell)
                if broken or only not in (None, (point, place, cell)):
                    continue
                landed = document["pieces"] | {cell: sorted([*document["pieces"].get(cell, []), piece])}
                for first, centre, after in _throws(landed, cell, sums[1], colour(piece), document):
                    seconds = [("", None, after)]
                    if centre:
                        source = weight(centre) if rulings["transfer"] == "weight" else sums[1]
                        force = max(0, source - number(document, "centre_loss"))
                        seconds = _throws(after, "c3", force, colour(centre[0]), document)
                    for second, _, end in seconds:
                        found[f"{point}.{place}-{cell} {first}{' / ' * bool(second)}{second}".strip()] = end
    return found


def wins(position, turns):
    """Plain search over the engine's moves, with no pruning."""
    me = position.mover

    def is_won(park, left):
        if park.over():
            return park.winners() == [me]
        if not left:
            return False
        if park.mover == me:
            return any(is_won(after, left - 1) for _, after in park.moves())
        return all(is_won(after, left) for _, after in park.moves())

    return sorted(str(move) for move, after in position.moves() if is_won(after, turns - 1))


def ending(document):
    """The winners, or [] while the game goes on."""
    pieces, colours = document["pieces"], [player["colour"] for player in document["players"]]
    seat = colours.index(document["turn"])
    for shade in colours[seat:] + colours[:seat]:
        if has_triple(document, pieces, shade):
            return [shade]
    waiting = [(int(point), place + 1) for point, queue in document["queues"].items() for place in range(len(queue))]
    is_open = any(set(price(document, *piece, cell)[1]) <= {"energy"} for piece in waiting for cell in AT)
    if is_open or any(document["stacks"].values()):
        return []
    ranks = {
        shade: (score(document, shade), sum(bool(group(pile, shade)) for pile in pieces.values()), player["savings"])
        for shade, player in zip(colours, document["players"], strict=True)
    }
    return [shade for shade in colours if ranks[shade] == max(ranks.values())]


def played(document, move):
    """The whole position after a move: the savings, whose turn it is, and a new round's deal."""
    new, colours = deepcopy(document), [player["colour"] for player in document["players"]]
    if move == "pass":
        mover(new)["savings"] += number(document, "energy")
    else:
        point, place, cell = re.match(r"(\d)\.(\d+)-(\w+)", move).groups()
        mover(new)["savings"] = price(document, int(point), int(place), cell)[0][2]
        new["pieces"] = moves(document, only=(point, int(place), cell))[move]
        del new["queues"][point][int(place) - 1]
    if not any(has_triple(new, new["pieces"], shade) for shade in colours):
        following = dict(zip(colours, colours[1:] + colours[:1], strict=True))
        new["turn"] = following[new["turn"]]
        if new["turn"] == new["starter"]:
            new["turn"] = new["starter"] = following[new["starter"]]
            point = new["referee"] = new["referee"] % 6 + 1
            for shade, stack in new["stacks"].items():
                if stack:
                    new["queues"].setdefault(str(point), []).append(f"{shade} {stack.pop(0)}")
                point = point % 6 + 1
    return new | {"queues": {point: queue for point, queue in new["queues"].items() if queue}}
