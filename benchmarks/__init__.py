"""Measuring real sites against the targets in `docs/architecture/speed.md`."""
