"""A learner's day on a school laptop: code, check and game on one screen, and back in tomorrow."""

import json
import lzma

import nbformat
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from gridkit.course import catalog, folder, parts
from gridkit.teacher.start import copy_lessons
from rig.lab import PANEL
from rig.marks import slow_but
from rig.server import STOCK, Server, stop
from scripts.freeze_release import RELEASED

SNAKE = {step.name: step.answer for step in catalog.find("snake").steps}
WRONG_MOVE = SNAKE["move"].replace("[:-1]", "")
BROKEN_TURN = SNAKE["turn"].replace("== (-dx, -dy):", "= (-dx, -dy)")


def press(lab, name):
    lab.page.get_by_role("button", name=name, exact=True).click()
    lab.settle()


def solve(lab, *steps):
    for step in steps:
        expect(lab.write(step, SNAKE[step])).to_contain_text("Passed")


def downloaded(lab, action):
    with lab.page.expect_download() as download:
        action()
    return {cell.id: cell for cell in nbformat.read(download.value.path(), 4).cells}


def steers_up(lab):
    lab.button("Step").focus()
    lab.page.keyboard.press("ArrowUp")
    lab.button("Step").click()
    lab.until(lambda: lab.cells("red", 20) == [(10, 9)])


@pytest.mark.parametrize("lesson", slow_but(["welcome", "stars", "tetris_arcade"], catalog.COURSE))
def test_a_cell_its_verdict_and_the_whole_board_are_in_view_together(open_lab, lesson):
    lab = open_lab(f"solutions/{catalog.COURSE[lesson]}.ipynb")
    expect(lab.page.locator(".gk-host-cover img")).to_be_in_viewport(ratio=1)
    lab.until(lambda: lab.page.locator(".gk-host-cover img").evaluate("img => img.naturalWidth"))
    expect(lab.page.locator("#filebrowser")).to_be_hidden()
    step = [step for step in catalog.find(lesson).steps if step.kind == "step"][:4][-1]
    card = lab.write(step.name, step.answer)
    expect(card).to_contain_text("Passed")
    lab.button("Inspect").click()
    editor, world = (
        lab.cell(f"step-{step.name}").locator(".cm-editor"),
        lab.page.locator(".gk-time"),
    )
    for part in (editor, card, lab.canvas, lab.button("Restart"), world):
        expect(part).to_be_in_viewport(ratio=0.99)
    box, (height, width, _) = lab.canvas.bounding_box(), lab.pixels().shape
    assert box["width"] / box["height"] == pytest.approx(width / height, rel=0.02)
    assert box["x"] > editor.bounding_box()["x"] + editor.bounding_box()["width"]
    assert lab.errors == []


def test_the_buttons_work_by_keyboard_and_what_they_did_survives_run_all(open_lab):
    lab = open_lab("01_snake.ipynb")
    solve(lab, "new_snake", "draw_snake")
    card, cells = lab.write("move", WRONG_MOVE), len(lab.sources())
    card.get_by_role("button", name="Hint").focus()
    for number in (1, 2):
        lab.page.keyboard.press("Enter")
        expect(lab.page.locator(".gk-voice-of-bench")).to_contain_text(f"Hint {number} of 3")
        expect(card.get_by_role("button", name="Hint")).to_be_focused()
    lab.page.keyboard.type("dd")
    press(lab, "Show answer")
    expect(card.locator(".gk-answer").last).to_be_in_viewport()
    found = Axe().run(lab.page, context=".gk-bench, .gk-card", options={}).response["violations"]
    assert [rule["id"] for rule in found if rule["impact"] in ("serious", "critical")] == []
    assert (len(lab.sources()), lab.progress()[:4]) == (cells, "✓✓✗.")

    press(lab, "Borrow")
    assert lab.progress()[:4] == "✓✓⇄."
    lab.page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
    lab.wait_for_kernel()
    lab.run_all()
    lab.settle()
    assert lab.progress() == "✓✓⇄" + "." * 14
    lab.button("Step").click()
    lab.until(lambda: lab.cells("red", 20) == [(11, 10)])
    assert len(lab.cells("yellow", 20)) == 3
    record = downloaded(lab, lambda: press(lab, "Download"))["step-move"].outputs[0].data
    assert {"result": "borrowed", "hints": 2, "answer": True}.items() <= next(
        value for name, value in record.items() if "gridkit" in name
    ).items()

    card = lab.write("move", WRONG_MOVE.replace("y + dy", "y"))
    expect(card).to_contain_text("The loan has ended")
    solve(lab, "move")
    expect(card).not_to_contain_text("Hint")
    expect(lab.write("move", SNAKE["move"].replace("def", "deff"))).to_contain_text("Did you mean")
    assert lab.progress()[:4] == "✓✓✗."


