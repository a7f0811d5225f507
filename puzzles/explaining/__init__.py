"""Answers told in sentences, for the terminal, the answer keys and the drill alike."""
