"""The comments of a new file, by the key that each stands above."""

from .messages import say

COMMENTS = {
    "black": say("Which way the black arrows point: clockwise or anticlockwise. Look at your lab cards."),
    "house_rules": say("Numbers in place of the book's."),
    "ring": say("The cards, clockwise. The first is card 1."),
    "rounds": say("Add each round as: {example}", example="{dice: red white purple striped crawler, touches: [A 7]}"),
    "tiles": say("Rows a to e, from the top. The colours and letters are ours: change them to match your box."),
    "rulings": say("Where the book can be read in more than one way."),
    "pieces": say("By cell or by tile name, as in: {example}", example="{b2: [blue 5], white: [red 2, green 3]}"),
    "queues": say("By jump point, front first. Point 1 is above a2, and the rest follow clockwise."),
    "stacks": say("In dealing order, top first."),
    "players": say("In seat order."),
    "referee": say("To record a game, add its moves, as in: {example}", example="moves: [2.1-b2 blue-c3, pass]"),
}
