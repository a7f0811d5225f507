"""A solver's answer as a teacher reads it: in the game's words, with no notation."""

from ruleskit.engine.trampoline.pieces import Piece
from ruleskit.schemas.reading import words
from ruleskit.schemas.trampoline.document import ParkDocument
from ruleskit.schemas.trampoline.layout import Layout
from ruleskit.schemas.trampoline.moves import move_in
from ruleskit.schemas.trampoline.phrases import read_cell, read_groups
from ruleskit.text.messages import all_of, say, wordless
from ruleskit.text.panic_lab import names as card_names
from ruleskit.text.puzzles.mistakes import MISTAKES
from ruleskit.text.trampoline import names
from ruleskit.text.words import word

from .kinds import AnyPuzzle
from .kinds.hidden import Hidden
from .kinds.puzzle import Form


def answer_in_words(puzzle: AnyPuzzle, form: Form, typed: str) -> object:
    """Words a marked answer. One that was typed in a way that no page offers stays as it was typed."""
    if words.canonical(typed) == "skip":
        return MISTAKES["skipped"]
    if typed in form.choices:
        return form.choices[typed]
    if isinstance(puzzle, Hidden):
        laid = zip(puzzle.places, puzzle.placing_in(typed), strict=True)
        return [
            wordless("{n} {card}", n=place, card=card_names.card(card, puzzle.ring.edition)) for place, card in laid
        ]
    if form.taps == "card":
        return say("card {n}", n=words.numbers_in(typed)[0]) if words.numbers_in(typed) else typed
    if form.taps == "pieces":
        groups = [] if words.canonical(typed) == "nothing" else read_groups(typed)
        return all_of(
            names.piece(Piece(colour, weight)) if weight else word(colour)
            for colour, weights in groups
            for weight in weights or [0]
        )
    if isinstance(document := puzzle.document, ParkDocument) and form.taps == "tile":
        return names.Cell(read_cell(typed, Layout(document.park.board)))
    if isinstance(document, ParkDocument) and form.taps == "jump":
        return move_in(document.park, typed)
    numbers, chosen = typed.split()[: len(form.numbers)], " ".join(typed.split()[len(form.numbers) :])
    if len(numbers) < len(form.numbers) or not all(map(str.isdecimal, numbers)) or chosen not in ("", *form.choices):
        return typed
    filled = [wordless("{blank} {n}", blank=blank, n=int(n)) for blank, n in zip(form.numbers, numbers, strict=True)]
    return [*filled, form.choices[chosen]] if chosen else filled
