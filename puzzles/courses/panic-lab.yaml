# The course, in order. A lesson's first document is its example; the rest are its tasks, and then its homework.
game: panic-lab
puzzle: {kind: match, level: 1, lesson: dice}
black: anticlockwise
ring: Lr rst pdc pst
checks: [{dice: red white pdc, expect: {card: 3}}]
---
game: panic-lab
puzzle: {kind: match, level: 1, lesson: dice}
black: anticlockwise
ring: Lr rst pst pdt
checks: [{dice: red white pst, expect: {card: 3}}]
---
game: panic-lab
puzzle: {kind: match, level: 1, lesson: dice}
black: anticlockwise
ring: Lr rdt rst rdc pdc
checks: [{dice: red white rdc, expect: {card: 4}}]
---
game: panic-lab
puzzle: {kind: match, level: 1, lesson: dice}
black: anticlockwise
ring: Lr psc rsc pdc pst rst
checks: [{dice: red white psc, expect: {card: 2}}]
---
game: panic-lab
puzzle: {kind: match, level: 1, lesson: dice, themes: [homework]}
black: anticlockwise
ring: Lr rdc pdt rsc pdc rdt
checks: [{dice: red white rdt, expect: {card: 6}}]
---
game: panic-lab
puzzle: {kind: match, level: 1, lesson: dice, themes: [homework]}
black: anticlockwise
ring: Lr pst rst rsc psc rdc
checks: [{dice: red white rsc, expect: {card: 4}}]
---
game: panic-lab
puzzle: {kind: chase, level: 1, lesson: arrows}
black: anticlockwise
ring: Lr rst Ly rst
checks: [{dice: red white rst, expect: {card: 2}}]
---
game: panic-lab
puzzle: {kind: chase, level: 1, lesson: arrows}
black: anticlockwise
ring: Lr rst Ly rst
checks: [{dice: red black rst, expect: {card: 4}}]
---
game: panic-lab
puzzle: {kind: chase, level: 1, lesson: arrows}
black: anticlockwise
ring: Lr pdc Ly pdc
checks: [{dice: yellow black pdc, expect: {card: 2}}]
---
game: panic-lab
puzzle: {kind: chase, level: 1, lesson: arrows}
black: anticlockwise
ring: Lr rdt pst Ly pst rdt Lb rsc
checks: [{dice: blue black pst, expect: {card: 5}}]
---
game: panic-lab
puzzle: {kind: chase, level: 1, lesson: arrows, themes: [homework]}
black: anticlockwise
ring: Lb psc Ly psc
checks: [{dice: yellow white psc, expect: {card: 4}}]
---
game: panic-lab
puzzle: {kind: chase, level: 1, lesson: arrows, themes: [homework]}
black: anticlockwise
ring: Lr rsc Lb pdt rsc Ly pdt
checks: [{dice: blue white rsc, expect: {card: 5}}]
---
game: panic-lab
puzzle: {kind: chase, level: 1, lesson: twins}
black: anticlockwise
ring: Ly pst rdc rst pdt psc rst
checks: [{dice: yellow white rst, expect: {card: 4}}]
---
game: panic-lab
puzzle: {kind: chase, level: 1, lesson: twins}
black: anticlockwise
ring: Lb pdc rst psc pdc rdt rsc
checks: [{dice: blue black pdc, expect: {card: 5}}]
---
game: panic-lab
puzzle: {kind: chase, level: 1, lesson: twins}
black: anticlockwise
ring: Lr rdc Ly psc rsc pdt rst rsc
checks: [{dice: red white rsc, expect: {card: 5}}]
---
game: panic-lab
puzzle: {kind: chase, level: 1, lesson: twins}
black: anticlockwise
ring: Lb rdt Ly pst pdc rdt Lr rsc
checks: [{dice: yellow white rdt, expect: {card: 6}}]
---
game: panic-lab
puzzle: {kind: chase, level: 1, lesson: twins, themes: [homework]}
black: anticlockwise
ring: Lr psc pdt rst psc rdc pst
checks: [{dice: red black psc, expect: {card: 5}}]
---
game: panic-lab
puzzle: {kind: chase, level: 1, lesson: twins, themes: [homework]}
black: anticlockwise
ring: Ly rst Lb pdc rdt pst pdc rsc
checks: [{dice: blue black pdc, expect: {card: 7}}]
---
game: panic-lab
puzzle: {kind: chase, level: 1, lesson: vents}
black: anticlockwise
ring: Lr v rst pdc v psc rst rdt
checks: [{dice: red white rst, expect: {card: 7}}]
---
game: panic-lab
puzzle: {kind: chase, level: 1, lesson: vents}
black: anticlockwise
ring: Ly pst v pdc v pdc rst rdt
checks: [{dice: yellow white pdc, expect: {card: 6}}]
---
game: panic-lab
puzzle: {kind: chase, level: 1, lesson: vents}
black: anticlockwise
ring: Lb rsc pdt rdt v rsc v pst
checks: [{dice: blue black rsc, expect: {card: 2}}]
---
game: panic-lab
puzzle: {kind: chase, level: 1, lesson: vents}
black: anticlockwise
ring: v pst rdc v rsc Lr v rdc
checks: [{dice: red white rdc, expect: {card: 3}}]
---
game: panic-lab
puzzle: {kind: chase, level: 1, lesson: vents, themes: [homework]}
black: anticlockwise
ring: Lb v pst v rdt pst rsc
checks: [{dice: blue white pst, expect: {card: 6}}]
---
game: panic-lab
puzzle: {kind: chase, level: 1, lesson: vents, themes: [homework]}
black: anticlockwise
ring: Ly rdt pdc v rdt psc v
checks: [{dice: yellow black rdt, expect: {card: 2}}]
---
game: panic-lab
puzzle: {kind: chase, level: 1, lesson: rooms}
black: anticlockwise
ring: Lr Mc rst pdc pst
checks: [{dice: red white rst, expect: {card: 5}}]
---
game: panic-lab
puzzle: {kind: chase, level: 1, lesson: rooms}
black: anticlockwise
ring: Ly Mp pst pdt rdc
checks: [{dice: yellow white pst, expect: {card: 4}}]
---
game: panic-lab
puzzle: {kind: chase, level: 1, lesson: rooms}
black: anticlockwise
ring: Lb rdt rdc psc Ms
checks: [{dice: blue black rdc, expect: {card: 2}}]
---
game: panic-lab
puzzle: {kind: chase, level: 1, lesson: rooms}
black: anticlockwise
ring: Lr Mc rsc Mp psc pdc rdc
checks: [{dice: red white rsc, expect: {card: 6}}]
---
game: panic-lab
puzzle: {kind: chase, level: 1, lesson: rooms, themes: [homework]}
black: anticlockwise
ring: Ly pdt Ms rst rsc
checks: [{dice: yellow white rst, expect: {card: 5}}]
---
game: panic-lab
puzzle: {kind: chase, level: 1, lesson: rooms, themes: [homework]}
black: anticlockwise
ring: Lb pst rst rsc Mc Ms
checks: [{dice: blue black psc, expect: {card: 3}}]
---
game: panic-lab
puzzle: {kind: chase, level: 1, lesson: vanishing}
black: anticlockwise
ring: Lr Mc Mp Ms pdt
checks: [{dice: red white rst, expect: {card: 2}}]
---
game: panic-lab
puzzle: {kind: chase, level: 1, lesson: vanishing}
black: anticlockwise
ring: Ly rdc Mp Mc Ms
checks: [{dice: yellow black rst, expect: {card: 5}}]
---
game: panic-lab
puzzle: {kind: chase, level: 1, lesson: vanishing}
black: anticlockwise
ring: Lb Mc rdc Ms pdc
checks: [{dice: blue white rst, expect: {card: 4}}]
---
game: panic-lab
puzzle: {kind: chase, level: 1, lesson: vanishing}
black: anticlockwise
ring: Ly rst Ms Mc Mp
checks: [{dice: yellow white pdc, expect: {card: 2}}]
---
game: panic-lab
puzzle: {kind: chase, level: 1, lesson: vanishing, themes: [homework]}
black: anticlockwise
ring: Lr pdt Mp rsc Mc
checks: [{dice: red black pst, expect: {card: 3}}]
---
game: panic-lab
puzzle: {kind: chase, level: 1, lesson: vanishing, themes: [homework]}
black: anticlockwise
ring: Lb Ms pdt Mp Mc
checks: [{dice: blue white rdc, expect: {card: 2}}]
---
game: panic-lab
puzzle: {kind: tokens, level: 1, lesson: tokens}
black: anticlockwise
ring: Lr rst pdc Ly
players: [You, Friend]
rounds:
  - {dice: red white rst, touches: {You: 2}}
  - {dice: red white pdc, touches: {You: 3}}
