"""Keys, pointers and fingers reach the game, and only the game."""

from playwright.sync_api import expect

from rig.board import is_color
from rig.programs import LISTENER, WALKER

SCROLL = "document.querySelector('.jp-WindowedPanel-outer').scrollTop"


def hears(lab, *expected):
    lab.until(lambda: len(lab.ask("heard")) >= len(expected))
    assert lab.ask("[heard[:], heard.clear()][0]") == list(expected)


def test_keys_go_to_the_game_and_leave_the_notebook_alone(open_lab):
    lab = open_lab(cells=[LISTENER, "#\n" * 100])
    lab.show(0)
    lab.click(0, 0, 12)
    hears(lab, "left 0 0")
    expect(lab.page.locator(".gk-help")).to_contain_text("Esc gives it back")
    before = lab.sources(), lab.page.evaluate(SCROLL)
    names = {"ArrowDown": "down", "Space": "space", "Shift+A": "a", "Shift+Digit1": "1", "X": "x"}
    for place in (lab.page.locator(".gk-board"), lab.button("Restart")):
        for key in ["a", "d", "d", "x", "m", *names]:
            if key != "Space" or place.get_attribute("role"):  # Space presses a button
                place.press(key)
                hears(lab, names.get(key, key), "^" + names.get(key, key))
    assert (lab.sources(), lab.page.evaluate(SCROLL)) == before


def test_tab_and_escape_leave_the_board_no_key_sticks_and_saving_works(open_lab):
    lab = open_lab(cells=[LISTENER], own_page=True)
    lab.show(0)
    board, keyboard = lab.page.locator(".gk-board"), lab.page.keyboard
    board.press("ControlOrMeta+s")
    lab.until(lambda: "gk-saved" in (lab.server.folder / lab.name).read_text("utf-8"))
    board.press("Tab")
    expect(lab.button("Restart")).to_be_focused()
    board.focus()
    keyboard.down("q")
    keyboard.down("q")
    keyboard.press("Escape")
    expect(board).not_to_be_focused()
    hears(lab, "q", "q", "^q")
    expect(lab.page.locator(".gk-help")).to_contain_text("Click the board")


def test_a_game_that_takes_keys_pauses_when_the_focus_leaves(open_lab):
    lab = open_lab(cells=[WALKER, "game.on_key(lambda world, key: None);"])
    lab.show(0)
    lab.run(1)
    lab.canvas.click()
    lab.wait_for_mode("playing")
    lab.page.locator(".cm-content").last.click()
    lab.wait_for_mode("paused")


def test_a_right_click_or_a_macs_control_click_comes_once_with_no_menu(open_lab):
    lab = open_lab(cells=[LISTENER], own_page=True)
    lab.page.evaluate("Object.defineProperty(navigator, 'platform', {value: 'MacIntel'})")
    lab.show(0)
    lab.click(2, 3, 12, "right")
    lab.click(11, 3, 12)  # in the panel, which is not the board
    lab.page.keyboard.down("Control")
    lab.click(4, 5, 12)
    hears(lab, "right 2 3", "right 4 5")
    expect(lab.page.locator(".lm-Menu")).to_have_count(0)


def test_a_tap_a_long_press_and_on_screen_keys(open_lab):
    lab = open_lab(cells=[LISTENER], has_touch=True)
    lab.show(0)
    lab.page.touchscreen.tap(*lab.point(1, 2, 12))
    hears(lab, "left 1 2")
    x, y = lab.point(3, 4, 12)
    finger = lab.page.context.new_cdp_session(lab.page)
    finger.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    hears(lab, "right 3 4")
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    lab.button("up key").tap()
    hears(lab, "up", "^up")


def test_a_dense_narrow_screen_gets_a_sharp_board_that_fits(open_lab):
    lab = open_lab(cells=[LISTENER], viewport={"width": 700, "height": 700}, device_scale_factor=2)
    lab.show(0)
    lab.until(lambda: lab.pixels().shape == (640, 960, 3) and lab.pixels().any())
    assert is_color(lab.pixels(), "red", 0).sum() == 80 * 80
    box = lab.canvas.bounding_box()
    assert box["width"] < 480 and box["x"] + box["width"] <= 700
    lab.page.mouse.click(box["x"] + 1, box["y"] + 1)
    lab.page.mouse.click(box["x"] + box["width"] * 10 / 12 - 2, box["y"] + box["height"] - 1)
    hears(lab, "left 0 0", "left 9 7")


def test_a_flood_of_pointer_moves_leaves_no_backlog(open_lab):
    slow = "import time\ngame.on_move(lambda world, x, y: (time.sleep(0.1), heard.append([x, y])));"
    lab = open_lab(cells=[LISTENER, slow])
    lab.show(0)
    lab.run(1)
    lab.page.locator(".gk-follows").wait_for()
    lab.canvas.evaluate(
        """async canvas => {
            for (let n = 0; n <= 1000; n++) {
                const box = canvas.getBoundingClientRect();
                const [x, y] = n < 1000 ? [n % 7, n % 5] : [9, 7];
                const at = {clientX: box.x + x * 40 + 9, clientY: box.y + y * 40 + 9};
                canvas.dispatchEvent(new PointerEvent("pointermove", {...at, bubbles: true}));
                if (n % 16 == 0) await new Promise(requestAnimationFrame);
            }
        }"""
    )
    lab.until(lambda: lab.ask("heard[-1:]") == [[9, 7]])
    assert len(lab.ask("heard")) < 50  # the page sent 63


