"""Sentences about Panic Lab."""
