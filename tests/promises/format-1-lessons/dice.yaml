game: panic-lab
format: 1
black: anticlockwise
ring:
  - lab red
  - amoeba red striped tentacled
  - amoeba purple striped tentacled
  - amoeba purple spotted tentacled
puzzle:
  id: b6477183
  kind: match
  level: 1
  themes: []
  lesson: dice
checks:
  - dice: red white purple striped tentacled
    expect: {card: 3}
---
game: panic-lab
format: 1
black: anticlockwise
ring:
  - lab red
  - amoeba red spotted tentacled
  - amoeba red striped tentacled
  - amoeba red spotted crawler
  - amoeba purple spotted crawler
puzzle:
  id: bae765c8
  kind: match
  level: 1
  themes: []
  lesson: dice
checks:
  - dice: red white red spotted crawler
    expect: {card: 4}
---
game: panic-lab
format: 1
black: anticlockwise
ring:
  - lab red
  - amoeba purple striped crawler
  - amoeba red striped crawler
  - amoeba purple spotted crawler
  - amoeba purple striped tentacled
  - amoeba red striped tentacled
puzzle:
  id: 48c91a47
  kind: match
  level: 1
  themes: []
  lesson: dice
checks:
  - dice: red white purple striped crawler
    expect: {card: 2}
---
game: panic-lab
format: 1
black: anticlockwise
ring:
  - lab red
  - amoeba red spotted crawler
  - amoeba purple spotted tentacled
  - amoeba red striped crawler
  - amoeba purple spotted crawler
  - amoeba red spotted tentacled
puzzle:
  id: c3099988
  kind: match
  level: 1
  themes: [homework]
  lesson: dice
checks:
  - dice: red white red spotted tentacled
    expect: {card: 6}
---
game: panic-lab
format: 1
black: anticlockwise
ring:
  - lab red
  - amoeba purple striped tentacled
  - amoeba red striped tentacled
  - amoeba red striped crawler
  - amoeba purple striped crawler
  - amoeba red spotted crawler
puzzle:
  id: 72b77c3a
  kind: match
  level: 1
  themes: [homework]
  lesson: dice
checks:
  - dice: red white red striped crawler
    expect: {card: 4}
