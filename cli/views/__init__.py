"""Answers in the terminal. Colour only repeats what the words and signs already say."""
