"""A server's private folder, by a path that is short enough for a unix socket in it."""

import re
import shutil
import tempfile
import weakref
from pathlib import Path

# The kernel allows 107 bytes, and the longest name that is added is "cluster/.s.PGSQL.5432".
# Other characters would have to be quoted in a URL, which not every client undoes.
_USABLE = re.compile(r"[\w/.-]{1,84}", re.ASCII)


class SocketFolder:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        folder.chmod(0o700)
        self.path = folder
        if not _USABLE.fullmatch(str(folder)):
            shortcuts = tempfile.mkdtemp(prefix="turnpost-", dir="/tmp")
            weakref.finalize(self, shutil.rmtree, shortcuts, ignore_errors=True)
            self.path = Path(shortcuts) / "to"
            self.path.symlink_to(folder)
