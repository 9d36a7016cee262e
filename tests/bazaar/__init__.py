"""A tiny game that uses every part of the kit. Tests play it, and game authors can copy from it."""
