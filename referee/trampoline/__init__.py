"""The referee of Trampoline Park."""
