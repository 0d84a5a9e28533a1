"""Finding and starting a browser."""

import os
import shutil
from pathlib import Path

HOW_TO_GET_ONE = (
    "No Chromium found. Install it (Debian: apt-get install chromium), or run "
    "`playwright install chromium`, or set GRIDKIT_CHROMIUM to its path."
)
_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")


def find(playwright):
    if setting := os.environ.get("GRIDKIT_CHROMIUM"):
        return shutil.which(setting)
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, _NAMES)), own if Path(own).exists() else None)


def launch(playwright, *flags):
    path = find(playwright)
    if not path:
        raise FileNotFoundError(HOW_TO_GET_ONE)
    return playwright.chromium.launch(executable_path=path, args=["--disable-quic", *flags])
