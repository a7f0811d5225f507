"""The book's open questions and their readings, in our own words."""

from collections.abc import Sequence

from ruleskit.engine.trampoline.notation import Move
from ruleskit.text.messages import Message, Title, any_of, joined, say
from ruleskit.text.shares import INTERVAL

QUESTIONS = {
    "throws": say("Rule 5: a force throws pieces worth that force. Which go, when not all of them can?"),
    "groups": say("Rule 6: pieces of one colour need their whole weight in force. Do they land together?"),
    "transfer": say(
        "Rule 7: what is thrown onto the centre strikes it. Does that force come from its weight, or from the "
        "jump's force?"
    ),
    "queue_force": say("Rules 4 and 5: pieces ahead in the queue add to the energy. Do they add to the force?"),
    "reach": say(
        "Rule 2: a piece may jump to the side that faces its point, or in line with the point. Which tiles are those?"
    ),
}

TOPICS = {
    "throws": say("which pieces are thrown"),
    "groups": say("how a group lands"),
    "transfer": say("where the centre's force comes from"),
    "queue_force": say("whether the queue adds force"),
    "reach": say("which tiles are in reach"),
}

MEANINGS: dict[tuple[str, str | bool], Message] = {
    ("throws", "heaviest"): say("the heaviest set that can be thrown must go"),
    ("throws", "choice"): say("the mover picks any set to which nothing could be added"),
    ("groups", "together"): say("a thrown group lands on one tile"),
    ("groups", "apart"): say("each thrown piece lands on a tile of its own"),
    ("transfer", "weight"): say("the centre's force comes from the weight that came in"),
    ("transfer", "force"): say("the centre's force comes from the jump's force"),
    ("queue_force", True): say("pieces ahead add to the force"),
    ("queue_force", False): say("pieces ahead add no force"),
    ("reach", "diagonals"): say("the near side and the two diagonals, at distances 1 to 4"),
    ("reach", "near-side"): say("the same, with the whole near side at distance 1"),
    ("reach", "across"): say("the near side, then straight across through the centre"),
}


def sample(positions: int, games: int, seed: int, bots_positions: int, bots_games: int) -> list[Message]:
    return [
        say(
            "The sample: {n} positions from {games} random games, seed {seed}. A reading differs in a position if "
            "some jump has other legal outcomes than under ours.",
            n=positions,
            games=games,
            seed=str(seed),
        ),
        say("Bots of level 2 played {n} more positions, in {games} games.", n=bots_positions, games=bots_games),
        say("Each share is followed by its {interval}. More games make it narrower.", interval=INTERVAL),
    ]


ONLY_THE_SUM = say("Plain {command} does not count that, since the sum itself is right.", command="verify")


def fails(reading: object, check: str, lacking: int | None) -> Message:
    told = say("Fails under {reading}: {check}", reading=reading, check=Title(check))
    why = say("That reach has no tile at distance {n}, which the example uses.", n=lacking)
    return joined(". ", [told, joined(" ", [why, ONLY_THE_SUM])]) if lacking else told


def settled(surviving: Sequence[object]) -> Message:
    if len(surviving) > 1:
        return say("The checks do not settle it: they allow {readings}.", readings=any_of(surviving))
    if surviving:
        return say("The checks settle it: {reading}.", reading=surviving[0])
    return say("No reading fits all the checks.")


def told_apart(reading: object, jump: Move, savings: int) -> Message:
    return say("Here {jump}, with {n} saved, tells {reading} from ours:", reading=reading, jump=jump, n=savings)


def never_told_apart(reading: object) -> Message:
    return say("No position in the sample tells {reading} from ours.", reading=reading)
