"""A table as a state machine. It is handed the time, in milliseconds, and its dice, and knows no socket or file."""
