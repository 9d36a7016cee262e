"""The product's settings, with this app and its routes added."""

from portal.settings import *  # noqa: F403
from portal.settings import INSTALLED_APPS

INSTALLED_APPS.append("benchmarks.app")
ROOT_URLCONF = "benchmarks.app.urls"
