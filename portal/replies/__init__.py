"""Moves that come in by mail."""
