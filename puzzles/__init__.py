"""Questions and their answers, checks, practice puzzles, test vectors and the study of rulings."""
