# A match record, on a ring in short codes.
game: panic-lab
black: clockwise
ring: pdc rsc Ly rdt v pst rst pdt Lr v psc Mp rdc rst pdc Mc rdt Lb rsc pdt v pst Ms psc rdc
players: [Ava, Ben]
rounds:
  - dice: yellow black red striped tentacled
    touches: [Ben 7, Ava 20] # in the order in which they touched
  - dice: blue white purple spotted tentacled
    touches: [Ben 8]
  - dice: red white purple striped tentacled
    touches: [Ben 6, Ava 6]
