"""What every app stands on: the site's address, limits, background calls, shared template parts."""
