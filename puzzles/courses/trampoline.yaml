# The course, in order. A lesson's first document is its example; the rest are its tasks, and then its homework.
# Each is set out on the sample tiles, with no savings and no stacks but those given.
game: trampoline
puzzle: {kind: owner, level: 1, lesson: owning}
players: [red, blue]
pieces: {b2: [red 4, blue 2], c4: [red 2, blue 3]}
checks: [{expect: {owners: {b2: red}}}]
---
game: trampoline
puzzle: {kind: owner, level: 1, lesson: owning}
players: [red, blue]
pieces: {b3: [red 2, blue 5], d2: [red 4, blue 3]}
checks: [{expect: {owners: {d2: red}}}]
---
game: trampoline
puzzle: {kind: owner, level: 1, lesson: owning}
players: [red, blue]
pieces: {b2: [red 2, red 3, blue 4], d3: [red 3, blue 4]}
checks: [{expect: {owners: {b2: red}}}]
---
game: trampoline
puzzle: {kind: owner, level: 1, lesson: owning}
players: [red, blue]
pieces: {b3: [red 4, blue 4], c2: [red 2, red 2, blue 5], d3: [red 3, blue 2, green 2]}
checks: [{expect: {owners: {d3: red}}}]
---
game: trampoline
puzzle: {kind: owner, level: 1, lesson: owning, themes: [homework]}
players: [red, blue]
pieces: {a2: [red 3, blue 3], d2: [red 5, blue 2, blue 2]}
checks: [{expect: {owners: {d2: red}}}]
---
game: trampoline
puzzle: {kind: owner, level: 1, lesson: owning, themes: [homework]}
players: [red, blue]
pieces: {c2: [red 3, red 3, blue 5], c4: [red 5, blue 2, blue 4]}
checks: [{expect: {owners: {c2: red}}}]
---
game: trampoline
puzzle: {kind: goal, level: 1, lesson: goal}
players: [red, blue]
pieces: {a3: [red 3], b4: [red 3]}
queues: {4: [red 2]}
stacks: {blue: [2]}
checks: [{win-in: 1, expect: {wins: [{move: 4.1-d2}]}}]
---
game: trampoline
puzzle: {kind: goal, level: 1, lesson: goal}
players: [red, blue]
pieces: {b3: [red 3], c1: [red 3]}
queues: {4: [red 2]}
stacks: {blue: [2]}
checks: [{win-in: 1, expect: {wins: [{move: 4.1-e2}]}}]
---
game: trampoline
puzzle: {kind: goal, level: 1, lesson: goal}
players: [red, blue]
pieces: {a1: [red 3], d2: [red 3]}
queues: {1: [red 2]}
stacks: {blue: [2]}
checks: [{win-in: 1, expect: {wins: [{move: 1.1-b2}]}}]
---
game: trampoline
puzzle: {kind: goal, level: 1, lesson: goal}
players: [red, blue]
pieces: {a2: [red 3], b1: [red 3], e1: [red 3]}
queues: {2: [red 2]}
stacks: {blue: [2]}
checks: [{win-in: 1, expect: {wins: [{move: 2.1-c4}]}}]
---
game: trampoline
puzzle: {kind: goal, level: 1, lesson: goal, themes: [homework]}
players: [red, blue]
pieces: {a2: [red 3], d4: [red 3]}
queues: {5: [red 2]}
stacks: {blue: [2]}
checks: [{win-in: 1, expect: {wins: [{move: 5.1-d1}]}}]
---
game: trampoline
puzzle: {kind: goal, level: 1, lesson: goal, themes: [homework]}
players: [red, blue]
pieces: {b4: [red 3], e2: [red 3]}
queues: {3: [red 2]}
stacks: {blue: [2]}
checks: [{win-in: 1, expect: {wins: [{move: 3.1-d3}]}}]
---
game: trampoline
puzzle: {kind: allowed, level: 1, lesson: reach}
players: [red, blue]
queues: {1: [red 2]}
stacks: {blue: [2]}
checks:
  - {jump: 1.1-c2, expect: {legal: true}}
  - {jump: 1.1-c3, expect: {rule: reach}}
  - {jump: 1.1-e2, expect: {rule: reach}}
