"""Numbers, lists and capitals in English."""

from collections.abc import Iterable


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    *others, last = items
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def counted(number: int, thing: str, plural: str = "") -> str:
    return f"{number} {thing if abs(number) == 1 else plural or f'{thing}s'}"


def upper_first(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the capitals of names alone."""
    return text[:1].upper() + text[1:]


def lower_first(text: str) -> str:
    return text[:1].lower() + text[1:]
