# A short game record: the moves are played from the position above them.
game: trampoline
pieces:
  a1: [red 3]
  c4: [red 2]
  d4: [blue 2]
queues:
  1: [blue 3]
  3: [green 4, red 2]
stacks:
  red: [4, 2]
  blue: [3, 5]
players:
  - {colour: red, name: Ava}
  - {colour: blue, name: Ben}
moves:
  - 1.1-b2
  - 3.1-d4 blue-d3
  - 3.1-c5
  - 3.1-e3
