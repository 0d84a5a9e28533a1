"""The example games stand alone, and each is played to its end with all of their cells run."""

import ast
import math
import re
from collections import Counter
from pathlib import Path

import nbformat
import pytest

import gridkit
from gridkit.core.engine import engine_of
from gridkit.core.history import Event
from gridkit.core.image_loader import BUNDLED

ROOT = Path(__file__).parents[2]


def code_of(name):
    cells = nbformat.read(ROOT / "lessons" / name, 4).cells
    return [cell.source for cell in cells if cell.cell_type == "code"]


CELLS = {re.search(r"(\w+)\.show\(\)$", cell)[1]: cell for cell in code_of("09_examples.ipynb")}


def run(*names):
    space = {"__name__": "__main__"}
    for name in names:
        exec(CELLS[name].removesuffix(f"{name}.show()"), space)
        engine_of(space[name]).settings.seed = 1
    return space


@pytest.fixture
def space():
    return run(*CELLS)


def defined(cell):
    top = ast.parse(cell).body
    targets = [target for node in top if isinstance(node, ast.Assign) for target in node.targets]
    names = {target.id for target in targets if isinstance(target, ast.Name)}
    return names | {node.name for node in top if isinstance(node, ast.FunctionDef)}


def tick_with(game, *keys):
    for key in filter(None, keys):
        game.press(key)
    game.step()


def play_out(game, ticks):
    while not game.world.ended and game.world.ticks < ticks:
        game.step()
    game.picture()
    return game.world.message


def drag(game, cells):
    engine_of(game).handle(Event("on_click", (*cells[0], "left")))
    for cell in cells[1:]:
        game.point(*cell)
    game.picture()
    engine_of(game).handle(Event("on_click_up", (*cells[-1], "left")))


def best_after_restart(game):
    game.restart()
    return int(re.search(r"Best: (\d+)", engine_of(game).frame().status)[1])


@pytest.mark.parametrize("name", CELLS)
def test_a_game_is_short_and_stands_alone_on_public_names(name):
    cell = CELLS[name]
    assert len(cell.splitlines()) < 80
    for line in re.findall(r"^ *(?:from|import) .*", cell, re.M):
        names = line.removeprefix("from gridkit import ").split(", ")
        assert line == "import math" or set(names) <= set(gridkit.__all__)
    assert "._" not in cell
    game = run(name)[name]
    assert len(game.picture().getcolors(100_000)) > 3
    assert bool(engine_of(game).settings.keys) == (name not in ("chains", "paint"))


