game: panic-lab
format: 1
black: anticlockwise
ring:
  - lab red
  - amoeba red striped tentacled
  - amoeba purple spotted crawler
  - lab yellow
players: [You, Friend]
rounds:
  - dice: red white red striped tentacled
    touches: {You: 2}
  - dice: red white red striped tentacled
    touches: {You: 2}
  - dice: yellow black red striped tentacled
    touches: {You: 2}
puzzle:
  id: 2ab2d67c
  kind: tokens
  level: 1
  themes: []
  lesson: tokens
checks:
  - expect:
      tokens: {You: 3}
---
game: panic-lab
format: 1
black: anticlockwise
ring:
  - lab red
  - amoeba red striped tentacled
  - amoeba purple spotted crawler
  - lab yellow
players: [You, Friend]
rounds:
  - dice: red white red striped tentacled
    touches: {You: 2}
  - dice: red white red striped tentacled
    touches: {You: 2}
  - dice: red white purple spotted crawler
    touches: {You: 2}
puzzle:
  id: 47e7de24
  kind: tokens
  level: 1
  themes: []
  lesson: tokens
checks:
  - expect:
      tokens: {You: 1}
---
game: panic-lab
format: 1
black: anticlockwise
ring:
  - lab red
  - amoeba red striped tentacled
  - amoeba purple spotted crawler
  - lab yellow
players: [You, Friend]
rounds:
  - dice: red white red striped tentacled
    touches: {You: 2}
  - dice: yellow black purple spotted crawler
    touches: {Friend: 3, You: 3}
puzzle:
  id: 5b24569a
  kind: tokens
  level: 1
  themes: []
  lesson: tokens
checks:
  - expect:
      tokens: {You: 1}
---
game: panic-lab
format: 1
black: anticlockwise
ring:
  - lab red
  - amoeba red striped tentacled
  - amoeba purple spotted crawler
  - lab yellow
players: [You, Friend]
rounds:
  - dice: red white red striped tentacled
    touches: {You: 3}
puzzle:
  id: f5169a99
  kind: tokens
  level: 1
  themes: [homework]
  lesson: tokens
checks:
  - expect:
      tokens: {You: 0}
---
game: panic-lab
format: 1
black: anticlockwise
ring:
  - lab red
  - amoeba red striped tentacled
  - amoeba purple spotted crawler
  - lab yellow
players: [You, Friend]
rounds:
  - dice: red white red striped tentacled
    touches: {You: 2}
  - dice: red white red striped tentacled
    touches: {You: 2}
  - dice: red white red striped tentacled
    touches: {You: 2}
  - dice: red white red striped tentacled
    touches: {You: 2}
  - dice: red black purple spotted crawler
    touches: {You: 3}
puzzle:
  id: e0f1a8e8
  kind: tokens
  level: 1
  themes: [homework]
  lesson: tokens
checks:
  - expect:
      tokens: {You: 5}
