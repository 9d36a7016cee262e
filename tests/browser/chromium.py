"""Starting the browser."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.programs import program

NO_OUTSIDE_TRAFFIC = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
# With no memory for tiles, Chromium lays pages out and takes clicks as ever, but colours in no pixels.
NO_PIXELS = [] if os.environ.get("TURNPOST_SCREENSHOTS") else ["--force-gpu-mem-available-mb=0"]


@contextmanager
def chromium():
    path = shutil.which("chromium-headless-shell") or program("chromium", "browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*NO_OUTSIDE_TRAFFIC, *NO_PIXELS])
