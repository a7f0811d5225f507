# The rulebook's example of rule 7, with a few more pieces round it.
game: trampoline
tiles: sample
pieces:
  a1: [green 3]
  b2: [blue 5]
  c3: [yellow 2, green 2]
  c4: [black 2, black 3, red 4]
  d4: [black 3]
queues:
  2: [black 5, red 3]
  5: [green 2]
players:
  - {colour: black, savings: 2, name: Ava}
  - {colour: green, savings: 0, name: Ben}
