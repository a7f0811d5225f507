"""Practice: the kinds of puzzle, their generator, a run of them, sheets and the drill."""
