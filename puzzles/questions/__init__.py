"""One function for each question, shared by `solve`, `verify` and the library."""
