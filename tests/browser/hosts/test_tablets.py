"""The nearest things to an iPad here: Safari's engine in WebKitGTK, and touch in Chromium."""

import contextlib
import json
import os
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from gridkit import games
from rig import plays, pyodide
from rig.environments import ROOT, Environment
from rig.files import serving
from rig.lab import Lab
from rig.server import stop

IPAD = {"viewport": {"width": 1080, "height": 740}, "has_touch": True, "is_mobile": True}
# The row of the red head on Snake's board, or -1.
HEAD = """const canvas = document.querySelector(".gk-board canvas");
if (!canvas) return -1;
const pen = canvas.getContext("2d"), cell = canvas.width / 20;
const all = pen.getImageData(0, 0, canvas.width, canvas.height).data;
for (let i = 0; i < 400; i++) {
    const [x, y] = [i % 20, Math.floor(i / 20)].map((n) => Math.floor((n + 0.5) * cell));
    const at = 4 * (y * canvas.width + x);
    if (all[at] > 240 && all[at + 1] < 15 && all[at + 2] < 15) return Math.floor(i / 20);
}
return -1;"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tablets")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    tools = Environment.layered(folder / "lite", *project["optional-dependencies"]["site"])
    tools.variables["JUPYTER_DATA_DIR"] = str(folder / "jupyter")
    runtime = pyodide.distribution(pyodide.FOR_THE_SITE)
    tools.run("python", "-m", "gridkit", "site", "www", "--pyodide", runtime, cwd=folder)
    config = json.loads((path := folder / "www" / "jupyter-lite.json").read_bytes())
    config["jupyter-config-data"]["exposeAppInBrowser"] = True
    path.write_text(json.dumps(config))
    with serving(folder / "www") as address:
        yield address


def test_a_step_by_touch(site, browser):
    with contextlib.closing(browser.new_context(**IPAD)) as context:
        address = f"{site}lab/index.html?path=00_welcome.ipynb"
        lab = Lab(context.new_page(), None, None, address=address)
        cell = lab.select("step-next_row")
        run = lab.page.locator('.jp-NotebookPanel [data-command*="run-cell-and-select-next"]').first
        cell.locator(".cm-content").tap()
        run.tap()
        card = lab.cell("step-next_row").locator(".gk-card").first
        card.get_by_role("button", name="Hint", exact=True).tap(timeout=90_000)
        expect(card).to_contain_text("Hint 1 of 3")
        lab.select("step-next_row").locator(".cm-content").tap()
        lab.page.keyboard.press("ControlOrMeta+a")
        lab.page.keyboard.insert_text(f'{plays.ANSWER}\n\nlesson.check("next_row")')
        run.tap()
        expect(card).to_contain_text("Passed")
        lab.until(lambda: lab.canvas.is_visible() and lab.cells("tomato", 16))
        [(x, y)] = lab.cells("tomato", 16)
        lab.canvas.tap()
        lab.stage.get_by_role("button", name="up").tap()
        lab.until(lambda: lab.cells("tomato", 16) == [(x, y - 1)])


@pytest.fixture(scope="module")
def webkit(browser):  # that fixture holds this machine's turn for a browser
    found = list(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    if not (found and shutil.which("Xvfb")):
        pytest.skip("No WebKitGTK found. On Debian: apt-get install webkit2gtk-driver xvfb")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(found[0])
            options.add_argument("--automation")
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                driver.set_window_size(1280, 900)
                yield driver
        finally:
            stop(screen)


def until(driver, script, seconds=60):
    return WebDriverWait(driver, seconds).until(lambda _: driver.execute_script(script), script)


def steer_snake_up(driver):
    until(driver, f"return (() => {{ {HEAD} }})() === 10")
    board = driver.find_element("css selector", ".gk-board")
    driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", board)
    ActionChains(driver).click(board).send_keys(Keys.ARROW_UP).perform()
    until(driver, f"const row = (() => {{ {HEAD} }})(); return row >= 0 && row < 9", 20)


def test_a_shared_page_in_webkit(site, webkit, tmp_path):
    games.snake(seed=1).share(tmp_path / "snake.html", runtime=f"{site}static/pyodide/")
    webkit.get((tmp_path / "snake.html").as_uri())
    until(webkit, "return !!document.querySelector('.gk-stage[data-mode]')")
    steer_snake_up(webkit)
