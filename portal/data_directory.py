"""Where a site keeps all that it stores. The settings call this, so it cannot use Django."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path


def open_data_directory() -> Path:
    path = Path(os.environ.get("TURNPOST_DATA") or user_data_path("turnpost")).expanduser().absolute()
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path).close()
    except OSError as error:
        raise SystemExit(
            f"Cannot write to the data directory {path} ({error.strerror}). Set TURNPOST_DATA to another."
        ) from None
    return path


def kept_secret(path: Path) -> str:
    """The secret in this file, made on first use. It appears whole or not at all."""
    try:
        if not path.exists():
            _make_secret(path)
        secret = path.read_text().strip()
    except OSError as error:
        raise SystemExit(f"Cannot use {path} ({error.strerror}).") from None
    if not secret:
        raise SystemExit(f"{path} is empty. Restore it, or delete it to have a new one made.")
    return secret


def _make_secret(path: Path) -> None:
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as file:
        file.write(secrets.token_urlsafe(40))
        file.flush()
        os.fsync(file.fileno())
    draft = Path(file.name)
    try:
        # A link, unlike a rename, leaves alone a secret that another process has made meanwhile.
        with suppress(FileExistsError):
            path.hardlink_to(draft)
    except OSError:
        draft.replace(path)  # Some file systems have no links.
    draft.unlink(missing_ok=True)
