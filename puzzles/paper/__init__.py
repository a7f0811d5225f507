"""Puzzles in print. Lengths are in points."""
