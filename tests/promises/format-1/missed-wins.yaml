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
pieces:
  a3: [yellow 3]
  b2: [blue 2]
  d1: [blue 3]
queues:
  1: [green 2]
  2: [red 2, yellow 2]
  3: [orange 2, red 4]
  4: [black 2, orange 5]
  5: [black 5]
  6: [green 3]
stacks:
  black: [3, 3, 5, 4, 2, 2, 4, 2, 3, 4, 3, 5]
  blue: [4, 5, 3, 2, 5, 4, 5, 2, 3, 2, 3, 4]
  green: [5, 3, 2, 5, 2, 4, 3, 4, 3, 5, 4, 2]
  yellow: [2, 2, 4, 5, 5, 3, 2, 3, 3, 5, 4, 4]
  red: [2, 4, 2, 5, 2, 3, 4, 3, 5, 3, 5, 3]
  orange: [3, 2, 2, 4, 2, 3, 4, 3, 3, 5, 4, 5]
players:
  - {colour: yellow, savings: 1, name: Ava}
  - {colour: blue, savings: 3, name: Ben}
starter: blue
turn: yellow
referee: 5
puzzle:
  id: 2f07d1a8
  kind: win
  level: 5
  themes: [missed]
checks:
  - win-in: 2
    expect:
      wins:
        some: {move: 2.2-b2 blue-a1}
