"""How much input is too much. The limits on lists and numbers stand in the JSON Schemas."""

MEGABYTES = 8
BYTES = MEGABYTES * 1024 * 1024
NESTING = 32
VALUES = 200_000  # in one document, aliases expanded
PIECES = 1_000
FAULTS = 1_000  # reported in one run
PHRASE = 400  # characters in one card, piece, roll or move
COUNT = 1_000  # of puzzles, vectors or games in one run
FORMAT = 1
