"""The pages that add games up: the archive, profiles, leaderboards and statistics."""
