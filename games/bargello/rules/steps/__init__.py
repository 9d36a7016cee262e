"""The steps of a game: one file for each area, and `rounds` for the order they come in."""
