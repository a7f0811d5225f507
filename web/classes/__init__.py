"""Classes: a teacher's sets of puzzles, the pupils' answers, and the results."""
