"""The rules of Bargello, in plain Python."""
