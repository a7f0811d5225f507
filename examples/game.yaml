# A short game record: the moves are played from the position above them.
game: trampoline
tiles: sample
pieces:
  a1: [red 3]
  c4: [red 2]
  d4: [blue 2]
queues:
  1: [blue 3]
  3: [green 4, red 2]
stacks:
  - red: [4, 2]
  - blue: [3, 5]
players:
  - {colour: red, savings: 0, name: Ava}
  - {colour: blue, savings: 0, name: Ben}
moves:
  - 1.1-b2
  - 3.1-d4 blue-d3
  - 3.1-c5
  - 3.1-e3
