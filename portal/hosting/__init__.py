"""Running the site in one process."""
