"""Panic Lab at the border: its words, its documents and its answers."""
