"""The words of My box."""

from ruleskit.text.messages import say

WORDS = {
    "my_box": say("My box"),
    "box_door": say("Your own tiles, pieces and house rules"),
    "box_note": say(
        "The rulebook does not list its tiles and pieces, so we made ours up. Give yours here. This browser remembers "
        "them, for the referee, for practice and for your tables."
    ),
    "own_box": say("The table will use your own box."),
    "back_to_ask": say("Back to the referee"),
    "is_a_position": say("That file holds a position, and no box. Open it under Ask the referee."),
    "take_box": say("Use this box"),
    "take_and_lay": say("Use it, and lay my tiles as it has them"),
    "will_change": say("What will change"),
    "leave_mine": say("Leave mine as it is"),
    "replaced": say("That is done."),
    "undo_replacing": say("Undo the last replacing or clearing"),
    "number_changes": say("{name}: {now}, in place of {was}"),
    "left_open": say("This is left open."),
    "other_reach": say("By another table of distances."),
    "tiles_change": say("These tiles leave my box: {going}. These come: {coming}."),
    "stacks_change": say("The pieces change. Their colours will be {colours}."),
    "cards_change": say("Panic Lab's cards change."),
    "labs_change": say("The way that Panic Lab's black arrows point changes."),
    "layout_goes": say("Tiles on my table that are moved or taken up: {n}"),
    "pieces_go": say("The position on my table goes. Its pieces: {n}"),
    "ring_goes": say("The ring on my table goes. Its cards: {n}"),
    "labs_go": say("The way that my labs point is forgotten."),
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
}
