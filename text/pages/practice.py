"""The words of the drill, and of practice in the web app."""

from ruleskit.text.messages import say

WORDS = {
    "progress": say("Puzzle {number} of {total}"),
    "score": say("{right} of {total} right, in {time}."),
    "right": say("Right!"),
    "wrong": say("Not right."),
    "skipped": say("Skipped."),
    "check": say("Check"),
    "hint": say("Hint"),
    "skip": say("Skip"),
    "next": say("Next"),
    "why": say("Why"),
    "rules": say("The rules"),
    "yours": say("Yours: {answer}"),
    "answer_is": say("Answer: {answer}"),
    "again_number": say("Puzzle {number} again"),
    "card_number": say("card {n}"),
    "nothing": say("nothing"),
    "tap_a_piece": say("Tap the piece that jumps."),
    "tap_the_thrown": say("Which of these are thrown?"),
    "distances": say("The blue numbers are distances."),
    "solution": say("The solution"),
    "move_number": say("Move {n}"),
    "your_move": say("Your move"),
    "missed": say("Missed at the first try:"),
    "mended": say("{mistake}; right at a later try"),
    "to_summary": say("Back to the results"),
    "retry": say("Try the missed ones again"),
    "restart": say("Start again"),
    "restart_sure": say("Forget these results, and start again?"),
}
