game: trampoline
format: 1
source: ruleskit generate, seed 1
tiles:
  - [green C, blue E, brown D]
  - [yellow A, red E, red A, purple B]
  - [purple C, green A, white, red D, purple E]
  - [blue F, brown F, brown C, yellow D]
  - [yellow B, green F, blue B]
rulings:
  throws: heaviest
  groups: together
  transfer: weight
  queue_force: true
  reach: {a2: 1, a1: 2, a3: 2, b2: 2, b3: 2, c2: 3, c4: 3, d1: 4, d4: 4}
pieces:
  a1: [red 3, red 4]
  a2: [red 2, red 2]
  a3: [black 5, green 5]
  b1: [orange 2, red 3, red 4]
  b2: [black 4, orange 5, red 3]
  b4: [orange 2, orange 3, orange 5]
  c3: [orange 2, orange 3]
  c4: [orange 3]
  d2: [orange 4]
  d3: [orange 3, red 4]
  e3: [red 3, red 5, red 5]
queues: {}
stacks: {}
players:
  - {colour: red, savings: 0}
  - {colour: orange, savings: 1}
starter: red
turn: red
referee: 1
puzzle:
  id: 7f4cd5b8
  kind: score
  level: 4
  themes: [lone, contested, pair, centre, tie-break]
checks:
  - expect:
      scores: {red: 34, orange: 34}
      winners: [orange]
      decided_by: tiles
---
game: trampoline
format: 1
source: ruleskit generate, seed 1
tiles:
  - [purple B, green C, blue E]
  - [blue B, red E, red D, purple E]
  - [green A, brown C, white, brown F, yellow B]
  - [red A, green F, blue F, yellow A]
  - [yellow D, brown D, purple C]
rulings:
  throws: heaviest
  groups: together
  transfer: weight
  queue_force: true
  reach: {a2: 1, a1: 2, a3: 2, b2: 2, b3: 2, c2: 3, c4: 3, d1: 4, d4: 4}
pieces:
  a2: [red 4, yellow 5]
  a3: [black 2]
  b3: [blue 4]
  c1: [red 2]
  c3: [black 3, blue 3]
  c4: [blue 4, green 4]
  d1: [blue 2, orange 4]
  d3: [black 2]
  d4: [blue 2, red 3]
  e1: [yellow 5]
queues:
  1: [orange 5, black 5, blue 5, orange 4]
  2: [orange 3]
stacks: {}
players:
  - {colour: black, savings: 3}
  - {colour: yellow, savings: 0}
starter: black
turn: black
referee: 2
puzzle:
  id: 876f6743
  kind: win
  level: 4
  themes: [throw, queue, centre]
checks:
  - win-in: 1
    expect:
      wins:
        every: {jump: 1.2-c4}
        count: 2
      complete: true
---
game: trampoline
format: 1
source: ruleskit generate, seed 1
tiles:
  - [brown F, yellow B, blue B]
  - [blue E, brown D, purple B, yellow A]
  - [red A, red D, white, red E, purple E]
  - [purple C, yellow D, blue F, green F]
  - [brown C, green A, green C]
rulings:
  throws: heaviest
  groups: together
  transfer: weight
  queue_force: true
  reach: {a2: 1, a1: 2, a3: 2, b2: 2, b3: 2, c2: 3, c4: 3, d1: 4, d4: 4}
pieces:
  b1: [green 3]
  b3: [yellow 2, yellow 4]
  b4: [yellow 5]
  d2: [red 3]
  d3: [red 5]
  d4: [yellow 5]
  e2: [blue 3]
queues:
  5: [green 3, green 3]
stacks: {}
players:
  - {colour: black, savings: 3}
  - {colour: red, savings: 2}
starter: black
turn: black
referee: 6
puzzle:
  id: e9f98a3e
  kind: cost
  level: 4
  themes: [front, savings]
checks:
  - jump: 5.1-d4
    expect: {legal: true, energy: 7, force: 4, savings: 2}
---
game: trampoline
format: 1
source: ruleskit generate, seed 1
tiles:
  - [yellow A, green A, blue E]
  - [red E, brown F, purple C, blue B]
  - [brown D, green F, white, red A, blue F]
  - [yellow D, brown C, green C, red D]
  - [purple B, yellow B, purple E]
rulings:
  throws: heaviest
  groups: together
  transfer: weight
  queue_force: true
  reach: {a2: 1, a1: 2, a3: 2, b2: 2, b3: 2, c2: 3, c4: 3, d1: 4, d4: 4}
pieces:
  a1: [yellow 4]
  a2: [black 3]
  b2: [red 2]
  c1: [black 5]
  c3: [green 2, red 5]
  c4: [yellow 3]
  d2: [orange 3]
  d3: [black 2, black 4]
queues:
  6: [blue 3, green 3, yellow 4]
stacks: {}
players:
  - {colour: green, savings: 2}
  - {colour: orange, savings: 0}
starter: green
turn: green
referee: 4
puzzle:
  id: 6f07cc1c
  kind: throw
  level: 4
  themes: [throw, too-heavy, centre]
checks:
  - jump: 6.2-d2 orange-c3
    expect:
      legal: true
      outcomes:
        every:
          strikes:
            some:
              tile: c3
              force: 2
              thrown: [green 2]
