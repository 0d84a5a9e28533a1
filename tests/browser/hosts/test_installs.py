"""A newcomer installs gridkit away from its checkout, does a step, comes back, and shares."""

import sys

import pytest

from rig import plays, pyodide
from rig.board import Board
from rig.environments import ROOT, Environment, run
from rig.files import serving
from rig.lab import Lab
from rig.server import Server


def wheel(folder):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", folder, ROOT)
    return next(folder.glob("gridkit-*.whl"))


def git_url(_folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("origin", [wheel, git_url])
def test_a_step_the_next_day_and_a_shared_page(origin, browser, tmp_path):
    installed = Environment.of(tmp_path / "env", origin(tmp_path))
    (home := tmp_path / "home").mkdir()

    def day():
        return Server(home, [installed.bin / "gridkit", "start"], env=installed.variables)

    def arrive(server):
        page = browser.new_page(viewport={"width": 1366, "height": 680})
        return Lab(page, server, None, address=f"{server.url}/?token={server.token}")

    with day() as server:
        lab = arrive(server)
        plays.first_lesson_step(lab)
        assert lab.ask("__import__('gridkit').__file__").startswith(str(tmp_path))
        lab.until(
            lambda: "get(key, 0)" in (home / "my-lessons/00_welcome.ipynb").read_text("utf-8")
        )
        lab.settle()
        lab.page.close()
    with day() as server, serving(pyodide.distribution()) as runtime:
        lab = arrive(server)
        lab.page.get_by_role("button", name="Continue", exact=True).click()
        lab.until(lambda: lab.canvas.is_visible() and lab.cells("tomato", 16))
        assert lab.progress().startswith("✓")
        lab.until(lambda: lab.page.locator(".jp-Cell.jp-mod-active:focus").count())  # it is there
        lab.run(plays.own_cell(lab), f"game.share('mine.html', runtime={runtime!r})")
        friend = Board(lab.page)
        lab.until((home / "my-lessons/mine.html").exists)
        friend.page.on("dialog", lambda dialog: dialog.accept())
        friend.page.goto((home / "my-lessons/mine.html").as_uri())
        friend.wait_for_mode("waiting")
        [(_, row)] = friend.cells("tomato", 16)
        friend.canvas.click()
        friend.page.keyboard.press("ArrowUp")
        friend.until(lambda: [y for _, y in friend.cells("tomato", 16)] == [row - 1])
        friend.page.close()
