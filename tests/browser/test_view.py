from playwright.sync_api import expect

from rig.programs import WALKER


def test_a_game_waits_for_a_click_and_the_buttons_move_time(open_lab):
    lab = open_lab(cells=[WALKER])
    lab.show(0)
    lab.page.wait_for_timeout(300)
    for button, x in [("Step", 1), ("Step", 2), ("Rewind", 1), ("Restart", 0)]:
        lab.button(button).click()
        lab.until(lambda x=x: lab.cells("red", 20) == [(x, 2)])
    lab.canvas.click()
    lab.until(lambda: lab.cells("red", 20)[0][0] > 3)
    lab.button("Pause").click()
    lab.wait_for_mode("paused")
    lab.until(lambda: lab.cells("red", 20) == [(lab.ask("game.world.x"), 2)])


def test_an_earlier_view_keeps_a_still_and_wakes_on_a_click(open_lab):
    lab = open_lab(cells=[WALKER, "from gridkit import games\nother = games.snake(8, 4)\nother"])
    lab.run_all()
    expect(lab.page.locator(".gk-still img")).to_have_count(1)
    expect(lab.page.locator(".gk-saved:visible")).to_have_count(0)
    lab.page.get_by_role("button", name="Click to play here").click()
    lab.wait_for_mode("playing")
    lab.until(lambda: lab.ask("game.world.ticks") > 3)
    assert lab.ask("other.world.ticks") == 0
    expect(lab.canvas).to_have_count(1)
    expect(lab.page.locator(".gk-board")).to_be_focused()


def test_a_saved_notebook_shows_a_still_with_no_game_behind_it(open_lab, server):
    lab = open_lab(cells=[WALKER])
    lab.show(0)
    lab.save()
    lab.page.close()
    server.end_kernels()
    again = open_lab(lab.name)
    expect(again.page.locator(".jp-OutputArea img")).to_be_visible()
    expect(again.page.get_by_text("model not found")).to_be_hidden()


def test_the_widget_fits_in_a_box_with_a_control_and_a_real_canvas(open_lab):
    boxed = """
        import ipycanvas, ipywidgets
        game.control("x", ipywidgets.Dropdown(options=[3, 7], description="Column"))
        ipywidgets.VBox([ipywidgets.Label("Mine"), game.widget])
    """
    lab = open_lab(cells=[WALKER.removesuffix("game\n"), boxed])
    lab.run(0)
    lab.show(1)
    lab.page.get_by_label("Column", exact=True).select_option(index=1)
    lab.until(lambda: lab.cells("red", 20) == [(7, 2)])
    assert lab.ask("type(game.canvas) is ipycanvas.Canvas")


def test_the_page_paints_what_the_still_painter_paints(open_lab):
    lab = open_lab(
        cells=[
            """
            import numpy as np
            from PIL import Image
            from gridkit import Game
            game = Game(16, 10, panel=2)
            sprite = Image.new("RGB", (8, 8), "teal")

            @game.on_draw
            def draw(world, screen):
                screen.background("navy")
                screen.image(sprite, 14, 0, 4, 3)
                for x in range(14):
                    screen.cell(x, 0, "yellow", outline="black")
                screen.rect(1, 2, 3, 2, "rgba(255, 0, 0, 0.5)", outline="white")
                screen.circle(7, 3, 1.2, "lime", outline="white")
                screen.circles([(x, 6) for x in range(16)], 0.4, "orange")
                screen.line(-1, 5, 15.5, 5, "white", width=6)
                screen.lines([(-1, 7), (9, 0.5)], [(20, 7), (9, 4.5)], "cyan",
                             width=8, opacity=0.6)
                screen.grid(np.eye(2), {1: "pink"}, at=(3, 8))
            game
            """
        ]
    )
    lab.show(0)
    expected = lab.ask("np.asarray(game.picture())[12::24, 12::24].tolist()")
    lab.until(lambda: abs(lab.pixels()[12::24, 12::24] - expected).max() <= 3)


def test_many_dots_and_lines_are_painted_as_they_would_be_one_by_one(open_lab):
    sky = """
        import numpy as np
        from gridkit import Game
        game = Game(400, 300, cell=1)
        points = np.random.default_rng(1).uniform(-5, 405, (1000, 2))

        @game.on_draw
        def draw(world, screen):
            for part in np.split(points, PARTS):
                screen.lines(part.tolist(), part + (9, 4), "lime")
            for part in np.split(points, PARTS):
                screen.circles(part, 2, "gold")
        game
    """
    lab = open_lab(cells=["PARTS = 1", sky, "PARTS = 10"], own_page=True)
    lab.run(0)
    lab.show(1)
    lab.page.wait_for_function("document.querySelector('.gk-stage[data-mode]')")
    spy = """() => {
        const pen = CanvasRenderingContext2D.prototype, arc = pen.arc;
        window.arcs = 0;
        pen.arc = function (...args) { arcs++; arc.apply(this, args); };
    }"""
    lab.page.evaluate(spy)
    lab.run(2)
    lab.until(lambda: lab.page.evaluate("arcs") == 1000)
    one_by_one = lab.pixels().astype(int)
    lab.run(0)
    lab.until(lambda: (lab.pixels() != one_by_one).any())
    assert lab.page.evaluate("arcs") == 1000
    assert abs(lab.pixels() - one_by_one).mean() < 1.5


def test_a_crowd_of_turned_sprites_is_painted_as_it_would_be_one_by_one(open_lab):
    fleet = """
        from gridkit import Game
        game = Game(800, 500, cell=1)

        @game.on_draw
        def draw(world, screen):
            for n in range(240):
                screen.image("ship", n % 20 * 40, n // 20 * 40, 32, 32, angle=n * 7)
                if ONE_BY_ONE:
                    screen.cell(799, 499, "lime")
        game
    """
    lab = open_lab(cells=["ONE_BY_ONE = False", fleet, "ONE_BY_ONE = True"])
    lab.run(0)
    lab.show(1)
    crowd = lab.pixels().astype(int)
    lab.run(2)
    lab.until(lambda: lab.pixels()[499, 799, 1] == 255)
    assert crowd.std() > 20 and abs(lab.pixels() - crowd).mean() < 0.5
