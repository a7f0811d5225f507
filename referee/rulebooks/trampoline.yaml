game: trampoline
title: "Trampoline Park, rules 3 to 5"
checks:
  - title: "rule 3: weight 2 at distance 1 costs 3 and saves 3"
    where: "rule 3, first example"
    printed: true
    weight: 2
    distance: 1
    savings: 0
    expect: {energy: 3, savings: 3}
  - title: "rule 3: weight 2 at distance 2 costs 4 and saves 2"
    where: "rule 3, second example"
    printed: true
    weight: 2
    distance: 2
    savings: 0
    expect: {energy: 4, savings: 2}
  - title: "rule 3: weight 3 at distance 4 costs 7, too much with no savings"
    where: "rule 3, third example"
    printed: true
    weight: 3
    distance: 4
    savings: 0
    expect: {energy: 7, legal: false, rule: energy}
  - title: "rule 3: the same jump with 3 saved leaves 2"
    where: "rule 3, third example"
    printed: true
    weight: 3
    distance: 4
    savings: 3
    expect: {legal: true, savings: 2}
  - title: "rule 4: each piece ahead costs 1 more"
    where: "rule 4"
    printed: false
    weight: 2
    distance: 1
    ahead: 2
    expect: {energy: 5}
  - title: "rule 5: weight 2 at distance 1 has no force"
    where: "rule 5, first example"
    printed: true
    weight: 2
    distance: 1
    expect: {force: 0}
  - title: "rule 5: weight 4 at distance 3 has force 4, and throws two pieces of weight 2"
    where: "rule 5, second example"
    printed: true
    weight: 4
    distance: 3
    savings: 1
    onto: [blue 2, red 2]
    expect: {force: 4, thrown: [[blue 2, red 2]]}
---
game: trampoline
title: "Trampoline Park, rule 5"
pieces: {a2: [blue 2, red 2]}
queues: {1: [black 6]}
players: [{colour: black, savings: 1}, green]
checks:
  - title: "the two pieces go to two different neighbours"
    where: "rule 5, second example"
    printed: false
    jump: 1.1-a2 blue-a1 red-a3
    expect: {force: 4, outcomes: [{pieces: {a1: [blue 2], a2: [black 6], a3: [red 2]}}]}
  - title: "not to the same one"
    where: "rule 5, second example"
    printed: false
    jump: 1.1-a2 blue-a1 red-a1
    expect: {legal: false, rule: throw}
  - title: "and both must go"
    where: "rule 5, second example"
    printed: false
    jump: 1.1-a2 blue-a1
    expect: {legal: false, rule: throw}
---
game: trampoline
title: "Trampoline Park, rule 6"
pieces:
  a2: [yellow 2]
  e2: [blue 2, blue 2, green 2, green 2, red 2, red 2]
queues: {1: [yellow 3], 4: [black 2]}
checks:
  - title: "a force of 4 cannot move a group of 2 and 3"
    where: "rule 6"
    printed: false
    weight: 5
    distance: 2
    savings: 1
    onto: [blue 2, blue 3]
    expect: {force: 4, thrown: []}
  - title: "a force of 5 can"
    where: "rule 6"
    printed: false
    weight: 5
    distance: 3
    savings: 2
    onto: [blue 2, blue 3]
    expect: {force: 5, thrown: [[blue 2, blue 3]]}
  - title: "no jump onto one's own colour"
    where: "rule 6, second note"
    printed: false
    jump: 1.1-a2
    expect: {legal: false, rule: own-colour}
  - title: "no seventh piece"
    where: "rule 6, third note"
    printed: false
    jump: 4.1-e2
    expect: {legal: false, rule: full}
---
game: trampoline
title: "Trampoline Park, rule 7"
tiles: sample
pieces:
  yellow A: [blue 5]
  white: [yellow 2, green 2]
queues: {2: [black 5]}
players: [{colour: black, savings: 2}, green]
checks:
  - title: "force 5 throws blue 5 onto the centre, which strikes with 4 and throws yellow and green"
    where: "rule 7, the example"
    printed: true
    jump: 2.1-yellow A blue-white
    expect:
      outcomes:
        every:
          strikes:
            - {tile: yellow A, force: 5, thrown: [blue 5]}
            - {tile: white, force: 4, thrown: [yellow 2, green 2]}
---
game: trampoline
title: "Trampoline Park, rule 7"
tiles: sample
pieces:
  yellow A: [blue 5]
  white: [blue 2, green 2]
queues: {2: [black 5]}
players: [{colour: black, savings: 2}, green]
checks:
  - title: "what comes in never moves its own colour"
    where: "rule 7, last sentence"
    printed: false
    jump: 2.1-yellow A blue-white
    expect: {outcomes: {every: {pieces: {white: [blue 2, blue 5]}}}}
---
game: trampoline
title: "Trampoline Park, rule 8"
pieces:
  a1: [black 2, black 3, green 4]
  a2: [black 2, black 2, green 4]
checks:
  - title: "black 2 and 3 against green 4 is black's"
    where: "rule 8, first example"
    printed: true
    expect: {owners: {a1: black}}
  - title: "black 2 and 2 against green 4 is nobody's"
    where: "rule 8, second example"
    printed: true
    expect: {owners: {a2: null}}
---
game: trampoline
title: "Trampoline Park, triples"
tiles: sample
pieces: {purple E: [red 2], purple C: [red 2], blue B: [green 2], yellow B: [green 2]}
queues: {1: [red 2, green 2, blue 2]}
players: [red, green]
checks:
  - title: "three tiles of one colour win at once"
    where: "the goal"
    printed: false
    jump: 1.1-purple B
    expect: {outcomes: [{winners: [red]}]}
  - title: "so do three of one letter, on another player's move too"
    where: "the end of the game"
    printed: false
    jump: 1.2-purple B
    expect: {outcomes: [{winners: [green]}]}
---
game: trampoline
title: "Trampoline Park, points"
tiles: sample
pieces: {white: [black 2], red A: [blue 2], red D: [blue 2], green C: [green 2], brown C: [green 2], blue F: [red 2]}
queues: {}
players: [black, blue, green, red]
checks:
  - title: "the centre is worth 8"
    where: "scoring"
    printed: false
    expect: {scores: {black: 8}}
  - title: "two tiles of one colour, or of one letter, are worth 7 each"
    where: "scoring"
    printed: false
    expect: {scores: {blue: 14, green: 14}}
  - title: "any other tile is worth 6"
    where: "scoring"
    printed: false
    expect: {scores: {red: 6}}
---
game: trampoline
title: "Trampoline Park, ties"
pieces: {a1: [red 2], a2: [blue 3, red 2]}
queues: {}
players: [red, {colour: blue, savings: 5}]
checks:
  - title: "on equal points, pieces on more tiles win"
    where: "scoring, ties"
    printed: false
    expect: {scores: {red: 6, blue: 6}, winners: [red], decided_by: tiles}
---
game: trampoline
title: "Trampoline Park, ties"
pieces: {a1: [red 2], a2: [blue 3]}
queues: {}
players: [{colour: red, savings: 1}, {colour: blue, savings: 2}]
checks:
  - title: "on equal tiles too, more savings win"
    where: "scoring, ties"
    printed: false
    expect: {winners: [blue], decided_by: savings}
