"""`serve --production`: PostgreSQL, Redis, nginx and the site's own processes, on one Linux machine."""
