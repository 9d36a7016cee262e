"""A finished game as a file: its format, writing it, and proving and storing one that is read."""
