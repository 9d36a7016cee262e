"""The sweep, and what happens when a deadline passes."""
