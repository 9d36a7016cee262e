"""`production.env`, which tells every command where the site's database and Redis are."""

import os
from collections.abc import Mapping
from pathlib import Path

from django.conf import settings

_OWN = "TURNPOST_OWN_SERVERS"
_HEADING = f"# serve --production sets DATABASE_URL, REDIS_URL and {_OWN}, and keeps any other line."


def file() -> Path:
    return settings.DATA_DIRECTORY / "production.env"


def operators_url(variable: str) -> str:
    """Empty if it is not set, or only names a server that `serve --production` started."""
    url = os.environ.get(variable, "")
    return "" if url in os.environ.get(_OWN, "").split() else url


def write(urls: Mapping[str, str]) -> None:
    own = [url for variable, url in urls.items() if not operators_url(variable)]
    values = {**urls, _OWN: " ".join(own)}
    before = file().read_text().splitlines() if file().exists() else []
    kept = [line for line in before if line != _HEADING and line.partition("=")[0] not in values]
    lines = [_HEADING, *(f"{name}={value}" for name, value in values.items()), *kept]
    draft = file().with_suffix(".new")
    with draft.open("w") as text:
        text.write("\n".join([*lines, ""]))
        text.flush()
        os.fsync(text.fileno())
    draft.replace(file())
