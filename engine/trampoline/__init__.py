"""Trampoline Park. Rules 1 to 4 are in `jumps`, 5 to 7 in `throws`, 8 in `pieces`, the end in `scoring`."""
