"""Settings. An operator changes them through the environment variables in `docs/hosting.md`."""

import os
from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
import environ

from portal.data_directory import kept_secret, open_data_directory
from portal.hosting.environment import (
    allowed_origins,
    proxy_count,
    sign_up_policy,
    site_origin,
    withheld_games,
)
from portal.hosting.mail_environment import imap_account, mail_settings, reply_address, sender
from portal.hosting.services import REDIS_TIMEOUTS, broker_url, postgres_settings, redis_url, sqlite_settings
from portal.operations.logs.configuration import logging_settings

# Lets source code name generic classes such as ModelAdmin[User].
django_stubs_ext.monkeypatch()

env = environ.Env()

GAMES = [
    "games.agricola",
    "games.bargello",
    "games.florence",
]

# ---------- This site ----------

DATA_DIRECTORY = open_data_directory()
# Written by `serve --production`, so that the commands beside it reach the same site.
if (DATA_DIRECTORY / "production.env").exists():
    env.read_env(DATA_DIRECTORY / "production.env")
SECRET_KEY = kept_secret(DATA_DIRECTORY / "secret-key")
DEBUG = False

SITE_URL = site_origin(env.str("TURNPOST_URL", default=""))
ALLOWED_HOSTS = [
    "localhost",
    "127.0.0.1",
    "[::1]",
    *os.environ.get("TURNPOST_HOSTS", "").replace(",", " ").split(),
]
if SITE_URL:
    _host = urlsplit(SITE_URL).hostname or ""
    ALLOWED_HOSTS.append(f"[{_host}]" if ":" in _host else _host)
    CSRF_TRUSTED_ORIGINS = [SITE_URL]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = SITE_URL.startswith("https:")
if SECURE_SSL_REDIRECT:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_HOST = urlsplit(SITE_URL).netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    # These ask for includeSubDomains and preload, which would bind the operator's other sites for a year.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

WITHHELD_GAMES = withheld_games(os.environ.get("TURNPOST_GAMES"), GAMES)

RATE_LIMITS: bool = env.str("TURNPOST_RATE_LIMITS", default="on").lower() != "off"
DATA_UPLOAD_MAX_MEMORY_SIZE = 100_000

# ---------- Django ----------

INSTALLED_APPS = [
    "portal.site",
    "portal.accounts",
    "portal.play",
    "portal.lobby",
    "portal.learning",
    "portal.chat",
    "portal.sockets",
    "portal.push",
    "portal.notices",
    "portal.clocks",
    "portal.replies",
    "portal.people",
    "portal.history",
    "portal.clubs",
    "portal.moderation",
    "portal.personal",
    "portal.api",
    "portal.operations",
    "portal.hosting",
    *GAMES,
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "django_htmx",
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "portal.operations.watching.middleware",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "portal.site.compression.middleware",
    "csp.middleware.CSPMiddleware",
    "portal.operations.unavailable.middleware",
    "portal.api.errors.errors_as_json",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "portal.api.pacing.middleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    # It refuses an unknown host name, with a page that needs to know the user.
    "django.middleware.common.CommonMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "portal.site.fragments.middleware",
    "portal.accounts.logins.middleware",
    "portal.moderation.people.confinement.middleware",
    "portal.accounts.time_zones.middleware",
    "portal.site.wrong_method.middleware",
]

ROOT_URLCONF = "portal.urls"
CSRF_FAILURE_VIEW = "portal.site.views.csrf_failure"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
LANGUAGE_CODE = "en-gb"

_database_url = os.environ.get("DATABASE_URL", "")
DATABASES = {
    "default": postgres_settings(_database_url)
    if _database_url
    else sqlite_settings(DATA_DIRECTORY / "turnpost.sqlite3")
}

REDIS_URL = redis_url(os.environ.get("REDIS_URL", ""))

_in_memory = {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 20_000}}
_in_redis = {
    "BACKEND": "portal.site.caches.SharedCache",
    "LOCATION": [REDIS_URL],
    "KEY_PREFIX": "turnpost",
    "OPTIONS": {"socket_timeout": 0.25, "socket_connect_timeout": 0.25},
}
CACHES = {"default": _in_redis if REDIS_URL else _in_memory, "local": _in_memory}
# For the banner, the mark of maintenance on pages, and the rate limits that moderators set.
MEMO_SECONDS = 5

LOGGING = logging_settings(os.environ.get("TURNPOST_LOG", ""), in_production=bool(_database_url or REDIS_URL))
METRICS_TOKEN = os.environ.get("TURNPOST_METRICS_TOKEN", "").strip()

# ---------- Pages ----------

# A wheel holds templates and static files inside the package; a checkout has them beside it.
_PACKAGE = Path(__file__).resolve().parent
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "portal.play.waiting.context",
                "portal.play.bulletin.context",
            ]
        },
    }
]

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIRECTORY / "static"
STATICFILES_DIRS = [_ASSETS / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "portal.site.static_files.Storage"},
}

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

# ---------- Mail ----------

HAS_MAIL_SERVER = bool(env.str("EMAIL_URL", default=""))
EMAIL_BACKEND = "portal.notices.mail_folder.Backend"
if HAS_MAIL_SERVER:
    globals().update(mail_settings(env.str("EMAIL_URL")))
