"""A question gives an answer, which is told as a report or as JSON. Checks, vectors and studies are built on that."""
