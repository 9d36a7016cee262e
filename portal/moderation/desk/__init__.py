"""The overview, search, the audit log and the site's own switches."""
