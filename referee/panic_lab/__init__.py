"""The referee of Panic Lab."""
