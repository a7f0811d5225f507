game: trampoline
format: 1
source: ruleskit new trampoline --seed 1 --players 3
# Rows a to e, from the top. The colours and letters are ours: change them to match your box.
tiles:
  - [yellow B, blue E, blue F]
  - [red E, red D, red A, yellow D]
  - [purple C, brown D, white, green F, purple E]
  - [brown F, green A, blue B, purple B]
  - [brown C, green C, yellow A]
# Where the book can be read in more than one way.
rulings:
  throws: heaviest
  groups: together
  transfer: weight
  queue_force: true
  reach: {a2: 1, a1: 2, a3: 2, b2: 2, b3: 2, c2: 3, c4: 3, d1: 4, d4: 4}
# By cell or by tile name, as in: {b2: [blue 5], white: [red 2, green 3]}
pieces: {}
# By jump point, front first. Point 1 is above a2, and the rest follow clockwise.
queues:
  1: [yellow 3]
  2: [red 4]
  3: [orange 3]
  4: [black 5]
  5: [blue 5]
  6: [green 5]
# In dealing order, top first.
stacks:
  black: [3, 3, 2, 4, 2, 3, 2, 3, 5, 5, 4, 4, 2]
  blue: [2, 4, 2, 3, 4, 4, 2, 2, 3, 5, 3, 5, 3]
  green: [4, 4, 2, 2, 3, 5, 3, 4, 5, 2, 3, 2, 3]
  yellow: [4, 3, 4, 3, 2, 5, 2, 3, 2, 5, 2, 4, 5]
  red: [5, 4, 3, 2, 3, 4, 3, 5, 3, 2, 5, 2, 2]
  orange: [2, 3, 4, 4, 3, 2, 2, 5, 4, 5, 2, 5, 3]
# In seat order.
players:
  - {colour: red, savings: 0}
  - {colour: green, savings: 0}
  - {colour: orange, savings: 0}
starter: red
turn: red
# To record a game, add its moves, as in: moves: [2.1-b2 blue-c3, pass]
referee: 4