def test_no_game_shares_a_name_with_another_or_with_the_lesson_it_is_copied_into():
    lesson = defined("\n".join(code_of("solutions/08_your_game.ipynb")))
    counts = Counter(name for names in [lesson, *map(defined, CELLS.values())] for name in names)
    assert len(CELLS) == 7
    assert [name for name, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("page", ["docs/reference.md", "gridkit/course/examples/lesson.md"])
def test_the_sheet_of_sprites_names_each_in_its_alt_text(page):
    alt = re.search(r"!\[(.*)\]\(.*examples_sprites", (ROOT / page).read_text("utf-8"))[1]
    assert {path.stem for path in BUNDLED.iterdir()} <= set(re.findall(r"\w+", alt))


@pytest.mark.parametrize(
    ("player", "up", "down", "message"),
    [(0, "w", "s", "Left wins!"), (1, "up", "down", "Right wins!")],
)
def test_the_paddle_that_follows_the_ball_wins(space, player, up, down, message):
    game = space["paddles"]
    world = game.world
    while not world.ended and world.ticks < 5_000:
        tick_with(game, up if world.y < world.middles[player] - 0.6 else down)
    assert (world.message, world.points[player]) == (message, 5)
    assert best_after_restart(game) >= 1


def test_the_bird_waits_then_passes_walls_and_falls_when_left_alone(space):
    game = space["flap"]
    world = game.world
    game.step(50)
    assert world.y == 5
    game.click(0, 0)
    while not world.ended and world.score < 10:
        wall = next(wall for wall in world.walls if not wall["passed"])
        tick_with(game, world.y + world.dy > wall["top"] + 2.6 and "space")
    assert play_out(game, 2_000) == "Walls passed: 10"
    assert best_after_restart(game) == 10


def test_the_hero_turns_around_meets_a_bomb_and_can_reach_the_flag(space):
    game = space["jumper"]
    facing_right = game.picture().crop((0, 252, 36, 288))
    tick_with(game, "left")
    assert game.picture().crop((0, 252, 36, 288)) != facing_right
    game.hold("right")
    assert play_out(game, 200) == "Ouch! Try again."
    game.restart()
    world = game.world
    for takeoff in [9, 11, 17, 27, 31, 36, 42, 45, 50]:
        while world.x < takeoff and not world.ended and world.ticks < 1_000:
            tick_with(game, "right")
        tick_with(game, "right", "space")
    game.hold("right")
    assert play_out(game, 1_000) == f"You made it! Coins: {world.coins}"
    assert best_after_restart(game) == world.coins > 0


def test_the_ship_clears_a_wave_and_then_flies_into_a_rock(space):
    game = space["rocks"]
    world, ship = game.world, game.world.ship
    game.step()
    while not world.ended and world.wave == 1 and world.ticks < 3_000:
        ways = [(rock["x"] - ship["x"], ship["y"] - rock["y"]) for rock in world.rocks]
        way = min(ways, key=lambda way: math.hypot(*way), default=(0, 1))
        turn = (math.degrees(math.atan2(*way)) - world.angle) % 360
        tick_with(game, "right" if turn < 180 else "left", "space")
    assert (world.wave, world.score, world.ended) == (2, 210, False)
    game.hold("up")
    assert play_out(game, 5_000) == f"Crash! Score: {world.score}"
    assert best_after_restart(game) == world.score


def test_a_chain_takes_matching_neighbors_and_what_is_above_falls(space):
    game = space["chains"]
    world = game.world
    world.board.array[:] = "fish"
    world.board[0, 0], world.board[1, 2] = "star", "apple"
    drag(game, [(0, 1), (0, 2), (1, 2), (5, 5)])
    drag(game, [(0, 1), (0, 2), (0, 3), (0, 2)])
    assert (world.score, world.moves) == (0, 10)
    drag(game, [(0, 3), (0, 2), (0, 1)])
    assert (world.score, world.moves, world.board[0, 3]) == (9, 9, "star")


def test_ten_chains_end_the_game(space):
    game = space["chains"]
    board = game.world.board
    for _ in range(10):
        alike = {a: [b for b in board.neighbors(*a) if board[b] == board[a]] for a in board}
        drag(game, next([near[0], a, near[1]] for a, near in alike.items() if len(near) > 1))
    assert game.world.message == "Score: 90"
    assert best_after_restart(game) == 90


def test_a_word_is_won_with_a_typo_mended_and_lost_after_six_guesses(space):
    game = space["words"]
    assert all(re.fullmatch("[a-z]{5}", word) for word in space["SECRET_WORDS"])
    secret = game.world.secret
    for key in [*"xyz", "enter", "space", *"zyq", "enter", "q", "backspace", *secret, "enter"]:
        game.press(key)
    assert (game.world.guesses, game.world.message) == (["xyzzy", secret], "Yes! Guesses: 2")
    assert best_after_restart(game) == 2
    for key in [*"xyzzy", "enter"] * 6:
        game.press(key)
    assert play_out(game, 0) == f"It was {game.world.secret.upper()}."


def test_each_letter_of_the_secret_gives_one_clue(space):
    assert space["clues_for"]("puppy", "apple") == ["elsewhere", "no", "here", "no", "no"]


def test_paint_prints_the_letters_of_what_was_dragged_and_rubbed_out(space, capsys):
    game = space["paint"]
    game.click(9, 5)
    drag(game, [(0, 1), (1, 1), (2, 1), (9, 1)])
    game.point(4, 4)
    game.click(9, 7)
    game.click(1, 1)
    game.click(3, 8)
    assert capsys.readouterr().out.split() == ["." * 8, "b.b.....", *["." * 8] * 6]