---
game: trampoline
puzzle: {kind: allowed, level: 1, lesson: reach}
players: [red, blue]
queues: {1: [red 2]}
stacks: {blue: [2]}
checks:
  - {jump: 1.1-b3, expect: {legal: true}}
  - {jump: 1.1-c3, expect: {rule: reach}}
  - {jump: 1.1-e2, expect: {rule: reach}}
---
game: trampoline
puzzle: {kind: allowed, level: 1, lesson: reach}
players: [red, blue]
queues: {4: [red 2]}
stacks: {blue: [2]}
checks:
  - {jump: 4.1-a2, expect: {rule: reach}}
  - {jump: 4.1-c3, expect: {rule: reach}}
  - {jump: 4.1-c4, expect: {legal: true}}
---
game: trampoline
puzzle: {kind: allowed, level: 1, lesson: reach}
players: [red, blue]
queues: {2: [red 2]}
stacks: {blue: [2]}
checks:
  - {jump: 2.1-a1, expect: {rule: reach}}
  - {jump: 2.1-d2, expect: {rule: reach}}
  - {jump: 2.1-e2, expect: {legal: true}}
---
game: trampoline
puzzle: {kind: allowed, level: 1, lesson: reach, themes: [homework]}
players: [red, blue]
queues: {1: [red 2]}
stacks: {blue: [2]}
checks:
  - {jump: 1.1-c5, expect: {rule: reach}}
  - {jump: 1.1-d2, expect: {rule: reach}}
  - {jump: 1.1-d4, expect: {legal: true}}
---
game: trampoline
puzzle: {kind: allowed, level: 1, lesson: reach, themes: [homework]}
players: [red, blue]
queues: {5: [red 2]}
stacks: {blue: [2]}
checks:
  - {jump: 5.1-b4, expect: {rule: reach}}
  - {jump: 5.1-c2, expect: {legal: true}}
  - {jump: 5.1-c3, expect: {rule: reach}}
---
game: trampoline
puzzle: {kind: energy, level: 1, lesson: energy}
players: [red, blue]
queues: {1: [red 3]}
stacks: {blue: [2]}
checks: [{jump: 1.1-b2, expect: {energy: 5, savings: 1}}]
---
game: trampoline
puzzle: {kind: allowed, level: 1, lesson: energy}
players: [red, blue]
queues: {1: [red 4]}
stacks: {blue: [2]}
checks:
  - {jump: 1.1-b2, expect: {legal: true}}
  - {jump: 1.1-c4, expect: {rule: energy}}
  - {jump: 1.1-d1, expect: {rule: energy}}
---
game: trampoline
puzzle: {kind: energy, level: 1, lesson: energy}
players: [red, blue]
queues: {1: [red 2]}
stacks: {blue: [2]}
checks: [{jump: 1.1-a2, expect: {energy: 3, savings: 3}}]
---
game: trampoline
puzzle: {kind: energy, level: 1, lesson: energy}
players: [{colour: red, savings: 3}, blue]
queues: {4: [red 5]}
stacks: {blue: [2]}
checks: [{jump: 4.1-c4, expect: {energy: 8, savings: 1}}]
---
game: trampoline
puzzle: {kind: allowed, level: 1, lesson: energy, themes: [homework]}
players: [{colour: red, savings: 1}, blue]
queues: {4: [red 5]}
stacks: {blue: [2]}
checks:
  - {jump: 4.1-b1, expect: {rule: energy}}
  - {jump: 4.1-c4, expect: {rule: energy}}
  - {jump: 4.1-d2, expect: {legal: true}}
---
game: trampoline
puzzle: {kind: energy, level: 1, lesson: energy, themes: [homework]}
players: [{colour: red, savings: 2}, blue]
queues: {1: [red 3]}
stacks: {blue: [2]}
checks: [{jump: 1.1-d1, expect: {energy: 7, savings: 1}}]
---
game: trampoline
puzzle: {kind: energy, level: 1, lesson: queue}
players: [red, blue]
queues: {1: [blue 2, red 3]}
stacks: {blue: [2]}
checks: [{jump: 1.2-a2, expect: {energy: 5, savings: 1}}]
---
game: trampoline
puzzle: {kind: allowed, level: 1, lesson: queue}
players: [red, blue]
queues: {1: [blue 3, red 4]}
stacks: {blue: [2]}
checks:
  - {jump: 1.2-a2, expect: {legal: true}}
  - {jump: 1.2-b3, expect: {rule: energy}}
  - {jump: 1.2-c2, expect: {rule: energy}}
