game: panic-lab
format: 1
black: {red: anticlockwise, yellow: clockwise, blue: clockwise}
ring:
  - lab red
  - amoeba orange striped crawler
  - lab yellow
  - amoeba blue spotted tentacled
  - lab green
guessed: [black yellow blue]
