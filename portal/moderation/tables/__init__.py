"""Mending tables: by a moderator, or by the players' consent."""
