"""The ring as a racetrack: down the right side and up the left is clockwise."""

from collections import defaultdict

from rich.text import Text

from ruleskit.engine.panic_lab.cards import ARROWS, Amoeba, Lab
from ruleskit.engine.panic_lab.chase import Chase, skipped
from ruleskit.engine.panic_lab.ring import DIRECTIONS, Ring
from ruleskit.pictures.scenes import RingScene
from ruleskit.text.messages import Message, say
from ruleskit.text.panic_lab import names
from ruleskit.text.words import word

from .colours import style_of
from .display import Display

_WALKED, _SKIPPED, _UNSEEN = "┃", "┊", "│"
_MARKS = {
    "start": say("START"),
    "vent-in": say("in"),
    "vent-out": say("out"),
    "found": say("FOUND"),
    "vanish": say("VANISHES"),
}


def _path(ring: Ring, chase: Chase | None) -> tuple[dict[int, str], dict[int, list[Message]]]:
    """The rail beside each card, and what happens there."""
    rails, marks = dict.fromkeys(ring.numbers, _UNSEEN), defaultdict[int, list[Message]](list)
    if chase:
        for vent in set(chase.cards_where("vent-in")):
            rails |= dict.fromkeys(skipped(ring, chase.way, vent), _SKIPPED)
        mutations = 0
        for card, event, _ in chase.steps:
            rails[card] = _WALKED
            mutations += event == "mutate"
            mark = say("flip {n}", n=mutations) if event == "mutate" else _MARKS.get(event)
            if mark and mark not in marks[card]:
                marks[card].append(mark)
    return rails, marks


def _digits(screen: Display, ring: Ring, number: int) -> Text:
    digits = screen.cell(number)
    digits.align("right", len(str(len(ring.cards))))
    return digits


def _face_down(screen: Display, ring: Ring, number: int) -> Text:
    return Text.assemble(_digits(screen, ring, number), " ", screen.cell(say("face down"), "bold reverse"), " ?")


def _label(screen: Display, ring: Ring, number: int, marks: list[Message]) -> Text:
    card, edition = ring.card(number), ring.edition
    colour = (
        edition.amoeba(card.colour)
        if isinstance(card, Amoeba)
        else edition.lab(card.colour)
        if isinstance(card, Lab)
        else ""
    )
    style = style_of(colour) + ("" if isinstance(card, Amoeba) else " bold")
    label = Text.assemble(_digits(screen, ring, number), " ", screen.cell(names.card(card, edition), style.strip()))
    return Text.assemble(label, " <", screen.cell(marks, "bold reverse")) if marks else label


def draw(screen: Display, scene: RingScene) -> None:
    ring, chase = scene.ring, scene.chase
    rails, marks = _path(ring, chase)
    marks |= {card: [say("HERE?") if len(set(scene.ends)) > 1 else say("HERE")] for card in scene.ends}
    labels = {number: _label(screen, ring, number, marks[number]) for number in ring.numbers}
    labels |= {number: _face_down(screen, ring, number) for number in scene.face_down}
    half = (len(labels) + 1) // 2
    right = list(ring.numbers[:half])
    left = list(reversed(ring.numbers[half:]))
    if len(left) < len(right):
        left.insert(0, 0)  # no card
    widths = [max(labels[number].cell_len if number else 0 for number in side) for side in (left, right)]
    by_arrow = not chase or chase.roll.arrow in ARROWS
    arrows = {way: arrow for arrow, way in (ring.ways_of_arrows() or {}).items()} if by_arrow else {}
    clockwise, other = screen.cell(word(DIRECTIONS[0]), "dim"), Text()
    if arrows:
        clockwise, other = (screen.cell(names.pointing(arrows[way], way), "dim") for way in DIRECTIONS)
    if widths[0] + 7 + max(widths[1], other.cell_len) <= screen.width:
        margin = " " * (widths[0] + 1)
        lines = [Text.assemble(margin, "╭─▶─╮ ", clockwise)]
        for up, down in zip(left, right, strict=True):
            label = labels[up] if up else Text()
            label.align("left", widths[0])
            lines.append(Text.assemble(label, f" {rails.get(up, _UNSEEN)}   {rails[down]} ", labels[down]))
        lines.append(Text.assemble(margin, "╰─▶─╯ ", other))
    else:
        lines = [Text.assemble("▼ ", clockwise)]
        lines += [Text.assemble(f"{rails[number]} ", label) for number, label in labels.items()]
        lines.append(Text.assemble("▲ ", other))
    screen.show(Text("\n").join(lines))
    if by_arrow and not arrows:
        screen.say(*names.black_by_lab(ring), style="dim")
    if chase:
        screen.say(
            say("{walked} the path   {skipped} skipped by a vent", walked=_WALKED, skipped=_SKIPPED), style="dim"
        )
