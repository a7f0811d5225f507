"""From bytes to canonical data that the JSON Schema has passed, keeping the place of every value."""
