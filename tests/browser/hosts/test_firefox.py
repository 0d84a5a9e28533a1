import shutil

import pytest
from rig import plays
from rig.lab import Lab


def test_firefox(playwright, server):
    if not (path := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("No Firefox found. On Debian: apt-get install firefox-esr")
    # This channel drives an ordinary Firefox; the default needs Playwright's own build.
    with playwright.firefox.launch(channel="moz-firefox", executable_path=path) as firefox:
        # Firefox cannot be told to pretend about these.
        plain = dict.fromkeys(
            ["color_scheme", "reduced_motion", "forced_colors", "contrast"], "null"
        )
        page = firefox.new_page(viewport={"width": 1366, "height": 768}, **plain)
        lab = Lab(page, server, "00_welcome.ipynb")
        plays.all_five(lab, cell := lab.index("from ipycanvas import"))
        plays.endless_loop(lab, cell)
