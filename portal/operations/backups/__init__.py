"""A whole site as one file, which is the same from either database and for either."""
