"""The command line: flags, prompts, the terminal, exit codes, signals and saving."""
