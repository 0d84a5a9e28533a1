"""The games in an ordinary Firefox. The test runs this as a script, with another Playwright."""

import os
import shutil
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from rig import plays
from rig.environments import ROOT, Environment, run
from rig.lab import Lab

DRIVER = "playwright==1.58.0"  # later ones send commands that Firefox ESR does not know


def test_firefox(server, tmp_path):
    if not (path := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("No Firefox found. On Debian: apt-get install firefox-esr")
    driver = Environment.of(tmp_path, DRIVER, "pytest", "nbformat", "numpy", "pillow")
    address = f"{server.url}/lab/tree/00_welcome.ipynb?token={server.token}"
    run(driver.python, __file__, path, address, env=os.environ | {"PYTHONPATH": str(ROOT)})


if __name__ == "__main__":
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        firefox = playwright.firefox.launch(channel="moz-firefox", executable_path=sys.argv[1])
        page = firefox.new_page(viewport={"width": 1366, "height": 768})
        lab = Lab(page, None, None, address=sys.argv[2])
        # This driver inserts text key by key, which the editor would indent.
        expect(lab.run("step-next_row", plays.ANSWER)).to_contain_text("Passed")
        lab.until(lambda: lab.page.locator(".gk-dock canvas").is_visible())
        plays.all_five(lab, cell := plays.own_cell(lab))
        plays.endless_loop(lab, cell)
