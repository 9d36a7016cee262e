"""What a reader needs to know about the machine and the run."""

import os
import platform
from pathlib import Path
from tempfile import gettempdir

import psutil

from benchmarks.sizes import QUICK, Sizes

_IN_MEMORY = ("tmpfs", "ramfs")


def conditions(sizes: Sizes) -> str:
    disk = _file_system(Path(gettempdir()).resolve())
    sentences = [
        f"{os.cpu_count()} cores ({_processor()}), shared by the sites and the client.",
        f"Python {platform.python_version()}, data on {disk}, load {os.getloadavg()[0]:.1f} at the start.",
        "Every commit waits for the disk. Rate limits are off.",
        "Mail notices are on, and go to files as on a site without a mail server.",
        "Times are medians. KB and MB are 1,000 and 1,000,000 bytes.",
    ]
    if disk in _IN_MEMORY:
        sentences.append("**That is in memory, so commits cost too little.** Set TMPDIR to a disk.")
    if sizes is QUICK:
        sentences.append("**This is a quick run, too small to judge by.**")
    return " ".join(sentences)


def _processor() -> str:
    facts = Path("/proc/cpuinfo")
    lines = facts.read_text().splitlines() if facts.exists() else []
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return next(names, platform.machine())


def _file_system(folder: Path) -> str:
    above = [each for each in psutil.disk_partitions(all=True) if folder.is_relative_to(each.mountpoint)]
    return max(reversed(above), key=lambda each: len(each.mountpoint)).fstype
