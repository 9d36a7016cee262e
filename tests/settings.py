"""The real settings, with a throwaway data directory and two tiny games."""

from tests.environment import DATA

# isort: split
from portal.settings import *  # noqa: F403
from portal.settings import DATABASES, GAMES, INSTALLED_APPS, LOGGING, STORAGES

_TINY_GAMES = ["tests.bazaar", "tests.example.poke"]
GAMES = [*GAMES, *_TINY_GAMES]
INSTALLED_APPS += _TINY_GAMES

_database = DATABASES["default"]
if _database["ENGINE"].endswith("sqlite3"):
    # A file, not memory, so that threads contend for it as they do on a real site.
    _database["TEST"] = {"NAME": DATA / "test.sqlite3"}
    _database["OPTIONS"]["init_command"] = "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"
    # A site keeps few, to save memory. Preparing them again would take a twentieth of the tests' time.
    _database["OPTIONS"]["cached_statements"] = 2000
else:
    # On a busy machine, a slow connection would be taken for an outage.
    _database["OPTIONS"]["connect_timeout"] = _database["OPTIONS"]["pool"]["timeout"] = 30

# In both modes, whatever a test finds in the log is trouble.
LOGGING["loggers"]["portal.requests"]["level"] = "WARNING"
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
STATIC_ROOT = None
# Otherwise the number of queries for a page would depend on how long the test has taken.
MEMO_SECONDS = 0
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
CELERY_TASK_ALWAYS_EAGER = True
CELERY_TASK_EAGER_PROPAGATES = True
