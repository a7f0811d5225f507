"""All that one puzzle says, and the names of the kinds and themes."""

from collections.abc import Sequence
from dataclasses import dataclass

from ruleskit.text.messages import Message, say, uncited, wordless


@dataclass
class Wording:
    rules: Sequence[Message]  # what a sheet must say for it to be solved
    question: Sequence[Message]
    how_to_answer: Message
    hints: Sequence[Message]  # each tells more than the last
    answer: Message
    explanation: Sequence[Message]
    in_short: Sequence[Message] = ()  # for a key, where the answer alone would not convince

    def __post_init__(self) -> None:
        self.hints, self.explanation = list(map(uncited, self.hints)), list(map(uncited, self.explanation))


KINDS = {
    "chase": say("The chase"),
    "backtrack": say("Backtracking"),
    "hidden": say("Face-down cards"),
    "cost": say("The cost of a jump"),
    "throw": say("Throws"),
    "score": say("Scoring"),
    "win": say("Winning moves"),
    "defend": say("Defence"),
}
THEMES = {
    "walk": say("a plain walk"),
    "vent": say("vents"),
    "mutation": say("mutations"),
    "twin": say("twins"),
    "second-lap": say("a second lap"),
    "vanish": say("vanishing"),
    "deduction": say("reasoning from clues"),
    "front": say("a front piece"),
    "savings": say("spending savings"),
    "queue": say("queues"),
    "illegal": say("illegal jumps"),
    "throw": say("throws"),
    "too-heavy": say("too heavy"),
    "group": say("groups"),
    "centre": say("the centre"),
    "lone": say("lone tiles"),
    "contested": say("contested tiles"),
    "tied-tile": say("tied tiles"),
    "pair": say("pairs"),
    "tie-break": say("tie-breaks"),
    "landing": say("landing on the last tile"),
    "other-colour": say("another colour's piece"),
    "two-in-a-row": say("two turns in a row"),
    "missed": say("missed in a game"),
    "reply": say("past the replies"),
    "defence": say("stopping a win"),
}
LESSONS = {
    "panic-lab": {
        "dice": say("The dice"),
        "arrows": say("Labs and arrows"),
        "twins": say("Twins"),
        "vents": say("Vents"),
        "rooms": say("Rooms"),
        "vanishing": say("Vanishing"),
        "tokens": say("Tokens"),
    },
    "trampoline": {
        "owning": say("Owning a tile"),
        "goal": say("The goal"),
        "reach": say("Reach"),
        "energy": say("Energy and savings"),
        "queue": say("The queue"),
        "force": say("Force and throws"),
        "groups": say("Groups and closed tiles"),
        "centre": say("The centre"),
        "secret": say("Secret colours"),
        "scoring": say("Scoring"),
    },
}
LESSON_NAMES = LESSONS["panic-lab"] | LESSONS["trampoline"]
TITLES = {"panic-lab": say("Panic Lab practice"), "trampoline": say("Trampoline Park practice")}


def name(kind: str, lesson: str = "") -> Message:
    return LESSON_NAMES[lesson] if lesson else KINDS.get(kind) or say("Practice")


def heading(kind: str, level: int, lesson: str = "") -> Message:
    return LESSON_NAMES[lesson] if lesson else say("{kind}, level {level}", kind=name(kind), level=level)


def numbered(number: int, what: object) -> Message:
    return wordless("{number}. {what}", number=number, what=what)


def credit(seed: int | None) -> Message:
    ours = say("ruleskit, not affiliated with the game's publisher")
    return ours if seed is None else wordless("{seed} | {ours}", seed=say("seed {seed}", seed=str(seed)), ours=ours)
