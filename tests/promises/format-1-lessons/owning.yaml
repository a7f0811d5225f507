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
  b3: [blue 5, red 2]
  d2: [blue 3, red 4]
players:
  - {colour: red, savings: 0}
  - {colour: blue, savings: 0}
starter: red
turn: red
referee: 1
puzzle:
  id: fec60373
  kind: owner
  level: 1
  themes: []
  lesson: owning
checks:
  - expect:
      owners: {d2: red}
---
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
  b2: [blue 4, red 2, red 3]
  d3: [blue 4, red 3]
players:
  - {colour: red, savings: 0}
  - {colour: blue, savings: 0}
starter: red
turn: red
referee: 1
puzzle:
  id: d99b8280
  kind: owner
  level: 1
  themes: []
  lesson: owning
checks:
  - expect:
      owners: {b2: red}
---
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
  b3: [blue 4, red 4]
  c2: [blue 5, red 2, red 2]
  d3: [blue 2, green 2, red 3]
players:
  - {colour: red, savings: 0}
  - {colour: blue, savings: 0}
starter: red
turn: red
referee: 1
puzzle:
  id: 672bdf1c
  kind: owner
  level: 1
  themes: []
  lesson: owning
checks:
  - expect:
      owners: {d3: red}
---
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
  a2: [blue 3, red 3]
  d2: [blue 2, blue 2, red 5]
players:
  - {colour: red, savings: 0}
  - {colour: blue, savings: 0}
starter: red
turn: red
referee: 1
puzzle:
  id: 49ffd3a7
  kind: owner
  level: 1
  themes: [homework]
  lesson: owning
checks:
  - expect:
      owners: {d2: red}
---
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
  c2: [blue 5, red 3, red 3]
  c4: [blue 2, blue 4, red 5]
players:
  - {colour: red, savings: 0}
  - {colour: blue, savings: 0}
starter: red
turn: red
referee: 1
puzzle:
  id: 57dc84f1
  kind: owner
  level: 1
  themes: [homework]
  lesson: owning
checks:
  - expect:
      owners: {c2: red}
