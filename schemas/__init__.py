"""Documents in and out: bytes, YAML, canonical words, JSON Schema, engine objects."""
