"""A set of puzzles to print, or to do in a browser."""
