"""What the text of Stars, Gomoku and Minesweeper tells a learner to try happens as it says."""

import re
from pathlib import Path

import nbformat
import pytest

from gridkit.coach import source
from gridkit.coach.judge import judge
from gridkit.core.engine import engine_of
from gridkit.course import catalog, folder

SOLUTIONS = Path(__file__).parents[2] / "lessons" / "solutions"


@pytest.fixture(autouse=True)
def beside_the_notebooks(monkeypatch):
    monkeypatch.chdir(SOLUTIONS)


def solved_up_to(lesson, step):
    """The notebook's names once the step's game has been shown."""
    space = {"__name__": "__main__"}
    cells = nbformat.read(next(SOLUTIONS.glob(f"*_{lesson}.ipynb")), 4).cells
    for code in (cell.source for cell in cells if cell.cell_type == "code"):
        if not re.search(r"^# This cell needs|new_canvas|= Lesson\(", code):
            code = re.sub(r"lesson\.check\(.*", "", code).replace(".show()", ".restart()")
            source.run(code, space)
        if code.startswith(f'# This cell runs after step "{step}"'):
            return space
    raise AssertionError(f"No cell runs after {step}.")


def run_cell(space, lesson, step, version):
    source.run(getattr(catalog.find(lesson).by_name[step], version), space)


def status(game):
    return engine_of(game).frame().status


@pytest.mark.parametrize("lesson", ["stars", "gomoku", "minesweeper"])
def test_each_step_shows_its_effect_before_the_next_and_runs_no_slow_cell(lesson):
    cells = nbformat.read(next(SOLUTIONS.glob(f"*_{lesson}.ipynb")), 4).cells
    code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
    for step, below in re.findall(r'lesson\.check\("(\w+)"\)(.*?)(?=lesson\.check|\Z)', code, re.S):
        between, found, _ = below.partition(f'# This cell runs after step "{step}".')
        assert found and "# This cell needs" not in between, step


def test_the_hasty_tick_leaves_one_loose_end_a_link_and_the_learners_none():
    for step, ends in [("loose_ends", 1), ("move_then_link", 0)]:
        experiment = solved_up_to("stars", step)["experiment"]
        for _ in range(3):
            experiment.step()
            links = len(experiment.world.links)
            assert links and status(experiment) == f"Links: {links}, loose ends: {ends * links}"


def test_a_star_made_outside_the_fence_trembles_until_the_hunt_is_mended():
    space = solved_up_to("stars", "hunt_bounce")
    hunt = space["hunt"]
    run_cell(space, "stars", "hunt_bounce", "starter")
    hunt.click(470, 280)
    hunt.step(20)
    assert hunt.world.stars[-1] == (470, 280, 3, 2)
    run_cell(space, "stars", "hunt_bounce", "answer")
    hunt.step(30)
    assert hunt.world.stars[-1][0] < 440 and hunt.world.stars[-1][1] < 250


def drawn(game, kind):
    return [
        tuple(item) for b in engine_of(game).frame().batches if b.kind == kind for item in b.items
    ]


def badges(game, row):
    return " ".join(text for _, y, text in sorted(drawn(game, "texts")) if y == row)


def red_lines(game):
    return set(drawn(game, "lines")[30:])


@pytest.mark.parametrize(
    ("step", "name", "row", "first", "clicks", "then"),
    [
        ("count_from", "game", 7, "3 2 1 0", [(9, 7)], "3 2 1 0 0"),
        ("line_length", "game", 7, "4 4 4 4", [(0, 0), (9, 7)], "5 5 5 5 5"),
        ("open_ends", "study", 4, "2 2 2", [(2, 4)], "1 1 1 1"),
    ],
)
def test_gomokus_stones_show_the_numbers_promised(step, name, row, first, clicks, then):
    game = solved_up_to("gomoku", step)[name]
    assert (badges(game, row), game.world.player) == (first, 2)
    for point in clicks:
        game.click(*point)
    assert (badges(game, row), game.world.ended) == (then, step == "line_length")


def test_a_red_line_joins_the_ends_of_each_row():
    game = solved_up_to("gomoku", "line_ends")["game"]
    assert red_lines(game) == {(5, 7, 8, 7), (6, 9, 7, 9), (9, 5, 9, 5)}


def test_the_gap_in_blacks_diagonal_wins():
    game = solved_up_to("gomoku", "winning_line")["game"]
    assert red_lines(game) == set()
    game.click(7, 7)
    assert (red_lines(game), game.world.ended) == ({(5, 5, 9, 9)}, True)


def test_each_free_point_has_a_dot():
    game = solved_up_to("gomoku", "free_points")["game"]
    game.click(0, 0)
    dots = {(x, y) for x, y, radius in drawn(game, "circles") if radius == pytest.approx(0.15)}
    assert dots == set(game.world.board) - set(game.world.moves)
    assert status(game) == "Free points: 216"


def test_the_shower_falls_for_ever_and_spreads_as_far_as_the_gold_line():
    shower = solved_up_to("stars", "turn_around")["shower"]
    shower.step(120)
    xs, ys = shower.world.xs, shower.world.ys
    assert -4 <= xs.min() < 10 and 390 < xs.max() <= 404
    assert 0 <= ys.min() < 10 and 490 < ys.max() <= 499


def test_the_spotlight_follows_the_pointer():
    galaxy = solved_up_to("stars", "near_spot")["galaxy"]
    galaxy.point(100, 400)
    lit = [(x, y) for x, y, radius in drawn(galaxy, "circles") if radius == 3]
    assert len(lit) > 100 and all(abs(x - 100) < 80 and abs(y - 400) < 80 for x, y in lit)


