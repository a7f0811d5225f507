# Your own copy of the games: give it with --box, or name it in RULESKIT_BOX.
game: panic-lab
black: anticlockwise
house_rules: {tokens_to_win: 3}
---
game: trampoline
rulings: {throws: choice}
