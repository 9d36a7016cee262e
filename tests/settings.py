"""The real settings, with a throwaway data directory and a second, tiny game."""

import atexit
import os
import shutil
import tempfile

_data = tempfile.mkdtemp(prefix="turnpost-tests-")
atexit.register(shutil.rmtree, _data, ignore_errors=True)
os.environ["TURNPOST_DATA"] = _data
_SETTINGS = ("URL", "FROM", "PROXIES", "RATE_LIMITS", "GAMES", "SIGNUP")
for _name in (*_SETTINGS, "WEBHOOK_HOSTS", "REPLY_TO", "PUSH_HOSTS"):
    os.environ.pop(f"TURNPOST_{_name}", None)
for _name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL", "IMAP_URL"):
    os.environ.pop(_name, None)

from portal.settings import *  # noqa: E402, F403
from portal.settings import DATA_DIRECTORY, DATABASES, INSTALLED_APPS, STORAGES  # noqa: E402

INSTALLED_APPS.append("tests.bazaar")

# A file, not memory, so that threads contend for it as they do on a real site.
DATABASES["default"]["TEST"] = {"NAME": DATA_DIRECTORY / "test.sqlite3"}
DATABASES["default"]["OPTIONS"]["init_command"] = "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"

STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
STATIC_ROOT = None
# Otherwise the number of queries for a page would depend on how long the test has taken.
MEMO_SECONDS = 0
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
CELERY_TASK_ALWAYS_EAGER = True
CELERY_TASK_EAGER_PROPAGATES = True
