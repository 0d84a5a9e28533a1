"""A friend can play a shared page, by keys or on a phone, or is told why not."""

import itertools

import pytest
from playwright.sync_api import expect

from gridkit import language
from gridkit.core import keys
from gridkit.language import tr
from gridkit.share import html
from rig.script import running

PORTRAIT, LANDSCAPE = {"width": 360, "height": 620}, {"width": 660, "height": 320}
HANDS = """
    import math
    game = Game(8, 8, cell=40, interval=0.03, keys=["left", "up", "down", "right", "space"])

    @game.on_key
    def press(world, key):
        if key == "z":
            world.kept["best"] = math.inf
            world.sound("odd.ogg")
            world.end("Done")
        world.is_letter = key.isalpha()

    @game.on_tick
    def tick(world):
        world.seen = [*world.keys, world.button and world.pointer]

    @game.on_draw
    def draw(world, screen):
        screen.status(f"{getattr(world, 'seen', '')} {world.kept.get('best')}")
"""


def assert_everything_fits(page):
    """Assert that the board, the keys and the buttons are on the screen, and that none overlap."""
    parts = page.locator("canvas, .gk-keypad button, .gk-buttons button, #see, #about")
    boxes = parts.filter(visible=True).evaluate_all(
        "all => all.map(one => one.getBoundingClientRect().toJSON())"
    )
    for box in boxes:
        assert 0 <= box["left"] < box["right"] <= page.viewport_size["width"]
        assert 0 <= box["top"] < box["bottom"] <= page.viewport_size["height"]
    for one, other in itertools.combinations(boxes, 2):
        sides = [("left", "right"), ("top", "bottom")]
        assert any(min(one[b], other[b]) - max(one[a], other[a]) < 1 for a, b in sides)


@pytest.mark.parametrize("names", [[*"0123456789", "enter", "backspace"], keys.NAMES], ids=len)
def test_a_pad_of_many_keys_fits(browser, tmp_path, names):
    code = f"from gridkit import Game\ngame = Game(9, 9, keys={[*names]})\n"
    code += "game.on_key(lambda world, key: None)\ngame.show()"
    with running(tmp_path, code) as (_, address), browser.new_page(has_touch=True) as page:
        page.goto(address)
        expect(page.locator(".gk-keypad button")).to_have_count(len(names))
        for size in (PORTRAIT, LANDSCAPE):
            page.set_viewport_size(size)
            assert_everything_fits(page)


def test_a_phone_has_a_pad_for_two_thumbs_and_space_starts_a_game(open_page, shared, here):
    (here / "odd.ogg").write_bytes(b"no browser can play this")
    board = open_page(shared(HANDS), viewport=PORTRAIT, has_touch=True, is_mobile=True)
    page, cdp = board.page, board.page.context.new_cdp_session(board.page)
    expect(page.locator("#about")).to_contain_text("Keys: the arrows, Space, A to Z.")

    def middle(label):
        box = board.button(label).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(kind, sees, **fingers):
        points = [{"id": ord(name), "x": x, "y": y} for name, (x, y) in fingers.items()]
        cdp.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        expect(board.status).to_contain_text(str(sees))

    for size in (PORTRAIT, LANDSCAPE):
        page.set_viewport_size(size)
        assert_everything_fits(page)
        left, up, down, right = (middle(f"{key} key") for key in ("left", "up", "down", "right"))
        assert left[0] < up[0] == down[0] < right[0] and up[1] < left[1] == right[1] < down[1]
        assert up[1] - middle("Restart")[1] > 100

        touch("Start", ["left", None], a=left)
        touch("Move", ["up", None], a=up)
        touch("Start", ["space", "up", None], a=up, b=middle("space key"))
        touch("End", [None])
        first, second, third = (board.point(n, n, 8) for n in (1, 4, 6))
        touch("Start", [(1, 1)], a=first)
        touch("Start", ["down", (1, 1)], a=first, b=down)
        touch("End", [(1, 1)], b=down)
        touch("Start", [(1, 1)], a=first, b=third)
        touch("End", [(1, 1)], b=third)
        touch("Move", [(4, 4)], a=second)
        touch("End", [None])

    page.keyboard.down("Space")
    page.keyboard.press("z")
    board.wait_for_mode("ended")
    expect(board.stage).to_contain_text("This browser cannot play odd.ogg")
    page.keyboard.down("Space")  # a repeat
    page.keyboard.up("Space")
    assert board.stage.get_attribute("data-mode") == "ended"
    page.wait_for_timeout(700)
    page.keyboard.press("Space")
    board.wait_for_mode("playing")
    page.reload()
    board.wait_for_mode("waiting")
    expect(board.status).to_contain_text("inf")
    page.get_by_role("heading").tap()
    page.keyboard.press("Space")
    board.wait_for_mode("playing")
    assert board.errors == []


def test_a_spanish_page_plays_and_its_python_speaks_spanish(open_page, shared):
    messages = ["Restart", "Pause", "Keys: {keys}."]
    with language.speaking("es"):
        path = shared("game = games.tetris()")
        restart, pause, how = words = [tr(message) for message in messages]
    assert not {*words} & {*messages}
    board = open_page(path, viewport=PORTRAIT, has_touch=True, is_mobile=True)
    expect(board.page.locator("#about")).to_contain_text(max(how.split("{keys}"), key=len))
    for size in (PORTRAIT, LANDSCAPE):
        board.page.set_viewport_size(size)
        assert_everything_fits(board.page)
    board.page.locator("[data-key=left]").tap()
    expect(board.button(pause)).to_be_visible()
    board.button(restart).tap()
    board.wait_for_mode("waiting")
    assert board.errors == []


def test_a_preview_and_an_old_browser_are_named_as_the_cause(open_page, runtime, tmp_path):
    frame = {"columns": 2, "rows": 2, "cell": 9, "status": "", "batches": []}
    code = [("", "mine = 1"), ("<b>rules.py", "theirs = 2")]
    contents = html.Contents("Mine", "<b>Run!</b>", code, frame, {}, [], {}, {})
    (path := tmp_path / "mine.html").write_text(html.shared_page(contents, runtime), "utf-8")
    page = open_page(path, wait=False, java_script_enabled=False).page
    for words in ("On an iPhone or iPad:", "<b>Run!</b>"):
        expect(page.get_by_text(words)).to_be_visible()

    page = open_page(tmp_path, wait=False).page
    newer_python = "WebAssembly.instantiateStreaming = () => WebAssembly.compile(new Uint8Array(8))"
    for lack in (newer_python, "CSS.supports = () => false"):
        page.add_init_script(lack)
        page.goto(path.as_uri())
        expect(page.get_by_text("This browser is too old")).to_be_visible()
        expect(page.get_by_text("cannot run in a preview")).to_be_hidden()
    assert page.locator("#listing > *").all_text_contents() == ["mine = 1", *code[1]]
