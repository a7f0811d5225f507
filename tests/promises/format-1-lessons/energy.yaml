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
pieces: {}
queues:
  1: [red 4]
stacks:
  blue: [2]
players:
  - {colour: red, savings: 0}
  - {colour: blue, savings: 0}
starter: red
turn: red
referee: 1
puzzle:
  id: eb4cc7d7
  kind: allowed
  level: 1
  themes: []
  lesson: energy
checks:
  - jump: 1.1-b2
    expect: {legal: true}
  - jump: 1.1-c4
    expect: {rule: energy}
  - jump: 1.1-d1
    expect: {rule: energy}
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
pieces: {}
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
  id: 617874be
  kind: energy
  level: 1
  themes: []
  lesson: energy
checks:
  - jump: 1.1-a2
    expect: {energy: 3, savings: 3}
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
pieces: {}
queues:
  4: [red 5]
stacks:
  blue: [2]
players:
  - {colour: red, savings: 3}
  - {colour: blue, savings: 0}
starter: red
turn: red
referee: 1
puzzle:
  id: 04230fa4
  kind: energy
  level: 1
  themes: []
  lesson: energy
checks:
  - jump: 4.1-c4
    expect: {energy: 8, savings: 1}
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
pieces: {}
queues:
  4: [red 5]
stacks:
  blue: [2]
players:
  - {colour: red, savings: 1}
  - {colour: blue, savings: 0}
starter: red
turn: red
referee: 1
puzzle:
  id: da4266c4
  kind: allowed
  level: 1
  themes: [homework]
  lesson: energy
checks:
  - jump: 4.1-b1
    expect: {rule: energy}
  - jump: 4.1-c4
    expect: {rule: energy}
  - jump: 4.1-d2
    expect: {legal: true}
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
pieces: {}
queues:
  1: [red 3]
stacks:
  blue: [2]
players:
  - {colour: red, savings: 2}
  - {colour: blue, savings: 0}
starter: red
turn: red
referee: 1
puzzle:
  id: b0870b8d
  kind: energy
  level: 1
  themes: [homework]
  lesson: energy
checks:
  - jump: 1.1-d1
    expect: {energy: 7, savings: 1}
