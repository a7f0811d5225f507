game: panic-lab
format: 1
source: ruleskit generate, seed 1
black: anticlockwise
ring:
  - room shape
  - lab red
  - amoeba red spotted crawler
  - amoeba purple striped tentacled
  - amoeba purple spotted tentacled
  - amoeba red striped crawler
  - amoeba red striped tentacled
  - vent
  - amoeba purple spotted crawler
  - amoeba purple spotted crawler
  - amoeba purple striped crawler
  - amoeba red striped crawler
  - amoeba red striped tentacled
  - amoeba red spotted tentacled
  - amoeba purple striped tentacled
  - lab yellow
  - room colour
  - amoeba red spotted tentacled
  - vent
  - amoeba red spotted crawler
  - vent
  - room pattern
  - amoeba purple striped crawler
  - lab blue
  - amoeba purple spotted tentacled
puzzle:
  id: 8694dd2d
  kind: hidden
  level: 3
  themes: [deduction]
  effort: 38
  hidden: [1, 9, 12, 22]
checks:
  - dice: red black purple striped tentacled
    expect: {card: 23}
  - dice: red black red striped crawler
    expect: {card: 18}
  - dice: yellow black purple spotted crawler
    expect: {card: 10}
---
game: panic-lab
format: 1
source: ruleskit generate, seed 1
black: anticlockwise
ring:
  - vent
  - amoeba purple spotted crawler
  - amoeba red striped crawler
  - amoeba red striped tentacled
  - amoeba purple striped tentacled
  - lab blue
  - vent
  - room pattern
  - amoeba purple spotted crawler
  - amoeba purple striped tentacled
  - amoeba purple spotted tentacled
  - room shape
  - vent
  - amoeba red spotted crawler
  - amoeba purple striped crawler
  - amoeba red striped tentacled
  - room colour
  - amoeba purple striped crawler
  - amoeba red striped crawler
  - amoeba purple spotted tentacled
  - amoeba red spotted crawler
  - amoeba red spotted tentacled
  - amoeba red spotted tentacled
  - lab yellow
  - lab red
puzzle:
  id: dd6eea3b
  kind: hidden
  level: 3
  themes: [deduction]
  effort: 28
  hidden: [8, 16, 20, 23]
checks:
  - dice: yellow black purple spotted tentacled
    expect: {card: 20}
  - dice: yellow white purple spotted tentacled
    expect: {card: 10}
  - dice: yellow black red spotted tentacled
    expect: {card: 23}
