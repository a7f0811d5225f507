"""The board widget's words."""

from ruleskit.text.messages import say, wordless

WORDS = {
    "ring": say("The ring of cards"),
    "card": wordless("{n}: {name}"),
    "comma": say(", "),
    "empty": say("empty"),
    "park": say("The park"),
    "point": say("Point {n}"),
    "tile_number": say("tile {n}"),
    "centre": say("the centre"),
    "offered": say("Can be chosen"),
    "onto_priced": say("Where does {piece} jump? Each lit tile shows the energy that it takes."),
    "onto_any": say("Where does {piece} jump? Each lit tile shows its distance."),
    "price": say("Energy {energy}, force {force}. That leaves {savings} saved."),
    "land": say("Where does {pieces} land?"),
    "land_or": say("Where does {pieces} land? Or choose what else to throw."),
    "take_back": say("Take back"),
    "put_down": say("Close"),
    "confirm": say("Confirm"),
    "pass": say("Pass"),
    "not_there": say("It cannot jump there. Tap a lit tile, or another piece."),
    "flight": say("{pieces} onto {tile}."),
}