---
game: trampoline
puzzle: {kind: energy, level: 1, lesson: queue}
players: [red, blue]
queues: {4: [blue 2, green 3, red 2]}
stacks: {blue: [2]}
checks: [{jump: 4.3-d2, expect: {energy: 6, savings: 0}}]
---
game: trampoline
puzzle: {kind: energy, level: 1, lesson: queue}
players: [{colour: red, savings: 2}, blue]
queues: {1: [green 4, red 3]}
stacks: {blue: [2]}
checks: [{jump: 1.2-c4, expect: {energy: 7, savings: 1}}]
---
game: trampoline
puzzle: {kind: allowed, level: 1, lesson: queue, themes: [homework]}
players: [red, blue]
queues: {4: [blue 2, green 2, red 2]}
stacks: {blue: [2]}
checks:
  - {jump: 4.3-b4, expect: {rule: energy}}
  - {jump: 4.3-c2, expect: {rule: energy}}
  - {jump: 4.3-d3, expect: {legal: true}}
---
game: trampoline
puzzle: {kind: energy, level: 1, lesson: queue, themes: [homework]}
players: [red, blue]
queues: {1: [blue 5, red 2]}
stacks: {blue: [2]}
checks: [{jump: 1.2-b2, expect: {energy: 5, savings: 1}}]
---
game: trampoline
puzzle: {kind: throw, level: 1, lesson: force}
players: [red, blue]
pieces: {b2: [blue 2]}
queues: {1: [red 4]}
stacks: {blue: [2]}
checks: [{jump: 1.1-b2, expect: {outcomes: {every: {strikes: {some: {tile: b2, force: 3, thrown: [blue 2]}}}}}}]
---
game: trampoline
puzzle: {kind: throw, level: 1, lesson: force}
players: [red, blue]
pieces: {a2: [blue 3]}
queues: {1: [red 5]}
stacks: {blue: [2]}
checks: [{jump: 1.1-a2, expect: {outcomes: {every: {strikes: {some: {tile: a2, force: 3, thrown: [blue 3]}}}}}}]
---
game: trampoline
puzzle: {kind: throw, level: 1, lesson: force}
players: [red, blue]
pieces: {d2: [blue 4]}
queues: {4: [red 3]}
stacks: {blue: [2]}
checks: [{jump: 4.1-d2, expect: {outcomes: {every: {strikes: {some: {tile: d2, force: 2, thrown: []}}}}}}]
---
game: trampoline
puzzle: {kind: throw, level: 1, lesson: force}
players: [red, blue]
pieces: {b3: [blue 2, green 5]}
queues: {1: [red 4]}
stacks: {blue: [2]}
checks: [{jump: 1.1-b3, expect: {outcomes: {every: {strikes: {some: {tile: b3, force: 3, thrown: [blue 2]}}}}}}]
---
game: trampoline
puzzle: {kind: throw, level: 1, lesson: force, themes: [homework]}
players: [{colour: red, savings: 1}, blue]
pieces: {d3: [blue 2, green 2]}
queues: {4: [red 5]}
stacks: {blue: [2]}
checks: [{jump: 4.1-d3, expect: {outcomes: {every: {strikes: {some: {tile: d3, force: 4, thrown: [blue 2, green 2]}}}}}}]
---
game: trampoline
puzzle: {kind: throw, level: 1, lesson: force, themes: [homework]}
players: [red, blue]
pieces: {a2: [blue 2]}
queues: {1: [red 2]}
stacks: {blue: [2]}
checks: [{jump: 1.1-a2, expect: {outcomes: {every: {strikes: {some: {tile: a2, force: 0, thrown: []}}}}}}]
---
game: trampoline
puzzle: {kind: throw, level: 3, lesson: groups}
players: [{colour: red, savings: 1}, blue]
pieces: {b2: [blue 2, blue 2]}
queues: {1: [red 5]}
stacks: {blue: [2]}
checks: [{jump: 1.1-b2, expect: {outcomes: {every: {strikes: {some: {tile: b2, force: 4, thrown: [blue 2, blue 2]}}}}}}]
---
game: trampoline
puzzle: {kind: throw, level: 3, lesson: groups}
players: [red, blue]
pieces: {d2: [blue 2, blue 2]}
queues: {4: [red 4]}
stacks: {blue: [2]}
checks: [{jump: 4.1-d2, expect: {outcomes: {every: {strikes: {some: {tile: d2, force: 3, thrown: []}}}}}}]
---
game: trampoline
puzzle: {kind: allowed, level: 1, lesson: groups}
players: [red, blue]
pieces: {b2: [red 3], b3: [blue 3]}
queues: {1: [red 2]}
stacks: {blue: [2]}
checks:
  - {jump: 1.1-b2, expect: {rule: own-colour}}
  - {jump: 1.1-b3, expect: {legal: true}}
