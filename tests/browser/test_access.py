"""Keyboard alone, touch alone, screen readers, and contrast in both themes."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from rig.board import is_color

GAMES = "from gridkit import Game, Grid, Lesson, games\n"


def test_click_games_play_with_the_keyboard_alone(open_lab):
    cells = [f"{GAMES}game = games.{name}(seed=1)\ngame" for name in ("minesweeper", "gomoku")]
    lab = open_lab(cells=cells)
    board, voice = lab.page.locator(".gk-board"), lab.page.locator(".gk-voice")
    lab.show(0)
    board.press("ArrowLeft")
    expect(lab.page.locator(".gk-cursor")).to_be_visible()
    expect(voice).to_contain_text("4, 5:")
    board.press("f")
    lab.until(lambda: lab.ask("game.world.status[4, 5]") == 2)

    lab.show(1)
    for _ in range(4):
        for key in ("Enter", "ArrowDown", "Enter", "ArrowUp", "ArrowRight"):
            board.press(key)
    expect(voice).to_contain_text("11, 7:")
    board.press("Enter")
    lab.wait_for_mode("ended")
    expect(voice).to_contain_text(lab.page.locator(".gk-message").inner_text())
    board.press("Enter")
    lab.wait_for_mode("turns")


def test_ticking_games_play_with_the_keyboard_alone(open_lab):
    lab = open_lab(cells=[f"{GAMES}game = games.{call}\ngame" for call in ("stars(0)", "snake()")])
    board = lab.page.locator(".gk-board")
    lab.show(0)
    board.press("Enter")
    lab.until(lambda: lab.ask("len(game.world.positions)") == 5)
    board.press("ArrowUp")
    lab.until(lambda: is_color(lab.pixels()[230, 400], "white", 120))

    lab.show(1)
    expect(board).to_have_accessible_name("Snake, 20 columns by 20 rows")
    described = board.evaluate("b => b.ariaDescribedByElements.map(e => e.textContent).join()")
    assert "1 red cell: at (10, 10)" in described
    expect(lab.status).to_have_role("status")
    board.press("ArrowUp")
    board.press("Enter")
    lab.wait_for_mode("ended")
    assert lab.cells("red", 20) == [(10, 0)]


def test_tetris_plays_by_touch_alone_at_a_quarter_speed(open_lab):
    lab = open_lab(cells=[f"{GAMES}game = games.tetris(seed=1)\ngame"], has_touch=True)
    lab.show(0)
    lab.page.get_by_label("Speed").select_option(index=0)
    expect(lab.page.locator(".gk-keypad button")).to_have_text([*"←↑↓→", "Space", "Q", "W"])
    lab.button("space key").tap()
    lab.wait_for_mode("playing")
    lab.until(lambda: lab.ask("int((game.world.arena.array > 0).sum())") >= 4)
    assert lab.ask("game._view._run.period") == 0.2


@pytest.mark.parametrize("theme", ["Light", "Dark"])
def test_axe_finds_no_serious_fault(open_lab, theme):
    checks = """
        lesson = Lesson("snake")
        def move(snake, direction):
            return snake
        def turn(direction, key):
            return 1 / 0
        def interval_for(speed):
            return 1 / speed
        for step in ["move", "turn", "eat", "interval_for"]:
            lesson.check(step)
        lesson.hint("move"), lesson.borrow("eat"), lesson.progress()
    """
    game = """
        import ipywidgets
        game = games.tetris()
        game.control("size", ipywidgets.IntSlider(description="Size"))
        game.on_click(lambda world, x, y: print("hello") or world.end(1 / x))
        game.step(30)
        game
    """
    cells = [GAMES + "games.snake(8, 3)", checks, game]
    lab = open_lab(cells=cells, has_touch=True, viewport={"width": 1366, "height": 4000})
    lab.command("apputils:change-theme", theme=f"JupyterLab {theme}")
    lab.page.locator(f'body[data-jp-theme-name="JupyterLab {theme}"]').wait_for(state="attached")
    lab.wait_for_kernel()
    lab.run_all()
    lab.button("Inspect").click()
    for x, mode in [(0, "error"), (1, "ended")]:
        if mode == "ended":
            lab.button("Restart").click()
            lab.wait_for_mode("waiting")
        lab.click(x, 0, 19)
        lab.wait_for_mode(mode)
        found = Axe().run(lab.page, context=".gk-slot, .gk-card", options={}).response
        assert "color-contrast" in {rule["id"] for rule in found["passes"]}
        serious = [
            (rule["id"], node["html"][:150], node["failureSummary"])
            for rule in found["violations"]
            for node in rule["nodes"]
            if rule["impact"] in ("serious", "critical")
        ]
        assert serious == []


def test_arrows_that_steer_a_game_aim_only_with_shift(open_lab):
    code = """
        game = Game(9, 9)
        game.on_key(lambda world, key: key == "left")
        game.on_click(lambda world, x, y, button: print("clicked", x, y))
        game
    """
    lab = open_lab(cells=[GAMES, code])
    lab.run(0)
    lab.show(1)
    lab.page.locator(".gk-board").focus()
    for key in ("ArrowLeft", "Enter"):
        lab.page.keyboard.press(key)
    expect(lab.page.locator(".gk-cursor")).to_be_hidden()
    for key in ("Shift+ArrowLeft", "Enter"):
        lab.page.keyboard.press(key)
    expect(lab.notes).to_have_text("clicked 3 4")


def test_the_inspector_opens_in_sight_under_a_wide_board(open_lab):
    lab = open_lab(cells=[GAMES + "games.stars()"])
    lab.show(0)
    lab.button("Inspect").click()
    expect(lab.page.locator(".gk-world tr").first).to_be_in_viewport()
    expect(lab.page.locator(".gk-world")).not_to_contain_text("e+0")


def test_pause_pauses_where_a_click_gives_a_button_no_focus(open_lab):
    lab = open_lab(cells=[f"{GAMES}game = games.tetris()\ngame"], own_page=True)
    as_in_safari = """addEventListener("mousedown", (event) => {
        if (event.defaultPrevented || !event.target.closest("button")) return;
        event.preventDefault();
        document.activeElement.blur();
    })"""
    lab.page.evaluate(as_in_safari)
    lab.show(0)
    lab.canvas.click()
    lab.until(lambda: lab.ask("game.world.ticks"))
    lab.button("Pause").click(delay=400)
    lab.settle()
    expect(lab.stage).to_have_attribute("data-mode", "paused")
