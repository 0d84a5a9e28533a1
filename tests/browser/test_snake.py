from playwright.sync_api import expect

OPPOSITE = {"Left": "Right", "Right": "Left", "Up": "Down", "Down": "Up"}


def test_the_solution_steers_eats_dies_and_plays_again(open_lab):
    lab = open_lab("solutions/01_snake.ipynb")
    lab.run_all()
    lab.show(lab.index("## Your whole game") + 1)
    assert lab.cells("red", 20) == [(10, 10)]
    assert lab.cells("yellow", 20) == [(7, 10), (8, 10), (9, 10)]

    # Step by step to the food, so that a busy machine cannot make the snake miss it.
    [(food_x, food_y)] = lab.cells("dodgerblue", 20)
    (x, y), heading = (10, 10), "Right"
    while (x, y) != (food_x, food_y):
        wanted = {"Right": food_x > x, "Left": food_x < x, "Down": food_y > y, "Up": food_y < y}
        ways = [way for way in wanted if wanted[way] and way != OPPOSITE[heading]]
        heading = ways[0] if ways else "Up"
        lab.button("Step").focus()
        lab.page.keyboard.press(f"Arrow{heading}")
        lab.button("Step").click()
        x += {"Left": -1, "Right": 1}.get(heading, 0)
        y += {"Up": -1, "Down": 1}.get(heading, 0)
        lab.until(lambda head=(x, y): lab.cells("red", 20) == [head])
    assert len(lab.cells("yellow", 20)) == 4
    assert lab.cells("dodgerblue", 20) not in ([], [(x, y)])
    expect(lab.status).to_have_text("Score: 1")

    lab.canvas.click()
    expect(lab.page.locator(".gk-message")).to_contain_text("Game over! You ate")
    assert {0, 19} & set(lab.cells("red", 20)[0])

    lab.page.get_by_label("Speed", exact=True).select_option(index=0)
    lab.button("Play again").click()
    lab.wait_for_mode("playing")
    lab.page.keyboard.press("ArrowUp")
    lab.until(lambda: [y for _, y in lab.cells("red", 20) if y < 8])
    assert lab.errors == []


def test_a_learner_types_a_wrong_and_then_a_right_answer(open_lab):
    lab = open_lab("01_snake.ipynb")
    expect(lab.run("step-new_snake")).to_contain_text("Not tried yet")
    expect(lab.run('after step "new_snake"')).to_contain_text("This cell waits")

    answer = "def new_snake(c, r):\n    return [(c // 2 + i, r // 2) for i in range(4)]"
    card = lab.write("new_snake", answer)
    expect(card).to_contain_text("Line 2")
    expect(card).to_contain_text("does not work out to the right value")
    expect(card.locator("img")).to_have_count(3)
    lab.until(lambda: lab.cells("yellow", 20) == [(10, 10), (11, 10), (12, 10), (13, 10)])

    expect(lab.write("new_snake", answer.replace("+ i", "- i"))).to_contain_text("Passed")
    lab.until(lambda: lab.cells("yellow", 20) == [(7, 10), (8, 10), (9, 10), (10, 10)])


def test_the_finished_game_waits_a_moment_and_no_button_covers_another(open_lab):
    lab = open_lab("01_snake.ipynb")
    lab.show("games.snake()")
    board = lab.canvas.bounding_box()
    for label in ("Sound", "Share"):
        box = lab.button(label).bounding_box()
        assert box["y"] + box["height"] <= board["y"]
        expect(lab.button(label)).to_be_in_viewport(ratio=1)
    lab.button("Play").click()
    lab.page.locator(".gk-ready").wait_for()
    lab.wait_for_mode("ended")
    expect(lab.page.locator(".gk-ready")).to_have_count(0)
