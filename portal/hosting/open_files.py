"""Most systems start a process with room for 1,024 open files, and let it ask for more."""

import resource
from contextlib import suppress


def allow_many_sockets() -> None:
    """For this process, and for those that it starts."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