EMAIL_TIMEOUT = 15
DEFAULT_FROM_EMAIL = sender(os.environ.get("TURNPOST_FROM", ""), SITE_URL)

REPLY_KEY_LENGTH = 26
REPLY_ADDRESS = reply_address(os.environ.get("TURNPOST_REPLY_TO", ""), DEFAULT_FROM_EMAIL, REPLY_KEY_LENGTH)
REPLY_PREFIX = REPLY_ADDRESS.partition("{key}")[0]
IMAP = imap_account(os.environ.get("IMAP_URL", ""))

WEBHOOK_HOSTS = allowed_origins("TURNPOST_WEBHOOK_HOSTS", os.environ.get("TURNPOST_WEBHOOK_HOSTS", ""))
# The push services of Chrome and its kin, Chromium, Firefox, Edge and Safari.
_PUSH_SERVICES = (
    "fcm.googleapis.com, jmt17.google.com, "
    "*.push.services.mozilla.com, *.notify.windows.com, *.push.apple.com"
)
PUSH_HOSTS = allowed_origins("TURNPOST_PUSH_HOSTS", os.environ.get("TURNPOST_PUSH_HOSTS") or _PUSH_SERVICES)

# ---------- Accounts ----------

SIGNUP = sign_up_policy(os.environ.get("TURNPOST_SIGNUP", ""))

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
SESSION_ENGINE = "portal.accounts.session_store"
# A game may wait a week for a move, and a turn mail should open on the board, not on a login form.
SESSION_COOKIE_AGE = 180 * 24 * 3600

ALLAUTH_TRUSTED_PROXY_COUNT = proxy_count(env.str("TURNPOST_PROXIES", default="0"))
ACCOUNT_ADAPTER = "portal.accounts.adapter.Adapter"
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email*", "password1*"]
ACCOUNT_FORMS = {
    "signup": "portal.accounts.allauth_forms.SignUpForm",
    "reset_password": "portal.accounts.allauth_forms.ResetForm",
}
ACCOUNT_EMAIL_VERIFICATION = "mandatory" if HAS_MAIL_SERVER else "optional"
ACCOUNT_EMAIL_SUBJECT_PREFIX = "[Turnpost] "
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_LOGIN_ON_EMAIL_CONFIRMATION = True
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_RATE_LIMITS: dict[str, str] | bool = {} if RATE_LIMITS else False
ACCOUNT_REAUTHENTICATION_METHODS = ["password", "mfa"]
ACCOUNT_REAUTHENTICATION_TIMEOUT = 10 * 60

MFA_ADAPTER = "portal.accounts.two_factor.Adapter"
MFA_FORMS = {"activate_totp": "portal.accounts.allauth_forms.SetUpTwoFactorForm"}
MFA_TOTP_ISSUER = "Turnpost"
MFA_TOTP_TOLERANCE = 1
# The danger is holding another's address for good. With a mail server, nobody logs in before confirming
# theirs, and asking to move to one holds nothing. Without one, mail reaches only the operator anyway.
MFA_ALLOW_UNVERIFIED_EMAIL = True

# ---------- Sockets and tasks ----------

CHANNEL_LAYERS: dict[str, dict[str, object]] = {"default": {"BACKEND": "portal.sockets.layer.EmbeddedLayer"}}
CELERY_BROKER_URL = "memory://localhost/"
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, float] = {"polling_interval": 0.05}
# With any prefetch limit, the in-memory broker hands out only a few tasks a second.
CELERY_WORKER_PREFETCH_MULTIPLIER = 0

if REDIS_URL:
    # The usual Redis layer would close every socket in an outage.
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [{"address": REDIS_URL, **REDIS_TIMEOUTS}]},
    }
    CELERY_BROKER_URL = broker_url(REDIS_URL)
    CELERY_BROKER_TRANSPORT_OPTIONS = {**REDIS_TIMEOUTS, "max_retries": 0}
    CELERY_WORKER_PREFETCH_MULTIPLIER = 4

if not _database_url:
    # Otherwise each task opens the file and reads its schema again.
    CELERY_DB_REUSE_MAX = 1000

# A task that cannot be sent is found again by the sweep, and workers wait for Redis for ever.
CELERY_TASK_PUBLISH_RETRY = False
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_DEFAULT_QUEUE = "clocks"
CELERY_TASK_ROUTES = {
    "portal.play.tasks.play_bot": {"queue": "bots"},
    "portal.clocks.tasks.call_caretaker": {"queue": "bots"},
    "portal.notices.tasks.deliver": {"queue": "mail"},
    "portal.replies.tasks.poll_mailbox": {"queue": "mail"},
}
CELERY_TASK_IGNORE_RESULT = True
CELERY_BEAT_SCHEDULE = {
    task.rpartition(".")[2]: {"task": task, "schedule": seconds, "options": {"expires": seconds}}
    for task, seconds in {
        "portal.clocks.tasks.sweep": 5,
        "portal.replies.tasks.poll_mailbox": 20,
        "portal.accounts.tasks.prune_logins": 3600,
        "portal.notices.tasks.prune_notices": 3600,
        "portal.replies.tasks.prune_receipts": 3600,
    }.items()
}
