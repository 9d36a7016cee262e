"""What is read for nearly every request and hardly ever changes."""

from collections.abc import Callable
from typing import Generic, TypeVar

from django.conf import settings
from django.core.cache import caches

Value = TypeVar("Value")


class Memo(Generic[Value]):
    """Keeps a function's answer for a few seconds, so another process's change shows that much later."""

    def __init__(self, read: Callable[[], Value]) -> None:
        self._read = read
        self._key = f"memo:{read.__module__}.{read.__name__}"

    def __call__(self) -> Value:
        value: Value | None = caches["local"].get(self._key)
        if value is None:
            value = self._read()
            caches["local"].set(self._key, value, settings.MEMO_SECONDS)
        return value

    def forget(self) -> None:
        """After the change is committed, or the old answer could be read again."""
        caches["local"].delete(self._key)
