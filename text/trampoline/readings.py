"""The book's open questions and their readings, in our own words."""

from ruleskit.text.messages import Message, say

QUESTIONS = {
    "throws": say("Rule 5: a force throws pieces worth that force. Which go, when not all of them can?"),
    "groups": say("Rule 6: pieces of one colour need their whole weight in force. Do they land together?"),
    "transfer": say(
        "Rule 7: a force of 5 throws a piece of weight 5, which strikes the centre with 4. Which 5 is that 4 from?"
    ),
    "queue_force": say("Rules 4 and 5: pieces ahead in the queue add to the energy. Do they add to the force?"),
    "reach": say(
        "Rule 2: a piece may jump to the side that faces its point, or in line with the point. Which tiles are those?"
    ),
}

MEANINGS: dict[tuple[str, str | bool], Message] = {
    ("throws", "heaviest"): say("the heaviest set that can be thrown must go"),
    ("throws", "choice"): say("the mover picks any set to which nothing could be added"),
    ("groups", "together"): say("a thrown group lands on one tile"),
    ("groups", "apart"): say("each thrown piece lands on a tile of its own"),
    ("transfer", "weight"): say("the centre is struck with the weight that came in, less 1"),
    ("transfer", "force"): say("the centre is struck with the jump's force, less 1"),
    ("queue_force", True): say("pieces ahead add to the force"),
    ("queue_force", False): say("pieces ahead add no force"),
    ("reach", "diagonals"): say("the near side and the two diagonals, at distances 1 to 4"),
    ("reach", "near-side"): say("the same, with the whole near side at distance 1"),
    ("reach", "across"): say("the near side, then straight across through the centre"),
}
