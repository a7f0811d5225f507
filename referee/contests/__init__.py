"""Many games between bots: the arena, and studies of a variant."""
