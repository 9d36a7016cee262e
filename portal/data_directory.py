"""Where a site keeps all that it stores. The settings call this, so it cannot use Django."""

import os
import secrets
import tempfile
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
            with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
                draft.write(secrets.token_urlsafe(40))
                draft.flush()
                os.fsync(draft.fileno())
            Path(draft.name).replace(path)
        return path.read_text().strip()
    except OSError as error:
        raise SystemExit(f"Cannot use {path} ({error.strerror}).") from None
