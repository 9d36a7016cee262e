"""A throwaway data directory, and none of the variables that a developer has set for a site of their own."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

DATA = Path(tempfile.mkdtemp(prefix="turnpost-tests-"))
atexit.register(shutil.rmtree, DATA, ignore_errors=True)

_SETTINGS = ("URL", "FROM", "PROXIES", "RATE_LIMITS", "GAMES", "SIGNUP", "LOG", "METRICS_TOKEN")
for _name in (*_SETTINGS, "WEBHOOK_HOSTS", "REPLY_TO", "PUSH_HOSTS"):
    os.environ.pop(f"TURNPOST_{_name}", None)
for _name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL", "IMAP_URL"):
    os.environ.pop(_name, None)
os.environ["TURNPOST_DATA"] = str(DATA)
