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
queues:
  4: [red 2]
stacks:
  blue: [2]
players:
  - {colour: red, savings: 0}
  - {colour: blue, savings: 0}
starter: red
turn: red
referee: 1
puzzle:
  id: d9edcfbb
  kind: goal
  level: 1
  themes: []
  lesson: goal
checks:
  - win-in: 1
    expect:
      wins:
        - {move: 4.1-e2}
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
  a1: [red 3]
  d2: [red 3]
queues:
  1: [red 2]
stacks:
  blue: [2]
players:
  - {colour: red, savings: 0}
  - {colour: blue, savings: 0}
starter: red
turn: red
referee: 1
puzzle:
  id: a3c6eb8a
  kind: goal
  level: 1
  themes: []
  lesson: goal
checks:
  - win-in: 1
    expect:
      wins:
        - {move: 1.1-b2}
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
  b1: [red 3]
  e1: [red 3]
queues:
  2: [red 2]
stacks:
  blue: [2]
players:
  - {colour: red, savings: 0}
  - {colour: blue, savings: 0}
starter: red
turn: red
referee: 1
puzzle:
  id: b9968842
  kind: goal
  level: 1
  themes: []
  lesson: goal
checks:
  - win-in: 1
    expect:
      wins:
        - {move: 2.1-c4}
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
  id: cdcc4682
  kind: goal
  level: 1
  themes: [homework]
  lesson: goal
checks:
  - win-in: 1
    expect:
      wins:
        - {move: 5.1-d1}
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
  b4: [red 3]
  e2: [red 3]
queues:
  3: [red 2]
stacks:
  blue: [2]
players:
  - {colour: red, savings: 0}
  - {colour: blue, savings: 0}
starter: red
turn: red
referee: 1
puzzle:
  id: ab9a40c5
  kind: goal
  level: 1
  themes: [homework]
  lesson: goal
checks:
  - win-in: 1
    expect:
      wins:
        - {move: 3.1-d3}
