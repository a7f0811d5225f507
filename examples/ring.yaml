# The box's 25 cards, clockwise.
game: panic-lab
black: clockwise  # the way that the labs' black arrows point
ring:
  - amoeba purple spotted crawler
  - amoeba red striped crawler
  - lab yellow
  - amoeba red spotted tentacled
  - vent
  - amoeba purple striped tentacled
  - amoeba red striped tentacled
  - amoeba purple spotted tentacled
  - lab red
  - vent
  - amoeba purple striped crawler
  - room pattern
  - amoeba red spotted crawler
  - amoeba red striped tentacled
  - amoeba purple spotted crawler
  - room colour
  - amoeba red spotted tentacled
  - lab blue
  - amoeba red striped crawler
  - amoeba purple spotted tentacled
  - vent
  - amoeba purple striped tentacled
  - room shape
  - amoeba purple striped crawler
  - amoeba red spotted crawler
