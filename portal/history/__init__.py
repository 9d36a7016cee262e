"""Finished games: replay, export, ratings and statistics."""
