"""`production.env`, which tells every command where the site's database and Redis are."""

import os
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from django.conf import settings

_OWN = "TURNPOST_OWN_SERVERS"
_PLACE = "TURNPOST_OWN_PLACE"
_HEADING = "# serve --production sets DATABASE_URL, REDIS_URL and TURNPOST_OWN_*, and keeps any other line."


def file() -> Path:
    return settings.DATA_DIRECTORY / "production.env"


def operators_url(variable: str) -> str:
    """Empty if it is not set, or only names a server that `serve --production` started."""
    return "" if _names_own_server(variable) else os.environ.get(variable, "")


def refuse_a_copy() -> None:
    """A copy of the data directory still names the original's servers, and would change that site."""
    place = _place()  # It loads the settings, which read the file.
    is_in_use = any(map(_names_own_server, ("DATABASE_URL", "REDIS_URL")))
    if is_in_use and os.environ.get(_PLACE) != place:
        raise SystemExit(
            f"{settings.DATA_DIRECTORY} has been copied or moved, and still names the servers of its old "
            "place. Start `serve --production` with it first."
        )


def write(urls: Mapping[str, str]) -> None:
    own = [url for variable, url in urls.items() if not operators_url(variable)]
    values = {**urls, _OWN: " ".join(own), _PLACE: _place()}
    before = file().read_text().splitlines() if file().exists() else []
    kept = [line for line in before if line != _HEADING and line.partition("=")[0] not in values]
    lines = [_HEADING, *(f"{name}={value}" for name, value in values.items()), *kept]
    draft = file().with_suffix(".new")
    with draft.open("w") as text:
        text.write("\n".join([*lines, ""]))
        text.flush()
        os.fsync(text.fileno())
    draft.replace(file())


def _names_own_server(variable: str) -> bool:
    return os.environ.get(variable) in os.environ.get(_OWN, "").split()


def _place() -> str:
    return sha256(bytes(settings.DATA_DIRECTORY.resolve())).hexdigest()[:16]
