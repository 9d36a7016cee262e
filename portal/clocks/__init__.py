"""The sweep, vacations and pauses, and what happens to an absent player."""
