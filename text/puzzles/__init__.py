"""What the practice puzzles say: one module for each kind, and what they share."""
