game: panic-lab
format: 1
source: ruleskit new panic-lab --seed 1 --players 2
# Which way the black arrows point: clockwise or anticlockwise. Look at your lab cards.
black: clockwise
# The cards, clockwise. The first is card 1.
ring:
  - amoeba red striped crawler
  - amoeba purple spotted crawler
  - lab blue
  - amoeba purple striped crawler
  - amoeba red striped tentacled
  - amoeba purple striped tentacled
  - amoeba red spotted crawler
  - vent
  - amoeba red striped crawler
  - amoeba red spotted crawler
  - lab yellow
  - amoeba purple striped tentacled
  - lab red
  - amoeba purple spotted tentacled
  - amoeba red striped tentacled
  - amoeba purple spotted tentacled
  - amoeba purple striped crawler
  - amoeba red spotted tentacled
  - room colour
  - amoeba red spotted tentacled
  - room pattern
  - vent
  - room shape
  - vent
  - amoeba purple spotted crawler
# In seat order.
players: [A, B]
# Add each round as: {dice: red white purple striped crawler, touches: {A: 7}}
rounds: []
