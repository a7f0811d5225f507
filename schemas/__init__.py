"""The border, both ways: what people type becomes engine objects, and answers become JSON."""
