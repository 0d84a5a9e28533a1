"""A learner who goes back, experiments, deletes, or opens a second tab loses nothing."""

import nbformat
import pytest
from playwright.sync_api import expect

from gridkit.course import catalog
from rig import safekeeping
from rig.lab import PANEL
from rig.server import Server, stop

SNAKE = {step.name: step.answer for step in catalog.find("snake").steps}
RULE = """
@game.on_draw
def mine(world, screen):
    world.kept["best"] = world.kept.get("best", 0) or 70 + len(world.snake)
    screen.status(f"Best: {world.kept['best']}")
"""


def press(lab, name):
    lab.page.locator(".gk-bench").get_by_role("button", name=name, exact=True).first.click()
    lab.settle()


def add_cell(lab, above, code):
    lab.select(above)
    lab.command("notebook:insert-cell-below")
    lab.type_into(lab.index(above) + 1, code.strip())
    lab.settle()


def test_stages_versions_a_deleted_cell_and_the_next_day(open_lab):
    lab = open_lab("01_snake.ipynb")
    notice, code = lab.page.locator(".gk-notice"), lab.page.locator(".gk-host-code")
    for step in list(SNAKE)[:5]:
        lab.write(step, SNAKE[step])
    add_cell(lab, "step-grow", "def move(snake, direction):\n    return snake  # scratch")
    lab.write("move", SNAKE["move"])
    add_cell(lab, "step-grow", RULE)
    expect(lab.status).to_have_text("Best: 74")

    lab.run('after step "new_snake"')
    expect(notice).to_contain_text("earlier stage of your game, from “Step 1: A new snake”")
    lab.until(lambda: len(lab.cells("yellow", 20)) == 4)
    assert lab.ask("game.world.kept") == {"best": 74} and lab.button("Play").is_hidden()
    press(lab, "Back to my latest game")
    expect(lab.status).to_have_text("Best: 74")
    expect(notice).to_be_hidden()

    lab.select("step-move").locator(".cm-content").click()
    lab.page.keyboard.press("F2")
    expect(lab.page.locator(".gk-board")).to_be_focused()
    lab.page.keyboard.press("Escape")
    expect(lab.cell("step-move").locator(".cm-content")).to_be_focused()
    lab.page.keyboard.press("ControlOrMeta+a")
    lab.page.keyboard.insert_text("oops")
    press(lab, "Code")
    expect(code.locator(".gk-part", has_text="def move")).to_contain_text("edited, not yet run")
    program = "".join(code.locator("pre").all_text_contents())
    assert "def mine" in program and "scratch" not in program

    lab.page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
    lab.wait_for_kernel()
    press(lab, "Continue")
    expect(lab.page.get_by_role("heading", name="Grow")).to_be_in_viewport()
    lab.until(lambda: "".join(code.locator("pre").all_text_contents()) == program)

    lab.select("step-move")
    lab.command("notebook:delete-cell")
    safekeeping.wait_until_saved(lab)
    lab.page.reload()
    lab.wait_for_kernel()
    press(lab, "Bring it back")
    assert dict(lab.sources())["step-move"] == "oops"
    press(lab, "Earlier versions")
    lab.page.locator(".gk-version", has_text="Passed").get_by_role("button").click()
    expect(lab.cell("step-move")).to_contain_text("Passed")
    expect(lab.page.locator(".gk-version", has_text="oops")).to_contain_text("Restore")

    expect(lab.write("grow", SNAKE["move"])).to_contain_text("code for the step “Move”")
    assert lab.errors == []


@pytest.mark.parametrize("seconds", [0, pytest.param(60, marks=pytest.mark.slow)])
def test_two_tabs_a_closed_tab_no_network_and_a_killed_server(open_lab, tmp_path, seconds):
    with Server(tmp_path) as server:
        lab = open_lab("00_welcome.ipynb", server=server, as_it_is=True)
        address = f"{server.url}/lab/workspaces/other/tree/00_welcome.ipynb?token={server.token}"
        lab = safekeeping.closed_at_once(safekeeping.two_tabs(lab, address), address)
        close = lab.page.locator(".jp-Dialog-footer").get_by_role("button", name="Close")
        lab.page.add_locator_handler(close, lambda: close.click())  # Jupyter's own word of it

        lab.select("step-add_point").locator(".cm-content").click()
        lab.page.context.set_offline(True)
        lab.page.keyboard.insert_text("# offline")
        expect(lab.page.locator(".gk-saving")).to_have_text("✗ Not saved")
        lab.page.wait_for_timeout(seconds * 1000)
        lab.page.context.set_offline(False)
        safekeeping.wait_until_saved(lab)
        assert "# offline" in (tmp_path / lab.name).read_text("utf-8")

        lab.select("step-add_point").locator(".cm-content").click()
        stop(server.process)
        lab.page.keyboard.insert_text("# killed")
        lab.page.close()
    with Server(tmp_path, port=server.port) as server:
        lab = safekeeping.another_tab(lab, address.partition("=")[0] + f"={server.token}")
        lab.until(lambda: "# killed" in str(nbformat.read(tmp_path / lab.name, 4).cells))


def test_a_failing_run_is_watched_by_keyboard_in_the_panel_and_under_a_cell(open_lab):
    lab = open_lab("solutions/04_minesweeper.ipynb")
    step = catalog.find("minesweeper").by_name["place_mines"]
    card = lab.write(step.name, step.answer.replace("[x, y] =", "[y, x] ="))
    card.get_by_role("button", name="Watch it run").press("Enter")
    view = lab.page.locator(".gk-host-watch")
    expect(view.get_by_role("slider")).to_be_focused()
    for _ in range(4):
        lab.page.keyboard.press("ArrowRight")
    expect(view.get_by_role("status")).to_contain_text("5 of")
    expect(view.locator("td.gk-changed")).to_have_count(1)
    lab.page.keyboard.press("End")
    expect(view.locator(".gk-watch-end")).to_be_in_viewport()
    add_cell(lab, "step-place_mines", 'lesson.watch("place_mines")')
    lab.page.locator(".jp-Notebook .gk-watch").get_by_role("button", name="Next").click()
    expect(lab.page.locator(".jp-Notebook .gk-now")).to_contain_text("Grid(")
