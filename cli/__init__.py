"""The command line: commands, and the views, pictures and sheets that show their answers."""

__version__ = "0.1.0"
