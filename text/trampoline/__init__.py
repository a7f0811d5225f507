"""Sentences about Trampoline Park."""
