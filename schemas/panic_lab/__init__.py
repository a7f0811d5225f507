"""Panic Lab's documents: their phrases, their questions, and what makes one impossible."""
