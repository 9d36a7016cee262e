"""Breaking a site in production mode while games are played on it. Run by `scripts/drills`."""
