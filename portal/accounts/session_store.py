"""Sessions in the database, as Django keeps them."""

from django.contrib.sessions.backends import db


class SessionStore(db.SessionStore):
    def __init__(self, session_key: str | None = None) -> None:
        """A cookie can hold a NUL, which PostgreSQL refuses to look for."""
        super().__init__(session_key if session_key and session_key.isprintable() else None)
