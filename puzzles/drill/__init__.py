"""A set of puzzles to do in a browser."""
