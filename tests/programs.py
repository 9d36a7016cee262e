"""Programs that some suites need."""

import os
import shutil
from pathlib import Path

import pytest


def program(name, suite):
    """Its path. Without it the suite is skipped by name, or in CI fails."""
    debian = ["/usr/local/sbin", "/usr/sbin", *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
    if path := shutil.which(name) or shutil.which(name, path=":".join(debian)):
        return path
    if os.environ.get("CI"):
        pytest.fail(f"The {suite} suite needs {name}.")
    pytest.skip(f"The {suite} suite needs {name}, which is not installed.")
