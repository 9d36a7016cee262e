"""Checks of a running site. Each problem comes with its remedy."""