def test_tomorrow_is_one_click_after_the_server_has_really_stopped(browser, open_lab, tmp_path):
    with Server(tmp_path) as server:
        lab = open_lab("01_snake.ipynb", server=server, as_it_is=True)
        solve(lab, "new_snake", "draw_snake", "move")
        expect(lab.write("turn", BROKEN_TURN)).to_contain_text("could not read")
        press(lab, "Borrow")
        solve(lab, "place_food")
        lab.until(lambda: not lab.page.evaluate(f"{PANEL}.model.dirty"))  # nobody pressed Save

        lab.select("step-grow").locator(".cm-content").click()
        stop(server.process)
        lab.page.keyboard.type("# not saved")
        close = lab.page.locator(".jp-Dialog-footer").get_by_role("button", name="Close")
        lab.page.add_locator_handler(close, lambda: close.click())  # Jupyter's own word of it
        rescue = lab.page.locator(".gk-notice").get_by_role("button", name="Download my notebook")
        rescue.wait_for()
        for action in (rescue.click, lambda: lab.command("docmanager:download")):
            assert "# not saved" in downloaded(lab, action)["step-grow"].source
        lab.page.close()

    with Server(tmp_path) as server:
        lab = open_lab("01_snake.ipynb", server=server, as_it_is=True)
        assert lab.progress()[:6] == "✓✓✓⇄✓."
        board = lab.select('after step "place_food"')
        expect(board.get_by_role("img")).to_be_visible()
        expect(board.get_by_role("button", name="Continue")).to_be_visible()
        expect(lab.page.get_by_text("model not found").locator("visible=true")).to_have_count(0)
        press(lab, "Continue")
        expect(lab.page.get_by_role("heading", name="Grow")).to_be_in_viewport()
        assert lab.progress()[:6] == "✓✓✓⇄✓."
        assert BROKEN_TURN in dict(lab.sources())["step-turn"]
        expect(lab.status).to_have_text("Score: 0")
        steers_up(lab)

        # Going back to an early step must not take the later ones out of the game.
        solve(lab, "new_snake")
        expect(lab.status).to_have_text("Score: 0")
        steers_up(lab)
        lab.run("game = Game(")
        lab.settle()
        steers_up(lab)


def test_any_cell_works_the_next_day_and_a_broken_cell_of_ones_own_stops_nothing(open_lab):
    lab = open_lab("01_snake.ipynb")
    solve(lab, "new_snake")
    lab.select("step-new_snake")
    lab.command("notebook:insert-cell-above")
    lab.run(lab.index("step-new_snake") - 1, "oops(")
    for action in (lambda: lab.run("lesson.progress()"), lab.run_all):
        lab.page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
        lab.wait_for_kernel()
        expect(lab.page.locator(".gk-notice")).to_contain_text("Continue")
        action()
        lab.settle()
        expect(lab.select("lesson.progress()")).to_contain_text("1 of 15 steps passed")
        lab.until(lambda: len(lab.cells("yellow", 20)) == 4)


def test_a_released_notebook_continues_past_a_syntax_error_and_a_borrow_line(open_lab, server):
    saved = json.loads(lzma.decompress((RELEASED / "bcb4474/notebooks.json.xz").read_bytes()))
    cells = saved["01_snake.ipynb"] | {f"step-{name}": SNAKE[name] for name in list(SNAKE)[:3]}
    cells["step-turn"] = BROKEN_TURN
    cells["check-turn"] += '\nlesson.borrow("turn")'
    ran = list(cells).index("step-place_food")
    notebook = nbformat.v4.new_notebook(
        cells=[
            nbformat.v4.new_code_cell(code, id=name, execution_count=n + 1 if n < ran else None)
            for n, (name, code) in enumerate(cells.items())
        ],
        metadata={
            "gridkit": {"format": 1, "lesson": "snake"},
            "kernelspec": {"name": "python3", "display_name": "Python 3"},
        },
    )
    nbformat.write(notebook, server.folder / "released.ipynb")
    lab = open_lab("released.ipynb")
    press(lab, "Continue")
    lab.until(lambda: lab.progress()[:5] == "✓✓✓⇄.")
    steers_up(lab)


