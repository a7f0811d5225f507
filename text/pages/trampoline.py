"""The words of a Trampoline Park table."""

from ruleskit.engine.trampoline.rules import Rules
from ruleskit.text.messages import Message, say

WORDS = {
    "game": say("Trampoline Park"),
    "invited": say("You are invited to a game of Trampoline Park."),
    "bot1": say("beginner bot"),
    "bot2": say("fair bot"),
    "bot3": say("strong bot"),
    "level1": say("Beginner"),
    "level2": say("Fair"),
    "level3": say("Strong"),
    "how_colour": say("One of these colours is secretly yours. You may play any colour, so keep the others guessing."),
    "how_jump": say("On your turn, tap a piece in one of the six queues, and then a lit tile for it to jump onto."),
    "how_ours": say("The tiles' layout and the pieces' weights are ours, and so are some readings of the rulebook."),
    "played_as": say("The rulebook can be read in more than one way. This table plays it so:"),
    "own_reach": say("The distances are the table's own."),
    "notation": say("Show the cells' names, and the moves in notation"),
    "saved": say("{n} saved"),
    "points": say("{n} points"),
    "cover": say("Your secret colour is {colour}. Tap to cover it."),
    "uncover": say("Show my colour"),
    "your_turn": say("Your turn. Tap a waiting piece."),
    "must_pass": say("Your turn, but no jump is possible. Pass, and save the energy."),
    "turn_of": say("It is {name}'s turn."),
    "turn_of_absent": say("Waiting for {name}, who is away."),
    "undealt": say("Pieces still to be dealt: {n}."),
    "moved": say("{name} has moved."),
    "passed": say("{name} passed."),
    "last_moves": say("The last moves"),
    "hinting": say("Looking for a good move…"),
    "by_triple": say("Matching tiles decided it."),
    "by_points": say("Points decided it."),
    "by_tiles": say("Points were level, so the tiles with one's pieces on them decided it."),
    "by_savings": say("Points and tiles were level, so savings decided it."),
    "by_shared": say("Sharing a tie is our choice."),
    "review": say("Review"),
    "earlier": say("The move before"),
    "later": say("The next move"),
    "the_start": say("The start."),
    "move_of": say("Move {n}: {name} ({colour})."),
    "judging": say("Looking for mistakes…"),
    "verdict_missed-win": say("This missed a win."),
    "verdict_losing": say("This loses, and another move would have saved the game."),
    "verdict_unproved": say("The search stopped before this move was judged."),
    "no_mistake": say("Nobody missed a win in one or two turns, or a way to stop one."),
    "cut_short": say("Some moves are not judged yet."),
    "next_game": say("A new game has begun. Go to it"),
    "judge_on": say("Look further"),
    "turning_point": say("Turning point"),
    "instead": say("Better"),
    "instead_move": say("What was better, {n} of {total}: {name} ({colour})."),
    "threat": say("Threat"),
    "threat_move": say("The threat, {n} of {total}: {name} ({colour})."),
}


def how_to_play(rules: Rules) -> dict[str, Message]:
    """The steps of the rules that have the table's own numbers in them."""
    return {
        "cost": say(
            "A jump takes energy: the piece's weight, plus the distance, plus the pieces ahead of it. You get {n} a "
            "turn, and save what you do not use.",
            n=rules.energy,
        ),
        "throw": say(
            "The jump strikes with its energy less {n}, and throws that much weight onto neighbouring tiles. You "
            "choose where it lands. Whatever lands on the white centre strikes again.",
            n=rules.absorbed,
        ),
        "own": say(
            "The heaviest colour on a tile owns it, and wears the crown. Own {n} tiles of one colour, or of one "
            "letter, and you win.",
            n=rules.to_win,
        ),
        "end": say(
            "Each round deals a piece of each colour, from the dark point on. If all are played and nobody has won, "
            "tiles score: {centre} for the centre, {paired} for each of a pair, and {lone} for any other.",
            centre=rules.centre_points,
            paired=rules.paired_points,
            lone=rules.lone_points,
        ),
    }
