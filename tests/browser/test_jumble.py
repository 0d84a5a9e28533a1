import nbformat
from playwright.sync_api import expect

from gridkit.course import catalog

MINE = "def move(snake, direction):\n    return snake"
ORDER = [line.strip() for line in catalog.find("snake").by_name["move"].answer.splitlines()[1:]]


def test_a_jumble_is_solved_by_key_pointer_and_touch_and_goes_into_the_cell(open_lab):
    lab = open_lab("01_snake.ipynb", has_touch=True)
    lab.write("move", MINE).get_by_role("button", name="Jumble").click()
    puzzle = lab.page.locator(".gk-jumble")
    expect(puzzle).to_be_in_viewport(ratio=0.95)
    rows = puzzle.locator("li")
    expect(rows.first).to_be_focused()
    cells = len(lab.sources())

    def row(number):
        return rows.filter(has_text=ORDER[number])

    row(3).focus()
    for key in ["ArrowDown"] * 3 + ["ArrowRight", "d", "d"]:
        lab.page.keyboard.press(key)
    row(2).locator("code").drag_to(
        rows.nth(2).locator("code"),
        target_position={"x": 9, "y": 9},
        source_position={"x": 9, "y": 9},
    )
    puzzle.get_by_role("button", name="Try this order").click()
    expect(puzzle.locator(".gk-at-fault")).to_contain_text(ORDER[3])
    row(3).get_by_role("button", name="Move out").tap()
    puzzle.get_by_role("button", name="Try this order").click()
    puzzle.get_by_role("button", name="Put it in my cell").dblclick()
    expect(lab.cell("step-move")).to_contain_text("Passed")
    assert "#" not in dict(lab.sources())["step-move"] and len(lab.sources()) == cells
    expect(lab.cell("step-move")).to_be_focused()
    expect(puzzle).to_have_count(0)
    lab.settle()
    saved = {cell.id: cell for cell in nbformat.read(lab.save(), 4).cells}
    assert saved["step-move"].metadata.gridkit.jumble is True
    assert any(MINE in one.code for one in saved["step-move"].metadata.gridkit.versions)
