"""The picture on each tapestry card. `python -m games.bargello.cloth` rewrites the files."""
