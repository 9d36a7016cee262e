"""The lobby's forms."""
