"""One thin module for each command: read, ask, show."""