def made_yours(lesson, step):
    """The game as it is after a step, with every sample of "Make it yours" copied in."""
    space = solved_up_to(lesson, step)
    text = folder.path(lesson).read_text("utf-8").partition("### Make it yours")[2]
    for sample in re.findall(r"~~~python\n(.*?)~~~", text, re.S):
        source.run(sample, space)
    return space["game"]


def test_a_sky_with_no_numpy_step_is_made_yours():
    game = made_yours("stars", "add_stars")
    game.point(100, 100)
    assert drawn(game, "images")[-1][:4] == (76, 76, 48, 48)
    game.click(100, 100)
    game.hold("space")
    game.step()
    assert [star[:2] for star in game.world.stars[100:]] == [(100, 100)] * 5
    game.release("space")
    game.step()
    assert game.world.stars[-1][:2] != (100, 100)


def test_gomoku_is_made_yours():
    game = made_yours("gomoku", "take_turn")
    game.resize(9, 9)
    game.click(4, 4)
    assert len(drawn(game, "images")) == 2


@pytest.mark.parametrize("point", [(2, 3), (4, 2)], ids=["left", "top"])
def test_three_stones_win_gomokus_hunt_until_it_is_mended_rewound_and_stepped(point):
    space = solved_up_to("gomoku", "hunt_count")
    hunt = space["hunt"]
    run_cell(space, "gomoku", "hunt_count", "starter")
    hunt.click(*point)
    assert hunt.world.ended
    run_cell(space, "gomoku", "hunt_count", "answer")
    hunt.rewind()
    hunt.step()
    assert (hunt.world.board[point], hunt.world.ended) == (1, False)


@pytest.mark.parametrize(("opponent", "left"), [("smart", 2), ("a friend", 1)])
def test_u_takes_back_one_click(opponent, left):
    space = solved_up_to("gomoku", "undo")
    game, space["menu"].value = space["game"], opponent
    game.click(7, 7)
    game.click(0, 0)
    game.press("u")
    assert len(game.world.moves) == left


def test_the_slow_floods_go_a_ring_and_a_tile_at_a_time_and_end_as_recursion_does():
    space = solved_up_to("minesweeper", "flood_step")
    cells = nbformat.read(SOLUTIONS / "04_minesweeper.ipynb", 4).cells
    [code] = [cell.source for cell in cells if "waves = Game(" in cell.source]
    source.run(code.replace(".show()", ".restart()"), space)
    waves, line = space["waves"], space["line"]
    waves.step()
    line.step(2)
    assert len(space["find_all"](waves.world.status, space["NUMBER"])) == 9
    assert (waves.world.status, status(line)) == (line.world.status, "Waiting: 7")
    waves.step(12)
    line.step(64)
    assert line.world.ended and line.world.status == waves.world.status
    waves.restart()
    space["spread"](waves.world, 1, 1)
    assert waves.world.status == line.world.status


def test_minesweeper_is_a_whole_game_after_part_3_and_can_be_made_ones_own():
    space = solved_up_to("minesweeper", "headline")
    game, plan = space["game"], catalog.find("minesweeper")
    for tile in space["find_all"](game.world.mines, False):
        game.click(*tile)
    assert status(game) == "You win!"

    *kept, last = source.pick(plan.given, "draw_mines").splitlines()
    ghost = last[: last.index("screen")] + 'screen.image("ghost", x, y, 1, 1)'
    source.run("\n".join([*kept, ghost]), space)
    source.run(plan.by_name["lose"].answer + '\n    world.sound("boom")', space)
    space["COLORS"][space["HIDDEN"]] = "seagreen"
    for name in ("lose", "draw_tiles"):
        assert judge(plan, plan.by_name[name], space).result == "passed"
    assert space["COLORS"][space["HIDDEN"]] == "seagreen"
    game.restart()
    game.click(*space["find_all"](game.world.mines, True)[0])
    assert status(game) == "You lose."


def test_minesweepers_hunt_freezes_at_13_and_one_step_after_the_mend_ends_it():
    space = solved_up_to("minesweeper", "scatter")
    hunt = space["hunt"]
    run_cell(space, "minesweeper", "scatter", "starter")
    hunt.step(4)
    hunt.time_limit = 0.1
    with pytest.raises(BaseException, match="loop that never ends"):
        hunt.step()
    assert status(hunt) == "Mines asked for: 12"
    run_cell(space, "minesweeper", "scatter", "answer")
    hunt.time_limit = 10
    hunt.step()
    assert (hunt.world.asked, hunt.world.ended) == (13, True)


def test_a_click_on_a_satisfied_one_opens_its_neighbors():
    space = solved_up_to("minesweeper", "tiles_to_clear")
    game = space["game"]
    world = game.world
    one = next(tile for tile in world.mines if world.numbers[tile] == 1 and not world.mines[tile])
    around = world.mines.neighbors(*one)
    game.click(*one)
    game.click(*next(tile for tile in around if world.mines[tile]), "right")
    game.click(*one)
    assert sorted(world.status[tile] for tile in around) == [1] * (len(around) - 1) + [2]


def test_the_ring_has_as_many_neighbors_as_the_text_says():
    ring = solved_up_to("minesweeper", "tiles_around")["ring"]
    for tile, count in [((1, 2), 8), ((4, 2), 5), ((0, 4), 3)]:
        ring.click(*tile)
        assert status(ring) == f"Neighbors: {count}"
        assert sorted(ring.world.around) == sorted(ring.world.status.neighbors(*tile))


def test_the_stars_stay_inside_a_sky_that_the_sliders_have_sized():
    window = solved_up_to("stars", "fit_sky")["window"]
    window.step(60)
    world = window.world
    assert (world.columns, world.rows, len(world.stars)) == (600, 300, 45)
    assert all(0 <= x < 600 and 0 <= y < 300 for x, y, _, _ in world.stars)
