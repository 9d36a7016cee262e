"""Measuring real sites against the targets in `docs/speed.md`."""
