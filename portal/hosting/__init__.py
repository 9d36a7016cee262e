"""Running the site, in one process or in several."""
