"""Notifications that a browser shows, even with the site closed."""
