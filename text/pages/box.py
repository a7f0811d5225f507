"""The words of My box."""

from ruleskit.text.messages import say

WORDS = {
    "my_box": say("My box"),
    "box_door": say("Your own tiles, pieces and house rules"),
    "box_note": say(
        "The rulebook does not list its tiles and pieces, so ours are guesses. Give yours here. This browser remembers "
        "them, for the referee, for practice and for your tables."
    ),
    "own_box": say("The table will use your own box."),
    "offered_box": say("This link has someone's box. It would take the place of yours."),
    "take_box": say("Use it"),
    "leave_box": say("Keep mine"),
    "tile_colour": say("The colour of tile {n}"),
    "tile_letter": say("The letter of tile {n}"),
    "twins": say("Two of these tiles are alike."),
    "piece_colour": say("Colour {n} of the pieces"),
    "no_colour": say("none"),
    "weights_note": say("How many pieces of each colour have each weight?"),
    "of_weight": say("Weight {n}"),
    "box_distances": say("Distances"),
    "distances_note": say(
        "How far is each tile from the waiting piece? Each tap adds 1, and after 6 it is out of reach."
    ),
    "house_rules": say("House rules"),
    "in_the_book": say("The book says {n}."),
    "this_box": say("Share or save this box"),
    "forget_box": say("Forget my box"),
    "forget_box_sure": say("Forget your box, and go back to ours?"),
}
