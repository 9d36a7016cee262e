"""Fitting the board's wording into lines of mail."""

from games.kit import counted, lower_first, plain_text, upper_first


def plain(text: str) -> str:
    """Without the icons and unbreakable spaces that are meant for a page."""
    return plain_text(text).replace("\N{NO-BREAK SPACE}", " ")


def clauses(*texts: str) -> str:
    return "; ".join(filter(None, texts))


def sentences(*texts: str) -> str:
    return " ".join(f"{upper_first(text).removesuffix('.')}." for text in texts if text)


def as_clause(sentence: str) -> str:
    return plain(lower_first(sentence)).removesuffix(".")


def points(number: int) -> str:
    return counted(number, "point")
