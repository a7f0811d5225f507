"""What answers each address. The slow part of an answer is a plain function, which a worker runs."""
