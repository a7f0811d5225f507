"""Changes to an example, each as an order to its author."""

from ruleskit.engine.panic_lab.cards import Amoeba
from ruleskit.engine.panic_lab.ring import Edition
from ruleskit.engine.trampoline.park import Park
from ruleskit.engine.trampoline.pieces import Piece

from .claims import tile
from .messages import Message, say
from .panic_lab import names as cards
from .trampoline import names


def amoeba(was: Amoeba, other: Amoeba, edition: Edition) -> Message:
    facts = {"other": cards.amoeba(other, edition), "was": cards.amoeba(was, edition)}
    return say("start with a {other} amoeba, not a {was} one", **facts)


def arrow(was: str, other: str) -> Message:
    return say("change the dice from {was} to {other}", was=cards.arrow(was), other=cards.arrow(other))


def lab(was: str, other: str, edition: Edition) -> Message:
    return say("change the dice from {was} to {other}", was=cards.lab(was, edition), other=cards.lab(other, edition))


def number(key: str, was: int, other: int) -> Message:
    return {
        "weight": say("make the jumper weigh {n}, not {was}", n=other, was=was),
        "distance": say("make the distance {n}, not {was}", n=other, was=was),
        "ahead": say("put {n} ahead of it in its queue, not {was}", n=other, was=was),
    }[key]


def savings(other: int) -> Message:
    return say("let the mover start with {n} saved", n=other)


def weight(piece: Piece, other: int) -> Message:
    return say("make the {piece} a {n} throughout", piece=names.piece(piece), n=other)


def weight_on(park: Park, cell: int, piece: Piece, other: int) -> Message:
    return say("make the {piece} on {cell} a {n}", piece=names.piece(piece), cell=tile(park, cell), n=other)
