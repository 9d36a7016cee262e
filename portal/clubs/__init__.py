"""Events: tables that an organiser groups, with standings."""
