game: trampoline
format: 1
source: ruleskit new trampoline --seed 3
tiles:
  - [brown C, brown D, green F]
  - [blue E, yellow D, blue F, green C]
  - [green A, red A, white, purple B, brown F]
  - [yellow B, red E, red D, purple C]
  - [purple E, yellow A, blue B]
rulings:
  throws: heaviest
  groups: together
  transfer: weight
  queue_force: true
  reach: {a2: 1, a1: 2, a3: 2, b2: 2, b3: 2, c2: 3, c4: 3, d1: 4, d4: 4}
pieces: {}
queues:
  1: [black 4]
  2: [blue 5]
  3: [green 3]
  4: [yellow 4]
  5: [red 5]
  6: [orange 3]
stacks:
  black: [5, 3, 3, 2, 2, 4, 4, 3, 5, 2, 5, 3, 2]
  blue: [4, 2, 3, 5, 4, 3, 4, 3, 2, 3, 2, 2, 5]
  green: [2, 2, 2, 3, 2, 3, 5, 4, 4, 3, 4, 5, 5]
  yellow: [4, 3, 5, 2, 3, 2, 5, 2, 3, 2, 5, 4, 3]
  red: [4, 2, 5, 4, 3, 4, 2, 3, 5, 3, 3, 2, 2]
  orange: [2, 2, 3, 5, 4, 2, 5, 4, 3, 4, 3, 5, 2]
players:
  - {colour: red, savings: 0, name: you}
  - {colour: blue, savings: 0}
starter: red
turn: red
referee: 1
moves:
  - 1.1-a2
  - 2.1-b4
  - 3.2-d4
