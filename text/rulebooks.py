"""What we found in the two rulebooks that no check can show, in our own words."""

from typing import NamedTuple

from .messages import Message, say


class Rulebook(NamedTuple):
    name: Message
    positions: Message  # where those of its checks come from
    misprints: list[Message]
    silences: list[Message]  # each with what we chose


BOOKS = {
    "panic-lab": Rulebook(
        say("Panic Lab"),
        say(
            "Figures 2 to 5 and 7 are checked on the ring of the publisher's own figures, whose black arrows point "
            "anticlockwise. The other rings are ours, built to fit the text."
        ),
        [
            say("Figure 7 has a spotted amoeba both before and after the pattern room. It must start striped."),
            say(
                "The note on mutations says both that more than four are too many, and that the amoeba vanishes "
                "at the fourth. We follow the fourth."
            ),
            say("After the third vent, the search is said to start over. We take that to mean from the first vent."),
        ],
        [
            say(
                "Which way do the arrows point? That depends on how each lab card is laid. The publisher's figures "
                "have black anticlockwise, and so do the rings that we lay out."
            ),
            say("May a player touch a second card in one round? We allow one touch."),
            say("Are the cards shuffled between rounds? We leave the ring as it is."),
            say("What if the tokens run out? We take it that they never do."),
            say(
                "What of a ring with other cards than the box's? We let a lone vent lead to itself, and give no "
                "answer to a chase that never ends."
            ),
        ],
    ),
    "trampoline": Rulebook(
        say("Trampoline Park"),
        say(
            "The book reached us without its pictures, so every position is ours, built to fit the text. Where the "
            "text allows it, a jump goes onto a2, which is at distance 1 however rule 2 is read."
        ),
        [
            say("The formulas of rules 3 to 5, and the sums of rule 5, have a dash where an equals sign is meant."),
        ],
        [
            say(
                "Which colours and letters do the tiles have, and what do the pieces weigh? We put each of six colours "
                "and six letters on three tiles, and give the pieces weights from 2 to 5."
            ),
            say(
                "Where does the deal begin, and what of an empty stack? We begin at the referee's own point, and let "
                "an empty stack use up its point."
            ),
            say("Can the bank of energy run out? We take it that it cannot."),
            say(
                "What of a player who cannot jump? We have them pass and save the turn's energy. Whoever can jump must."
            ),
            say("Can a force be below 0, and what becomes of spare force? We stop at 0, and spare force is lost."),
            say("Can a piece be thrown off the board? We keep every piece on it."),
            say(
                "When does the centre throw, and do other tiles pass a force on? We let the centre throw once the "
                "first throw has landed, onto the jumper's tile too, and no other tile throws in turn."
            ),
            say("What of colours that no player holds? We let them own tiles, but not win."),
            say(
                "What if one move gives several players a triple? We give the win to the mover if they have one, and "
                "otherwise to the next in seat order who has."
            ),
            say("What if the last waiting pieces have no open tile? We end the game there, and count the points."),
            say(
                "Are energy tokens compared by number or by value in a tie, and what if they are equal? We count "
                "their value, and then share the win."
            ),
            say("Professional, team and duel modes are named, but their rules are not given."),
        ],
    ),
}

# Above a book's checks, when they are written out to start from.
HOW_TO_EDIT = [
    say("Change these checks and their titles to match your booklet, or add your own. Then run:"),
    "    ruleskit verify FILE --coverage --out report.pdf",
    say("A line of three dashes starts a new position. Each of its checks has a question, and:"),
    say("{key}: what the booklet says that the answer is.", key="  expect"),
    say("{key}: its place in the booklet, and the booklet's own words. Both may be left out.", key="  where, quote"),
    say("{key}: whether the booklet prints this example, or it was made up to test a sentence.", key="  printed"),
    say("{key}: why a printed claim is wrong. Such a check passes by failing.", key="  erratum"),
]
