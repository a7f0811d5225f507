game: panic-lab
format: 1
source: ruleskit generate, seed 1
black: clockwise
ring:
  - vent
  - amoeba red striped crawler
  - amoeba red spotted crawler
  - amoeba red striped tentacled
  - room colour
  - amoeba purple striped crawler
  - amoeba purple striped crawler
  - room shape
  - amoeba purple spotted tentacled
  - amoeba purple spotted crawler
  - amoeba red spotted tentacled
  - lab blue
  - vent
  - lab red
  - amoeba red spotted crawler
  - amoeba purple striped tentacled
  - amoeba purple striped tentacled
  - room pattern
  - amoeba red striped crawler
  - amoeba red striped tentacled
  - amoeba red spotted tentacled
  - vent
  - amoeba purple spotted crawler
  - amoeba purple spotted tentacled
  - lab yellow
puzzle:
  id: af817a51
  kind: chase
  level: 3
  themes: [vent, mutation]
checks:
  - dice: yellow white purple striped tentacled
    expect: {outcome: found, card: 7, mutations: 1}
---
game: panic-lab
format: 1
source: ruleskit generate, seed 1
black: clockwise
ring:
  - vent
  - amoeba red striped crawler
  - amoeba red spotted crawler
  - amoeba red striped tentacled
  - room colour
  - amoeba purple striped crawler
  - amoeba purple striped crawler
  - room shape
  - amoeba purple spotted tentacled
  - amoeba purple spotted crawler
  - amoeba red spotted tentacled
  - lab blue
  - vent
  - lab red
  - amoeba red spotted crawler
  - amoeba purple striped tentacled
  - amoeba purple striped tentacled
  - room pattern
  - amoeba red striped crawler
  - amoeba red striped tentacled
  - amoeba red spotted tentacled
  - vent
  - amoeba purple spotted crawler
  - amoeba purple spotted tentacled
  - lab yellow
puzzle:
  id: 1a0d3699
  kind: backtrack
  level: 3
  themes: [mutation]
checks:
  - dice: red black red striped tentacled
    expect: {outcome: found, card: 21, mutations: 1}
