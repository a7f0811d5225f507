game: trampoline
format: 1
tiles:
  - [red A, purple B, green C]
  - [brown D, yellow A, blue E, green F]
  - [blue B, brown C, white, red D, yellow B]
  - [purple E, green A, brown F, purple C]
  - [yellow D, blue F, red E]
rulings:
  throws: heaviest
  groups: together
  transfer: weight
  queue_force: true
  reach: {a2: 1, a1: 2, a3: 2, b2: 2, b3: 2, c2: 3, c4: 3, d1: 4, d4: 4}
pieces:
  a1: [blue 5]
  b2: [black 5]
  c3: [green 2, yellow 2]
queues:
  2: [red 3]
stacks: {}
players:
  - {colour: black, savings: 0}
  - {colour: green, savings: 0}
starter: black
turn: green
referee: 1
guessed: [tiles, stacks, savings green, reach, throws, groups, transfer, queue_force]
