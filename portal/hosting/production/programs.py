"""Finding the servers that production mode starts."""

import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from django.core.management import CommandError

# Servers are installed here, which is not on an ordinary user's path.
_SERVER_FOLDERS = ("/usr/local/sbin", "/usr/sbin")


def find(name: str, package: str, also_in: Iterable[Path] = ()) -> Path:
    folders = [os.environ.get("PATH", os.defpath), *_SERVER_FOLDERS, *map(str, also_in)]
    if found := shutil.which(name, path=os.pathsep.join(folders)):
        return Path(found).absolute()
    raise CommandError(
        f"Production mode needs {name}, which is not installed. Install the package {package}, "
        "from Debian, Ubuntu or conda-forge."
    )
