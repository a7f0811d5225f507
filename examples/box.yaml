# Your own copy of the games: give it with --box, or name it in RULESKIT_BOX.
game: panic-lab
black: anticlockwise
---
game: trampoline
rulings: {throws: choice}
