"""After a slip, the learner mends the cell and plays on."""

from playwright.sync_api import expect

from rig.board import is_color
from rig.programs import WALKER

TICK = "@game.on_tick\ndef move(world):\n    world.x = (world.x + 1) % 20\n    {}"
DRAW = '@game.on_draw\ndef draw(world, screen):\n    screen.cell(world.x, 2, "red")\n    {}'


def test_an_error_pauses_on_the_last_good_frame_and_mending_clears_it(open_lab):
    lab = open_lab(cells=[WALKER, ""])
    lab.show(0)
    for hook, line, words in [
        (TICK, "1 / (3 - world.x)", "ZeroDivisionError"),
        (DRAW, "1 / (3 - world.x)", "ZeroDivisionError"),
        (DRAW, "screen.circle(0, 0, 2 - world.x, 'blue')", "radius must be from 0"),
        (TICK, "while world.x == 3: pass", "a loop that never ends"),
        (TICK, "if world.x == 3: raise SystemExit('bye')", "bye"),
    ]:
        lab.run(1, hook.format(line))
        lab.button("Restart").click()
        lab.wait_for_mode("waiting")
        lab.button("Play").click()
        expect(lab.notes).to_contain_text(words)
        expect(lab.notes.locator(".gk-card")).to_have_count(1)
        expect(lab.notes.locator("pre")).to_have_text(line)
        expect(lab.notes).to_contain_text("Line 4 of cell [")
        x = lab.ask("game.world.x")
        assert x <= 2
        lab.until(lambda x=x: lab.cells("red", 20) == [(x, 2)])

        lab.run(1, hook.format("pass"))
        expect(lab.notes).to_have_text("")
        lab.button("Step").click()
        lab.until(lambda x=x: lab.cells("red", 20) == [(x + 1, 2)])


def test_mending_a_helper_clears_the_error_and_step_repeats_the_click(open_lab):
    clicker = """
        from gridkit import Game
        game = Game(5, 5)
        game.on_click(lambda world, x, y: place(world, x, y))
        game.on_draw(lambda world, screen: screen.cell(*getattr(world, "at", (0, 0)), "red"))
        game
    """
    lab = open_lab(cells=[clicker, "1 + 1", "def place(world, x, y):\n    world.at = x, y"])
    lab.show(0)
    lab.click(3, 4, 5)
    expect(lab.notes).to_contain_text("NameError")
    lab.run(1)
    expect(lab.notes).to_contain_text("NameError")
    lab.run(2)
    expect(lab.notes).to_have_text("")
    lab.button("Step").click()
    lab.until(lambda: lab.cells("red", 5) == [(3, 4)])


def test_printing_at_every_tick_keeps_only_the_latest_lines(open_lab):
    lab = open_lab(cells=[WALKER, TICK.format("world.interval = 1 / 60; print(world.ticks)")])
    lab.show(0)
    lab.run(1)
    lab.canvas.click()
    lab.until(lambda: lab.ask("game.world.ticks") > 60)
    lab.button("Pause").click()
    lab.wait_for_mode("paused")
    last = lab.ask("game.world.ticks")
    expect(lab.notes).to_have_text(" ".join(map(str, range(last - 11, last + 1))))
    assert '"stream"' not in lab.save().read_text("utf-8")


def test_a_learners_text_is_never_html(open_lab):
    lab = open_lab(
        cells=[
            """
            from gridkit import Game
            words = '<i id="theirs">$a$</i>'
            game = Game(9, 9, title=words)

            @game.on_click
            def click(world, x, y):
                print(words)
                setattr(world, words, words)
                if x:
                    raise ValueError(words)
                world.end(words)
            game
            """,
            "Game(2, 2)",
        ],
        own_page=True,
    )
    lab.show(0)
    words = '<i id="theirs">$a$</i>'
    lab.button("Inspect").click()
    lab.click(1, 0, 9)
    expect(lab.notes).to_contain_text(f"ValueError: {words}")
    lab.click(0, 0, 9)
    for part in ("status", "message", "printed", "world"):
        expect(lab.page.locator(f".gk-{part}")).to_contain_text(words)
    expect(lab.page.locator("#theirs, mjx-container")).to_have_count(0)
    lab.show(1)
    expect(lab.page.locator("#theirs")).to_have_count(0)


def test_a_game_and_a_bare_canvas_cannot_break_each_other(open_lab):
    bare = """
        from ipycanvas import Canvas, hold_canvas
        bare = Canvas(width=50, height=50)
        bare.fill_style = "lime"
        bare.fill_rect(0, 0, 50, 50)
        bare
    """
    wreck = "with hold_canvas():\n    bare.fill_circle(1, 1, -1)\nwith hold_canvas():\n    1 / 0"
    lab = open_lab(cells=[WALKER, DRAW.format("screen.circle(0, 0, -1, 'red')"), bare, wreck])
    lab.show(0)
    lab.run(1)
    expect(lab.notes).to_contain_text("radius")
    canvas = lab.run(2).locator("canvas")
    lab.until(lambda: is_color(lab.pixels(canvas), "lime").all())
    lab.run(3)
    lab.run(1, DRAW.format("pass"))
    lab.button("Step").click()
    lab.until(lambda: lab.cells("red", 20) == [(1, 2)])


def test_the_inspector_scrubs_back_and_forward(open_lab):
    lab = open_lab(cells=[WALKER, "game.step(15)"])
    lab.show(0)
    lab.run(1)
    lab.button("Inspect").click()
    table, slider = lab.page.locator(".gk-world"), lab.page.get_by_role("slider", name="Time")
    expect(table.locator("mark")).to_have_text("was 14")
    for key, x in [("Home", 0), ("End", 15), ("ArrowLeft", 14)]:
        slider.press(key)
        expect(table).to_contain_text(f"at tick {x}")
        lab.until(lambda x=x: lab.cells("red", 20) == [(x, 2)])
