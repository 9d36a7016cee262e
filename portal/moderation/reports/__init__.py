"""Reports by players, and the moderators' queue."""
