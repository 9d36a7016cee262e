"""Fitting the board's wording into lines of mail."""

from games.kit import plain_text


def plain(text: str) -> str:
    """Without the icons and unbreakable spaces that are meant for a page."""
    return plain_text(text, ()).replace("\N{NO-BREAK SPACE}", " ")


def clauses(*texts: str) -> str:
    return "; ".join(filter(None, texts))


def sentences(*texts: str) -> str:
    return " ".join(f"{text[0].upper()}{text[1:].removesuffix('.')}." for text in texts if text)


def as_clause(sentence: str) -> str:
    return plain(sentence[:1].lower() + sentence[1:]).removesuffix(".")


def points(number: int) -> str:
    return f"{number} {'point' if abs(number) == 1 else 'points'}"
