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
  a1: [blue 3]
  d2: [blue 3]
queues:
  1: [blue 2]
stacks:
  blue: [2]
players:
  - {colour: red, savings: 0}
  - {colour: blue, savings: 0}
starter: red
turn: red
referee: 1
puzzle:
  id: 732fe915
  kind: winner
  level: 1
  themes: []
  lesson: secret
checks:
  - jump: 1.1-b2
    expect:
      outcomes:
        - winners: [blue]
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
  b3: [green 3]
  c1: [green 3]
queues:
  4: [green 2]
stacks:
  blue: [2]
players:
  - {colour: red, savings: 0}
  - {colour: blue, savings: 0}
starter: red
turn: red
referee: 1
puzzle:
  id: b7e4e2ad
  kind: winner
  level: 1
  themes: []
  lesson: secret
checks:
  - jump: 4.1-e2
    expect:
      outcomes:
        - winners: []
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
  a3: [red 3]
  b4: [red 3]
  e2: [red 2]
queues:
  4: [blue 4]
stacks:
  blue: [2]
players:
  - {colour: red, savings: 0}
  - {colour: blue, savings: 0}
starter: red
turn: red
referee: 1
puzzle:
  id: ec659ad5
  kind: win
  level: 3
  themes: []
  lesson: secret
checks:
  - win-in: 1
    expect:
      wins:
        - {move: 4.1-e2 red-d2}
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
  a2: [red 3]
  d4: [red 3]
queues:
  5: [red 2]
stacks:
  blue: [2]
players:
  - {colour: red, savings: 0}
  - {colour: blue, savings: 0}
starter: red
turn: red
referee: 1
puzzle:
  id: 084361df
  kind: winner
  level: 1
  themes: [homework]
  lesson: secret
checks:
  - jump: 5.1-d1
    expect:
      outcomes:
        - winners: [red]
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
  b3: [red 3]
  c1: [red 3]
  d3: [red 2]
queues:
  3: [green 3]
stacks:
  blue: [2]
players:
  - {colour: red, savings: 0}
  - {colour: blue, savings: 0}
starter: red
turn: red
referee: 1
puzzle:
  id: 711fc109
  kind: win
  level: 3
  themes: [homework]
  lesson: secret
checks:
  - win-in: 1
    expect:
      wins:
        - {move: 3.1-d3 red-e2}