def test_no_key_on_a_control_reaches_the_notebook(open_lab):
    slider = (
        "import ipywidgets\ngame.control('n', ipywidgets.Dropdown(options=[1, 2], description='N'))"
    )
    lab = open_lab(cells=[LISTENER, slider])
    lab.run_all()
    before, menu = lab.sources(), lab.stage.get_by_label("N", exact=True)
    menu.focus()  # as Tab does
    lab.page.keyboard.type("ddrx")
    expect(lab.page.locator(".gk-help")).not_to_contain_text("Esc gives it back")
    menu.dispatch_event("pointerdown")  # a headless browser opens no menu
    lab.page.keyboard.type("ddr")
    lab.until(lambda: lab.ask("[key for key in heard if '^' not in key]") == [*"ddr"])
    assert lab.sources() == before
    expect(lab.page.locator(".jp-CodeCell")).to_have_count(2)


def test_the_pill_plays_and_so_does_a_board_whose_ending_was_put_away(open_lab):
    ends = "game.on_key(lambda world, key: world.end())"
    lab = open_lab(cells=[WALKER, ends])
    lab.run_all()
    for start in [lab.page.locator(".gk-badge"), lab.canvas, lab.button("Play")]:
        start.click()
        lab.wait_for_mode("playing")
        lab.page.keyboard.press("a")
        lab.button("No thanks").click()
        lab.wait_for_mode("over")


def test_a_board_that_is_partly_off_screen_comes_into_view_as_play_starts(open_lab):
    lab = open_lab(cells=["#\n" * 18 + "from gridkit import games\ngames.tetris()"])
    lab.run(0)
    lab.wait_for_mode("waiting")
    lab.page.locator(".jp-WindowedPanel-outer").evaluate("node => node.scrollTo(0, 0)")
    expect(lab.canvas).not_to_be_in_viewport(ratio=1)
    lab.click(5, 1, 19)
    expect(lab.canvas).to_be_in_viewport(ratio=1)


KIT = """
from gridkit import Game
game = Game(10, 8, cell=40, interval=0.05, keys=["left", "backspace"])
seen, heard = [], []

@game.on_tick
def tick(world):
    now = [[*world.keys], world.pointer, world.button]
    if seen[-1:] != [now]:
        seen.append(now)

@game.on_click_up
def drop(world, x, y, button):
    world.sound("eat")
    heard.append(f"{button} {x} {y}")

game
"""


def test_held_keys_and_drags_by_mouse_touch_and_keyboard_and_sound_when_asked_for(open_lab):
    lab = open_lab(cells=[KIT], has_touch=True)
    lab.page.evaluate("""() => {
        window.played = 0;
        const source = AudioScheduledSourceNode.prototype;
        source.start = source.stop = () => (played += 0.5);
    }""")
    lab.show(0)

    def sees(*now):
        lab.until(lambda: lab.ask("seen[-1:]") == [list(now)])

    mouse, keyboard = lab.page.mouse, lab.page.keyboard
    mouse.move(*lab.point(1, 1, 10))
    mouse.down()
    keyboard.down("Backspace")
    mouse.move(*lab.point(3, 2, 10))
    sees(["backspace"], [3, 2], "left")
    mouse.move(1300, lab.point(3, 2, 10)[1])
    sees(["backspace"], None, "left")
    mouse.up()
    hears(lab, "left 9 2")
    keyboard.press("Escape")  # with Backspace still down
    lab.wait_for_mode("paused")
    keyboard.up("Backspace")
    assert lab.ask("[*game.world.keys]") == [] and lab.page.evaluate("played") == 0

    lab.button("Sound").click()
    finger = lab.page.context.new_cdp_session(lab.page)
    for kind, cell in [("touchStart", (2, 2)), ("touchMove", (5, 4))]:
        points = [dict(zip("xy", lab.point(*cell, 10)))]
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        sees([], list(cell), "left")
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    hears(lab, "left 5 4")
    lab.until(lambda: lab.page.evaluate("played") == 1)
    expect(lab.page.locator(".gk-keypad button")).to_have_text(["←", "⌫"])

    keyboard.down("Enter")
    keyboard.press("Shift+ArrowRight")
    keyboard.up("Enter")
    hears(lab, "left 6 4")


def test_a_held_arrow_goes_on_repeating_after_another_key_is_tapped(open_lab):
    lab = open_lab(cells=[LISTENER], own_page=True)
    lab.show(0)
    lab.page.locator(".gk-board").focus()
    lab.page.keyboard.down("ArrowLeft")
    lab.page.keyboard.press("w")
    lab.until(lambda: lab.ask("heard.count('left')") > 4)
    lab.page.keyboard.up("ArrowLeft")
    lab.until(lambda: lab.ask("heard[-1]") == "^left")
