"""The kinds of wrong answer, as a summary or a teacher's results name them."""

from ruleskit.text.messages import Message, any_of, say
from ruleskit.text.panic_lab import wrong_touch

OR = "/"  # between the keys of mistakes that lead to the same answer
MISTAKES = wrong_touch.MISTAKES | {
    "other": say("touched a card that no usual slip leads to"),
    "scattered": say("made slips that show no one habit"),
    "skipped": say("skipped it"),
    "trait": say("lost track of a trait"),
    "placing": say("laid a card where a clue does not fit"),
    "tokens": say("miscounted the tokens"),
    "goal": say("chose a tile that does not win"),
    "energy": say("miscounted the energy"),
    "force": say("miscounted the force"),
    "savings": say("miscounted the savings"),
    "missed-rule": say("missed that the jump is illegal"),
    "wrong-rule": say("named a rule that is not broken"),
    "own-colour": say("threw the striker's own colour"),
    "split": say("split a group"),
    "too-heavy": say("threw more than the force lifts"),
    "too-few": say("threw too little"),
    "pair": say("missed a pair"),
    "centre": say("scored the centre as any other tile"),
    "owner": say("mistook a tile's owner"),
    "points": say("miscounted the points"),
    "winner": say("named the wrong winner"),
    "illegal": say("played an illegal move"),
    "jump": say("chose a jump that does not win"),
    "defence": say("left the rival a win"),
    "throws": say("chose the right jump with the wrong throws"),
}


def named(mistake: str) -> Message:
    return any_of(MISTAKES[key] for key in mistake.split(OR))
