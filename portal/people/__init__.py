"""Friends, and people who keep apart."""