checks: [{expect: {tokens: {You: 2}}}]
---
game: panic-lab
puzzle: {kind: tokens, level: 1, lesson: tokens}
black: anticlockwise
ring: Lr rst pdc Ly
players: [You, Friend]
rounds:
  - {dice: red white rst, touches: {You: 2}}
  - {dice: red white rst, touches: {You: 2}}
  - {dice: yellow black rst, touches: {You: 2}}
checks: [{expect: {tokens: {You: 3}}}]
---
game: panic-lab
puzzle: {kind: tokens, level: 1, lesson: tokens}
black: anticlockwise
ring: Lr rst pdc Ly
players: [You, Friend]
rounds:
  - {dice: red white rst, touches: {You: 2}}
  - {dice: red white rst, touches: {You: 2}}
  - {dice: red white pdc, touches: {You: 2}}
checks: [{expect: {tokens: {You: 1}}}]
---
game: panic-lab
puzzle: {kind: tokens, level: 1, lesson: tokens}
black: anticlockwise
ring: Lr rst pdc Ly
players: [You, Friend]
rounds:
  - {dice: red white rst, touches: {You: 2}}
  - {dice: yellow black pdc, touches: {Friend: 3, You: 3}}
checks: [{expect: {tokens: {You: 1}}}]
---
game: panic-lab
puzzle: {kind: tokens, level: 1, lesson: tokens, themes: [homework]}
black: anticlockwise
ring: Lr rst pdc Ly
players: [You, Friend]
rounds:
  - {dice: red white rst, touches: {You: 3}}
checks: [{expect: {tokens: {You: 0}}}]
---
game: panic-lab
puzzle: {kind: tokens, level: 1, lesson: tokens, themes: [homework]}
black: anticlockwise
ring: Lr rst pdc Ly
players: [You, Friend]
rounds:
  - {dice: red white rst, touches: {You: 2}}
  - {dice: red white rst, touches: {You: 2}}
  - {dice: red white rst, touches: {You: 2}}
  - {dice: red white rst, touches: {You: 2}}
  - {dice: red black pdc, touches: {You: 3}}
checks: [{expect: {tokens: {You: 5}}}]
