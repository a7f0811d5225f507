game: trampoline
format: 1
source: ruleskit generate, seed 1
tiles:
  - [green F, yellow D, purple E]
  - [green C, yellow B, blue B, purple C]
  - [yellow A, purple B, white, blue F, red A]
  - [brown C, brown F, red E, brown D]
  - [red D, blue E, green A]
rulings:
  throws: heaviest
  groups: together
  transfer: weight
  queue_force: true
  reach: {a2: 1, a1: 2, a3: 2, b2: 2, b3: 2, c2: 3, c4: 3, d1: 4, d4: 4}
pieces:
  a2: [black 2, yellow 3]
  b1: [yellow 4]
  b3: [orange 3]
  c1: [yellow 2, yellow 5]
  c4: [black 2]
  e3: [blue 5]
queues:
  1: [yellow 5]
  2: [orange 2]
  3: [black 2]
  6: [yellow 2]
stacks: {}
players:
  - {colour: green, savings: 1}
  - {colour: yellow, savings: 1}
starter: green
turn: green
referee: 1
puzzle:
  id: a2bdd2f0
  kind: defend
  level: 3
  themes: [defence]
  effort: 34
checks:
  - jump: 1.1-b3 orange-a2
    expect:
      legal: true
      outcomes:
        - winners: []
---
game: trampoline
format: 1
source: ruleskit generate, seed 1
tiles:
  - [brown C, purple E, yellow B]
  - [purple C, red D, yellow D, brown F]
  - [blue E, blue F, white, purple B, red A]
  - [yellow A, green A, green C, brown D]
  - [blue B, green F, red E]
rulings:
  throws: heaviest
  groups: together
  transfer: weight
  queue_force: true
  reach: {a2: 1, a1: 2, a3: 2, b2: 2, b3: 2, c2: 3, c4: 3, d1: 4, d4: 4}
pieces:
  c2: [black 5]
  d1: [red 2]
  d2: [orange 2]
  d3: [blue 5]
  e2: [blue 4]
queues:
  3: [blue 4]
  4: [orange 5]
  5: [red 4]
  6: [blue 3]
stacks: {}
players:
  - {colour: black, savings: 0}
  - {colour: blue, savings: 1}
starter: black
turn: black
referee: 5
puzzle:
  id: d9faa199
  kind: defend
  level: 3
  themes: [defence]
  effort: 36
checks:
  - jump: 4.1-e2
    expect:
      legal: true
      outcomes:
        - winners: []
