game: panic-lab
title: "Panic Lab, figures 2 to 5"
black: anticlockwise
ring: Lb rsc pst rdt psc pdc rst pdt v Ly pdc Mp rdc rsc Mc v rdc Lr pst rdt pdt rst Ms psc v
checks:
  - title: "figures 2 and 3: from the yellow lab, along the black arrows, a red striped tentacled amoeba"
    where: "page 20, figures 2 and 3"
    printed: true
    dice: yellow black red striped tentacled
    expect: {steps: {some: {card: 10, event: start, wanted: red striped tentacled}}}
  - title: "figure 4: found with nothing on the way"
    where: "page 20, figure 4"
    printed: true
    dice: blue white purple spotted crawler
    expect:
      card: 6
      mutations: 0
      steps: [{event: start}, {event: pass}, {event: pass}, {event: pass}, {event: pass}, {event: found}]
  - title: "figure 4: its twin is the wrong card"
    where: "page 20, how to play"
    printed: false
    dice: blue white purple spotted crawler
    touched: 11
    expect: {touched: {right: false}}
  - title: "figure 5: into a vent, out of the next, found after it"
    where: "pages 20 and 21, figure 5"
    printed: true
    dice: red black red striped tentacled
    expect:
      card: 7
      mutations: 0
      steps:
        - {card: 18, event: start}
        - {card: 17, event: pass}
        - {card: 16, event: vent-in}
        - {card: 9, event: vent-out}
        - {card: 8, event: pass}
        - {card: 7, event: found}
---
game: panic-lab
title: "Panic Lab, vents"
black: clockwise
ring: Lr pdc v rst Mc psc v rdc rst Mp pdt Ly rsc pst Ms rdt psc Lb pdc v rdc pdt rsc pst rdt
checks:
  - title: "the third vent leads to the first"
    where: "pages 20 and 21, vents"
    printed: false
    dice: blue black red striped tentacled
    expect:
      steps: [{card: 18}, {card: 19}, {card: 20, event: vent-in}, {card: 3, event: vent-out}, {card: 4, event: found}]
---
game: panic-lab
title: "Panic Lab, figure 6"
black: clockwise
ring: Lr Mc pst rdc v pdc rst Ly Ms rsc psc v pdt rst Lb Mp rdt pdc v pst rsc psc rdc pdt rdt
checks:
  - title: "the colour room changes the colour alone"
    where: "page 21, figure 6"
    printed: true
    dice: red black red striped tentacled
    expect: {card: 3, steps: {some: {card: 2, event: mutate, wanted: purple striped tentacled}}}
  - title: "the shape room changes the shape alone"
    where: "page 21, figure 6"
    printed: true
    dice: yellow black red striped tentacled
    expect: {card: 10, steps: {some: {card: 9, event: mutate, wanted: red striped crawler}}}
  - title: "the pattern room changes the pattern alone"
    where: "page 21, figure 6"
    printed: true
    dice: blue black red striped tentacled
    expect: {card: 17, steps: {some: {card: 16, event: mutate, wanted: red spotted tentacled}}}
---
game: panic-lab
title: "Panic Lab, figure 7"
black: anticlockwise
ring: Lb rsc pst rdt psc pdc rst pdt v Ly pdc Mp rdc rsc Mc v rdc Lr pst rdt pdt rst Ms psc v
checks:
  - title: "the pattern room, the colour room, two vents, found"
    where: "page 21, figure 7"
    printed: true
    dice: yellow white purple striped tentacled
    expect:
      outcome: found
      card: 4
      steps:
        - {card: 10, event: start}
        - {card: 11, event: pass}
        - {card: 12, event: mutate, wanted: purple spotted tentacled}
        - {card: 13, event: pass}
        - {card: 14, event: pass}
        - {card: 15, event: mutate, wanted: red spotted tentacled}
        - {card: 16, event: vent-in}
        - {card: 25, event: vent-out}
        - {card: 1, event: pass}
        - {card: 2, event: pass}
        - {card: 3, event: pass}
        - {card: 4, event: found}
  - title: "as printed: spotted before the pattern room, and after it"
    where: "page 21, figure 7"
    printed: true
    dice: yellow white purple spotted tentacled
    expect: {steps: {some: {card: 12, wanted: purple spotted tentacled}}}
    erratum: "The book starts with a spotted amoeba, which the pattern room would make striped. It must start striped."
---
game: panic-lab
title: "Panic Lab, the fourth mutation"
black: clockwise
ring: Lr Mc pst pst Mp Ms v rst rst rsc rsc rdt Ly rdt rdc rdc v psc psc Lb pdt v pdt pdc pdc
checks:
  - title: "the fourth room is the card to touch"
    where: "page 21, the note on mutations"
    printed: false
    dice: red black red spotted crawler
    expect: {outcome: vanished, card: 2, mutations: 4}
---
game: panic-lab
title: "Panic Lab, tokens"
black: clockwise
ring: Lr rst rsc rdt rdc pst psc Ly pdt pdc rst rsc rdt Lb rdc pst psc pdt pdc
players: [A, B, C]
rounds:
  - {dice: red black red striped tentacled, touches: [A 2]}
  - {dice: red black red striped crawler, touches: [A 3]}
  - {dice: red black red spotted tentacled, touches: [A 13, B 5, C 4]}
checks:
  - title: "the first right touch takes a token"
    where: "page 20, how to play"
    printed: false
    expect: {tokens: {C: 1}}
  - title: "a wrong touch costs a token"
    where: "page 20, mistakes"
    printed: false
    expect: {tokens: {A: 1}}
  - title: "or nothing, with none to give"
    where: "page 20, mistakes"
    printed: false
    expect: {tokens: {B: 0}, over: false}
---
game: panic-lab
title: "Panic Lab, the end"
black: clockwise
ring: Lr rst rsc rdt rdc pst psc Ly pdt pdc rst rsc rdt Lb rdc pst psc pdt pdc
players: [A, B]
rounds:
  - {dice: red black red striped tentacled, touches: [A 2]}
  - {dice: red black red striped crawler, touches: [A 3]}
  - {dice: red black red spotted tentacled, touches: [A 4]}
  - {dice: yellow black purple spotted tentacled, touches: [B 9]}
  - {dice: red black red spotted crawler, touches: [A 5]}
  - {dice: red black purple striped tentacled, touches: [A 6]}
checks:
  - title: "five tokens win"
    where: "page 21, the end of the game"
    printed: false
    expect: {tokens: {A: 5, B: 1}, over: true, winners: [A]}
