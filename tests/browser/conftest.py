import os
import runpy
import secrets
import shutil
import textwrap
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from gridkit.share.html import PYODIDE
from rig import chromium, pyodide
from rig.board import Board
from rig.files import serving
from rig.lab import Lab, write_notebook
from rig.server import Server
from rig.turns import my_turn

expect.set_options(timeout=20_000)
# Chromium would draw its own address bar's pop-up for each page, and imitate a graphics card.
LEAN = "--disable-gpu", "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI"
LAPTOP = {"width": 1366, "height": 680}
# A headless browser has no speaker, so this counts what would have been played.
EARS = """window.heard = 0;
const start = AudioScheduledSourceNode.prototype.start;
AudioScheduledSourceNode.prototype.start = function (...args) {
    heard++;
    start.apply(this, args);
};"""


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)
            item.add_marker(pytest.mark.xdist_group("browser"))  # one worker has the browser


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        if not chromium.find(playwright):
            give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
            give_up(chromium.HOW_TO_GET_ONE)
        with my_turn(), chromium.launch(playwright, *LEAN) as browser:
            yield browser


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("class")) as server:
        yield server


@pytest.fixture(scope="session")
def spare_pages():
    """JupyterLab takes longer to load than most tests do to run, so a page is handed on."""
    return []


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    result = yield
    item.has_passed = True
    return result


@pytest.fixture
def open_lab(request, browser, server, spare_pages):
    """open_lab("01_snake.ipynb"), or open_lab(cells=[...]) for a new notebook."""
    opened, usual = [], server

    def open_lab(
        name=None, *, cells=(), server=server, url=None, page=None, as_it_is=False, **options
    ):
        """`page` is where another front end shows the notebook, such as "notebooks".

        A test that changes the page itself asks for one of its own, with own_page=True.
        """
        is_usual = server is usual and not (url or page or options)
        options.pop("own_page", None)
        if is_usual and spare_pages:
            tab = spare_pages.pop()
        else:
            tab = browser.new_context(**{"viewport": LAPTOP, **options}).new_page()
        opened.append((tab, server, is_usual))
        if name and not as_it_is:  # a lesson saves itself, and the next test needs a fresh one
            copy = Path(name).with_stem(f"{Path(name).stem}_{secrets.token_hex(3)}")
            shutil.copy(server.folder / name, server.folder / copy)
            name = copy.as_posix()
        name = name or write_notebook(server.folder, *cells)
        address = page and f"{server.url}/{page}/{name}?token={server.token}"
        return Lab(tab, server, name, url, address)

    yield open_lab
    for tab, used, is_usual in opened:
        is_sound = hasattr(request.node, "has_passed") and not tab.is_closed()
        is_sound = is_sound and tab.url.startswith(usual.url)
        if is_usual and is_sound and not spare_pages:
            tab.evaluate("[...jupyterapp.shell.widgets('main')].forEach(one => one.dispose())")
            tab.mouse.move(0, 0)
            spare_pages.append(tab)
        else:
            tab.context.close()
        if used.process.poll() is None:
            used.end_kernels()


@pytest.fixture(scope="session")
def runtime():
    with serving(pyodide.distribution()) as address:
        yield address


@pytest.fixture
def open_page(browser, runtime):
    """Pyodide's public address is answered from loopback, and nothing else is reached."""
    contexts = []

    def answer(route):
        route.fulfill(response=route.fetch(url=runtime + route.request.url.rpartition("/")[2]))

    def open_page(path, wait=True, **options):
        contexts.append(
            browser.new_context(**{"viewport": {"width": 1366, "height": 680}, **options})
        )
        contexts[-1].route("https://**", lambda route: route.abort())
        contexts[-1].route(f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE}/full/*", answer)
        contexts[-1].add_init_script(EARS)
        board = Board(contexts[-1].new_page())
        board.page.goto(path.as_uri())
        if wait:
            board.page.locator(".gk-stage[data-mode]").wait_for(timeout=60_000)
        return board

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def shared(tmp_path, runtime):
    """Share the game of a script."""

    def shared(code, runtime=runtime):
        (tmp_path / "mine.py").write_text(
            "from gridkit import *\n" + textwrap.dedent(code), "utf-8"
        )
        runpy.run_path(tmp_path / "mine.py")["game"].share(tmp_path / "mine.html", runtime=runtime)
        return tmp_path / "mine.html"

    return shared
