"""Sign-up, preferences and API tokens."""
