"""Settings of Python's collector and of the C library's allocator, for a process with many threads."""

import ctypes
import gc
import platform

_M_ARENA_MAX = -8
_IS_GLIBC = platform.libc_ver()[0] == "glibc"


def tune() -> None:
    """Before any thread starts."""
    # By default the collector runs after every 700 new objects, many times in each request.
    gc.set_threshold(20_000)
    if _IS_GLIBC:
        # Threads take turns at the interpreter anyway, and a heap for each would keep its own peak.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def settle() -> None:
    """What is loaded by now lives for good; not scanning it again halves the slowest requests."""
    gc.collect()
    gc.freeze()
    if _IS_GLIBC:
        ctypes.CDLL(None).malloc_trim(0)
