"""A claim that is not so: what differs, why, and how to mend it."""