---
game: trampoline
puzzle: {kind: allowed, level: 1, lesson: groups}
players: [red, blue]
pieces: {d2: [blue 2, blue 3, green 2, green 4, yellow 2, yellow 3], d3: [red 2, green 4], e2: [blue 4, blue 5, green 3, green 5, yellow 4]}
queues: {4: [red 2]}
stacks: {blue: [2]}
checks:
  - {jump: 4.1-d2, expect: {rule: full}}
  - {jump: 4.1-d3, expect: {rule: own-colour}}
  - {jump: 4.1-e2, expect: {legal: true}}
---
game: trampoline
puzzle: {kind: throw, level: 3, lesson: groups, themes: [homework]}
players: [{colour: red, savings: 1}, blue]
pieces: {b3: [blue 2, blue 3, green 3]}
queues: {1: [red 5]}
stacks: {blue: [2]}
checks: [{jump: 1.1-b3, expect: {outcomes: {every: {strikes: {some: {tile: b3, force: 4, thrown: [green 3]}}}}}}]
---
game: trampoline
puzzle: {kind: allowed, level: 1, lesson: groups, themes: [homework]}
players: [red, blue]
pieces: {a1: [blue 2, blue 3, green 2, green 4, yellow 2, yellow 3], a2: [red 4], a3: [green 5]}
queues: {1: [red 2]}
stacks: {blue: [2]}
checks:
  - {jump: 1.1-a1, expect: {rule: full}}
  - {jump: 1.1-a2, expect: {rule: own-colour}}
  - {jump: 1.1-a3, expect: {legal: true}}
