"""The public library. `ruleskit` re-exports its names."""
