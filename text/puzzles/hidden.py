"""What a `hidden` puzzle says."""

from collections.abc import Iterable, Sequence

from ruleskit.engine.panic_lab.cards import Card
from ruleskit.engine.panic_lab.chase import Chase
from ruleskit.engine.panic_lab.face_down import Deduction, FaceDown, Placing
from ruleskit.text.messages import Message, all_of, clauses, either, joined, say, wordless
from ruleskit.text.panic_lab import chase as explaining
from ruleskit.text.panic_lab import names

from .on_a_ring import rules_of
from .wording import Wording

LETTERS = "ABCDEF"  # of the cards that are shown apart

_CLUES = say(
    "The face-down cards are shown apart, each with a letter: write the letters on their backs. Each clue is a roll, "
    "and the number of the card on which its chase ended."
)


def wording(table: FaceDown, clues: Sequence[Chase], deductions: Sequence[Deduction]) -> Wording:
    edition, numbers = table.ring.edition, {clue.roll: number for number, clue in enumerate(clues, 1)}
    apart = [
        wordless("{letter}: {card}", letter=letter, card=names.card(card, edition))
        for letter, card in lettered(table).items()
    ]
    listed = [
        say("Clue {n}: {dice}. It ended on card {card}.", n=n, dice=names.roll(clue.roll, edition), card=clue.card)
        for n, clue in enumerate(clues, 1)
    ]
    drawn = [say("They are {cards}.", cards=clauses(apart)), *listed]
    hints, explanation = list[Message](), list[Message]()
    for step in deductions:
        number = numbers[step.clue]
        found = say("Clue {n} fits only if {cards}.", n=number, cards=_lying(table, step.found))
        hints += say("Follow clue {n}. It tells you about {cards}.", n=number, cards=_cards(step.found)), found
        explanation += found, joined(" ", explaining.steps(table.ring, clues[number - 1], brief=True))
    letters = letters_of(table, table.truth)
    return Wording(
        rules=[*rules_of(table.ring), _CLUES],
        question=[
            say("Cards {places} lie face down.", places=all_of(table.places)),
            *(either(each, wordless("")) for each in drawn),  # a page and a sheet draw these
            say("Which letter goes where?"),
        ],
        how_to_answer=say("Give the letters of {cards}, in that order.", cards=_cards(table.places)),
        hints=hints[:-1],
        answer=clauses(
            say("card {card} is {letter}", card=place, letter=letter)
            for place, letter in zip(table.places, letters, strict=True)
        ),
        explanation=explanation,
        in_short=explanation[::2],
    )


def lettered(table: FaceDown) -> dict[str, Card]:
    """The cards that are shown apart."""
    return dict(zip(LETTERS, table.cards, strict=False))


def letters_of(table: FaceDown, placing: Placing) -> list[str]:
    """Of two like cards, the first place gets the first letter."""
    return [LETTERS[table.cards.index(card) + placing[:at].count(card)] for at, card in enumerate(placing)]


def _cards(places: Sequence[int]) -> Message:
    return say("cards {places}", places=all_of(places)) if places[1:] else say("card {card}", card=places[0])


def _lying(table: FaceDown, places: Iterable[int]) -> Message:
    letters = dict(zip(table.places, letters_of(table, table.truth), strict=True))
    return all_of(
        say(
            "card {card} is {letter} ({name})",
            card=place,
            letter=letters[place],
            name=names.card(table.ring.card(place), table.ring.edition),
        )
        for place in places
    )


def misfit(number: int, clue: Chase, ending: int | None) -> Message:
    if ending is None:
        return say("With the cards laid so, clue {n} would never end.", n=number)
    facts = {"n": number, "ending": ending, "card": clue.card}
    return say("With the cards laid so, clue {n} would end on card {ending}, and not on card {card}.", **facts)
