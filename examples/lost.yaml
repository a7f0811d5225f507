# A short game for `review`: a win is missed, and then a defence.
game: trampoline
format: 1
tiles:
  - [brown D, red D, green F]
  - [blue F, green A, yellow A, brown F]
  - [purple B, blue B, white, yellow D, blue E]
  - [red A, yellow B, red E, green C]
  - [brown C, purple E, purple C]
rulings:
  throws: heaviest
  groups: together
  transfer: weight
  queue_force: true
  reach: {a2: 1, a1: 2, a3: 2, b2: 2, b3: 2, c2: 3, c4: 3, d1: 4, d4: 4}
pieces: {}
queues:
  1: [yellow 3]
  2: [red 2]
  3: [orange 2]
  4: [black 2]
  5: [blue 3]
  6: [green 3]
stacks:
  - black: [5, 3, 3, 5, 4, 2, 2, 4, 2, 3, 4, 3, 5]
  - blue: [2, 4, 5, 3, 2, 5, 4, 5, 2, 3, 2, 3, 4]
  - green: [2, 5, 3, 2, 5, 2, 4, 3, 4, 3, 5, 4, 2]
  - yellow: [2, 2, 2, 4, 5, 5, 3, 2, 3, 3, 5, 4, 4]
  - red: [4, 2, 4, 2, 5, 2, 3, 4, 3, 5, 3, 5, 3]
  - orange: [5, 3, 2, 2, 4, 2, 3, 4, 3, 3, 5, 4, 5]
players:
  - {colour: yellow, savings: 0, name: Ava}
  - {colour: blue, savings: 0, name: Ben}
starter: yellow
turn: yellow
referee: 4
moves:
  - 1.1-a3
  - 5.1-d1
  - 6.2-b2
  - 2.2-b1
  - 3.3-c5
  - 1.2-b3
