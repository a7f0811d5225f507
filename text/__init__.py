"""Every sentence about the games, and the languages that they are said in."""
