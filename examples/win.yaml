# Red owns two of the three red tiles. Which move takes the third?
game: trampoline
tiles: sample
pieces:
  red A: [red 3]
  red D: [red 2]
  d3: [red 4]
  red E: [green 3]
queues:
  3: [blue 5, red 2]
  5: [green 2]
stacks: {}
players:
  - {colour: red, savings: 1}
  - {colour: green, savings: 0}
checks:
  - win-in: 1
    expect: {wins: [{move: 3.1-d3 red-e3}]}