def test_the_panel_closes_comes_back_and_gives_way_in_a_narrow_window(open_lab):
    lab = open_lab("01_snake.ipynb", own_page=True)
    press(lab, "Start")
    press(lab, "Close the game's panel")
    expect(lab.canvas).to_be_hidden()
    solve(lab, "new_snake")
    expect(lab.canvas).to_be_in_viewport(ratio=1)

    lab.page.set_viewport_size({"width": 800, "height": 680})
    inline = lab.select('after step "new_snake"').locator("canvas")
    expect(inline).to_be_visible()
    lab.until(lambda: len(lab.cells("yellow", 20)) == 4)
    expect(lab.page.locator(".gk-count")).to_have_text("1 of 15 passed")
    lab.page.set_viewport_size({"width": 1366, "height": 680})
    expect(lab.page.locator(".gk-dock canvas")).to_be_in_viewport(ratio=1)

    lab.select(lab.index("games.snake()")).get_by_role("button", name="play here").click()
    lab.wait_for_mode("ended")  # it has played, straight into the wall


@pytest.mark.parametrize("has_workbench", slow_but([False], [True, False]))
def test_a_plain_jupyterlab_with_and_without_the_workbench(open_lab, tmp_path, has_workbench):
    copy_lessons(tmp_path)
    (tmp_path / "config/labconfig").mkdir(parents=True)
    off = {"disabledExtensions": {"gridkit-workbench": not has_workbench}}
    (tmp_path / "config/labconfig/page_config.json").write_text(json.dumps(off))
    with Server(tmp_path, STOCK, env={"JUPYTER_CONFIG_DIR": str(tmp_path / "config")}) as server:
        lab = open_lab("01_snake.ipynb", server=server)
        lab.run_all()
        card = lab.write("new_snake", SNAKE["new_snake"].replace("x - ", "x + "))
        expect(card.get_by_text("lesson.hint")).to_be_visible(visible=not has_workbench)
        if not has_workbench:
            lab.show('after step "new_snake"')
        lab.until(lambda: len(lab.cells("yellow", 20)) == 4)
        expect(lab.page.locator(".gk-dock canvas")).to_have_count(int(has_workbench))


def test_welcomes_first_screen_has_a_game_to_change_and_a_bare_canvas_comes_later(open_lab):
    lab = open_lab("00_welcome.ipynb", own_page=True)
    expect(lab.page.get_by_text("# Change this color!")).to_be_in_viewport(ratio=1)
    press(lab, "Start")
    lab.until(lambda: lab.cells("tomato", 16) == [(0, 3)])
    first = lab.index("game = Game(")
    code = lab.sources()[first][1]
    lab.type_into(first, code.replace("=0.2", "=0,1"))
    expect(lab.cell(first).locator(".gk-card")).to_contain_text("takes a point")
    lab.type_into(first, code.replace("tomato", "gold"))
    lab.until(lambda: lab.cells("gold", 16) == [(0, 3)])
    lab.run("from ipycanvas import")
    expect(lab.page.locator(".gk-host-beside canvas")).to_be_in_viewport(ratio=1)
    lab.show(lab.index("## Your whole game") + 1)
    expect(lab.canvas).to_be_in_viewport(ratio=1)
    lab.run("from ipycanvas import", "from gridkit import games\ngames.snake()")
    lab.settle()
    expect(lab.page.locator('.gk-board[aria-label^="Snake"]')).to_be_in_viewport(ratio=1)


def test_optional_parts_do_not_count_and_a_link_skips_them(open_lab):
    lab = open_lab("02_stars.ipynb")
    text = folder.path("stars").read_text("utf-8")
    optional = parts.optional_steps(text)
    needed = [
        s for s in catalog.find("stars").steps if s.kind != "further" and s.name not in optional
    ]
    expect(lab.page.locator(".gk-count")).to_have_text(f"0 of {len(needed)} passed")
    lab.select("You may skip Parts 4").get_by_role("link", name="Your whole game").click()
    expect(lab.page.get_by_role("heading", name="Your whole game")).to_be_in_viewport()
