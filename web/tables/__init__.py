"""Games between friends. `table.py` and what it imports are a state machine, with no socket, file or clock."""