---
game: trampoline
puzzle: {kind: throw, level: 4, lesson: centre}
players: [{colour: red, savings: 1}, blue]
pieces: {b2: [blue 4], c3: [green 2]}
queues: {1: [red 5]}
stacks: {blue: [2]}
checks: [{jump: 1.1-b2 blue-c3, expect: {outcomes: {every: {strikes: {some: {tile: c3, force: 3, thrown: [green 2]}}}}}}]
---
game: trampoline
puzzle: {kind: throw, level: 4, lesson: centre}
players: [red, blue]
pieces: {d2: [blue 3], c3: [green 2]}
queues: {4: [red 4]}
stacks: {blue: [2]}
checks: [{jump: 4.1-d2 blue-c3, expect: {outcomes: {every: {strikes: {some: {tile: c3, force: 2, thrown: [green 2]}}}}}}]
---
game: trampoline
puzzle: {kind: throw, level: 4, lesson: centre}
players: [red, blue]
pieces: {b3: [blue 3], c3: [green 3]}
queues: {1: [red 4]}
stacks: {blue: [2]}
checks: [{jump: 1.1-b3 blue-c3, expect: {outcomes: {every: {strikes: {some: {tile: c3, force: 2, thrown: []}}}}}}]
---
game: trampoline
puzzle: {kind: throw, level: 4, lesson: centre}
players: [{colour: red, savings: 1}, blue]
pieces: {d3: [blue 4], c3: [blue 2, green 3]}
queues: {4: [red 5]}
stacks: {blue: [2]}
checks: [{jump: 4.1-d3 blue-c3, expect: {outcomes: {every: {strikes: {some: {tile: c3, force: 3, thrown: [green 3]}}}}}}]
---
game: trampoline
puzzle: {kind: throw, level: 4, lesson: centre, themes: [homework]}
players: [{colour: red, savings: 2}, blue]
pieces: {c2: [blue 5], c3: [green 2, yellow 2]}
queues: {1: [red 5]}
stacks: {blue: [2]}
checks: [{jump: 1.1-c2 blue-c3, expect: {outcomes: {every: {strikes: {some: {tile: c3, force: 4, thrown: [green 2, yellow 2]}}}}}}]
---
game: trampoline
puzzle: {kind: throw, level: 4, lesson: centre, themes: [homework]}
players: [{colour: red, savings: 1}, blue]
pieces: {b2: [blue 4], c3: [green 2, yellow 5]}
queues: {1: [red 5]}
stacks: {blue: [2]}
checks: [{jump: 1.1-b2 blue-c3, expect: {outcomes: {every: {strikes: {some: {tile: c3, force: 3, thrown: [green 2]}}}}}}]
---
game: trampoline
puzzle: {kind: winner, level: 1, lesson: secret}
players: [red, blue]
pieces: {a3: [blue 3], b4: [blue 3]}
queues: {4: [blue 2]}
stacks: {blue: [2]}
checks: [{jump: 4.1-d2, expect: {outcomes: [{winners: [blue]}]}}]
---
game: trampoline
puzzle: {kind: winner, level: 1, lesson: secret}
players: [red, blue]
pieces: {a1: [blue 3], d2: [blue 3]}
queues: {1: [blue 2]}
stacks: {blue: [2]}
checks: [{jump: 1.1-b2, expect: {outcomes: [{winners: [blue]}]}}]
---
game: trampoline
puzzle: {kind: winner, level: 1, lesson: secret}
players: [red, blue]
pieces: {b3: [green 3], c1: [green 3]}
queues: {4: [green 2]}
stacks: {blue: [2]}
checks: [{jump: 4.1-e2, expect: {outcomes: [{winners: []}]}}]
---
game: trampoline
puzzle: {kind: win, level: 3, lesson: secret}
players: [red, blue]
pieces: {a3: [red 3], b4: [red 3], e2: [red 2]}
queues: {4: [blue 4]}
stacks: {blue: [2]}
checks: [{win-in: 1, expect: {wins: [{move: 4.1-e2 red-d2}]}}]
---
game: trampoline
puzzle: {kind: winner, level: 1, lesson: secret, themes: [homework]}
players: [red, blue]
pieces: {a2: [red 3], d4: [red 3]}
queues: {5: [red 2]}
stacks: {blue: [2]}
checks: [{jump: 5.1-d1, expect: {outcomes: [{winners: [red]}]}}]
---
game: trampoline
puzzle: {kind: win, level: 3, lesson: secret, themes: [homework]}
players: [red, blue]
pieces: {b3: [red 3], c1: [red 3], d3: [red 2]}
queues: {3: [green 3]}
stacks: {blue: [2]}
checks: [{win-in: 1, expect: {wins: [{move: 3.1-d3 red-e2}]}}]
---
game: trampoline
puzzle: {kind: score, level: 1, lesson: scoring}
players: [red, blue]
pieces: {a1: [red 3], c4: [red 3], e2: [blue 3]}
queues: {}
checks: [{expect: {scores: {red: 14, blue: 6}, winners: [red]}}]
---
game: trampoline
puzzle: {kind: score, level: 1, lesson: scoring}
players: [red, blue]
pieces: {b2: [red 3], d4: [red 3], c3: [blue 3]}
queues: {}
checks: [{expect: {scores: {red: 12, blue: 8}, winners: [red]}}]
---
game: trampoline
puzzle: {kind: score, level: 1, lesson: scoring}
players: [red, blue]
pieces: {a2: [red 5], b2: [blue 3], d2: [blue 3]}
queues: {}
checks: [{expect: {scores: {red: 6, blue: 14}, winners: [blue]}}]
---
game: trampoline
puzzle: {kind: score, level: 1, lesson: scoring}
players: [red, blue]
pieces: {c3: [red 3], e1: [red 3], a3: [blue 3], b3: [blue 3], d3: [red 3, blue 3]}
queues: {}
checks: [{expect: {scores: {red: 14, blue: 12}, winners: [red]}}]
---
game: trampoline
puzzle: {kind: score, level: 1, lesson: scoring, themes: [homework]}
players: [red, blue]
pieces: {a1: [red 3], e2: [blue 4, red 2]}
queues: {}
checks: [{expect: {scores: {red: 6, blue: 6}, winners: [red]}}]
---
game: trampoline
puzzle: {kind: score, level: 1, lesson: scoring, themes: [homework]}
players: [red, {colour: blue, savings: 3}]
pieces: {b1: [red 3], c2: [red 3], c3: [blue 3], e3: [blue 3]}
queues: {}
checks: [{expect: {scores: {red: 14, blue: 14}, winners: [blue]}}]
