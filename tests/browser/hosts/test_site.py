"""The static site, under a sub-path of a plain file server, with every other host blocked."""

import contextlib
import json

import pytest
from playwright.sync_api import expect

from rig import plays, pyodide
from rig.environments import ROOT, Environment
from rig.files import serving
from rig.lab import Lab


@pytest.fixture(scope="module")
def builder(tmp_path_factory):
    return Environment.of(tmp_path_factory.mktemp("builder"), ".[site]")


@pytest.fixture(scope="module")
def site(builder, tmp_path_factory):
    root, runtime = tmp_path_factory.mktemp("www"), pyodide.distribution(pyodide.FOR_THE_SITE)
    builder.run("gridkit", "site", root / "school" / "games", "--pyodide", runtime)
    with serving(root) as address:
        yield f"{address}school/games/"


@pytest.fixture
def lab(browser, site):
    outside = []

    def route(route):
        if not route.request.url.startswith(site):
            outside.append(route.request.url)
            return route.abort()
        if not route.request.url.endswith("/games/jupyter-lite.json"):
            return route.continue_()
        config = route.fetch().json()
        config["jupyter-config-data"]["exposeAppInBrowser"] = True
        return route.fulfill(json=config)

    with contextlib.closing(browser.new_context()) as context:
        context.route("**/*", route)
        yield Lab(context.new_page(), None, None, address=site)
    assert [url for url in outside if not url.endswith("favicon.ico")] == []


def test_a_check_passes_and_the_work_survives_a_reload(lab):
    plays.first_lesson(lab)
    expect(lab.page.locator(".gk-dock canvas")).to_be_in_viewport(ratio=1)
    lab.cell("step-keep_inside").wait_for(state="attached")
    lab.run("step-keep_inside").get_by_role("button", name="Borrow").click()
    lab.until(lambda: lab.progress().startswith("✓⇄"))
    lab.page.wait_for_timeout(3000)
    lab.page.reload()
    lab.wait_for_kernel()
    assert plays.ANSWER in dict(lab.sources())["step-next_row"]
    lab.page.get_by_role("button", name="Continue", exact=True).click()
    lab.until(lambda: lab.canvas.is_visible() and lab.cells("tomato", 16), 90)
    assert lab.ask("[next_row(3, 'up'), keep_inside(9, 8)]") == [2, 7]
    picture = lab.select("](pictures/welcome_pixels").locator("img").first
    lab.until(lambda: picture.evaluate("picture => picture.naturalWidth"))
    assert lab.ask("__import__('os').path.exists('pictures/stars_sky.png')")


def test_all_five_games_play_and_an_endless_loop_is_stopped(lab):
    cell = plays.own_cell(lab)
    plays.all_five(lab, cell)
    plays.endless_loop(lab, cell)


def test_the_default_site_has_the_same_lessons_and_keeps_other_files(builder, tmp_path):
    builder.run("gridkit", "site", tmp_path)
    (tmp_path / "CNAME").write_text("games.example.org")
    builder.run("gridkit", "site", tmp_path)
    assert (tmp_path / "CNAME").exists()
    lessons = {path.name: path.read_bytes() for path in (ROOT / "lessons").glob("*.ipynb")}
    assert {path.name: path.read_bytes() for path in tmp_path.glob("files/**/*.ipynb")} == lessons
    assert not [path for path in tmp_path.rglob("*") if "pillow" in path.name.lower()]
    config = json.loads((tmp_path / "jupyter-lite.json").read_bytes())["jupyter-config-data"]
    kernel = config["litePluginSettings"]["@jupyterlite/pyodide-kernel-extension:kernel"]
    assert "pyodideUrl" not in kernel and "pillow" in kernel["loadPyodideOptions"]["packages"]
