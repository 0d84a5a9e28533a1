"""The finished games' looks, sounds and best scores, which must leave their rules alone."""

import random

import numpy as np
import pytest
from PIL import ImageColor

from gridkit import Game, Grid, games
from gridkit.core import sounds
from gridkit.core.engine import engine_of
from gridkit.course.gomoku import answers as gomoku
from gridkit.course.minesweeper import answers as minesweeper
from gridkit.course.snake import answers as snake
from gridkit.course.stars import answers as stars
from gridkit.course.tetris_arcade import answers as arcade
from gridkit.course.tetris_falling.answers import COLORS
from gridkit.course.tetris_rules.answers import PIECES
from gridkit.course.your_game import answers as twenty48
from gridkit.paint import alt_text
from gridkit.view.painter import _Brush

ARROWS = list(snake.ARROWS)


@pytest.fixture
def heard(monkeypatch):
    """Gives the sounds that were played since it was last called."""
    played, find = [], sounds.find
    monkeypatch.setattr(sounds, "find", lambda what: played.append(what) or find(what))
    return lambda: [played.pop(0) for _ in played[:]]


def status(game):
    return engine_of(game).frame().status


def middles(game, *cells):
    picture, size = game.picture(), engine_of(game).settings.cell
    return {picture.getpixel((x * size + size // 2, y * size + size // 2)) for x, y in cells}


def rgb(color):
    return {ImageColor.getrgb(color)}


def bare(game, **hooks):
    """A game of the same size and seed, with only these hooks."""
    given = engine_of(game).settings
    plain = Game(given.columns, given.rows, interval=given.interval, seed=given.seed)
    for name, function in hooks.items():
        getattr(plain, f"on_{name}")(function)
    return plain


def play_at_random(game, chance):
    world = game.world
    game.press(chance.choice(ARROWS))
    button = chance.choice(["left", "left", "right"])
    game.click(chance.randrange(world.columns), chance.randrange(world.rows), button)
    game.step()


RULES = {
    "snake": {"start": snake.start, "key": snake.plan_turn, "tick": snake.tick},
    "stars": {"start": lambda w: stars.scatter(w, 100), "click": stars.burst, "tick": stars.drift},
    "gomoku": {"start": gomoku.start, "click": lambda w, x, y: gomoku.take_turn(w, x, y, None)},
    "minesweeper": {"start": lambda w: minesweeper.new_game(w, 10), "click": minesweeper.click},
    "twenty48": {"start": twenty48.start, "key": twenty48.take_turn},
}


@pytest.mark.parametrize("name", RULES)
def test_a_seed_and_inputs_give_the_world_that_the_bare_rules_give(name):
    dressed = getattr(games, name)(seed=4)
    plain = bare(dressed, **RULES[name])
    for turn in range(20):
        for game in (dressed, plain):
            play_at_random(game, random.Random(turn))
        engine_of(dressed).frame()
        for key, value in vars(plain.world).items():
            assert np.array_equal(getattr(dressed.world, key), value), key
        assert dressed.world.message == plain.world.message
    assert dressed.world.random.random() == plain.world.random.random()


def test_tetris_falls_and_slides_by_its_lessons_rules():
    dressed = games.tetris(seed=4)
    moves = {"left": -1, "right": 1}

    def press(world, key):
        if key in moves:
            arcade.slide(world, moves[key])
        else:
            arcade.drop(world) if key == "down" else arcade.rotate(world, 1)

    plain = bare(dressed, start=engine_of(dressed).hooks["on_start"].function, key=press)
    plain.on_tick(arcade.tick)
    chance = random.Random(1)
    while dressed.world.y < 15:  # the lesson has no bag, so the next piece would differ
        keys = chance.choices(ARROWS, k=2)
        for game in (dressed, plain):
            for key in keys:
                game.press(key)
            game.step(4)
        for name in ("x", "y", "piece", "wait"):
            assert np.array_equal(getattr(dressed.world, name), getattr(plain.world, name))


@pytest.mark.parametrize("name", games.__all__)
def test_a_program_may_take_the_new_names_for_itself(name):
    game = getattr(games, name)(seed=1)

    @game.on_move
    def mine(world, x, y):
        world.sound, world.kept, world.keys = "loud", 3, 2

    for turn in range(16):
        if turn == 2:
            game.point(0, 0)
        play_at_random(game, random.Random(turn))
        assert "Best" not in status(game)
    assert (game.world.sound, game.world.kept, game.world.keys) == ("loud", 3, 2)


@pytest.mark.parametrize("name", games.__all__)
def test_each_has_a_sound_button_and_only_two_wait_after_play(name):
    engine = engine_of(getattr(games, name)())
    assert engine.uses("sound")
    assert engine.settings.get_ready == (name in ("snake", "tetris"))


def test_snake_eats_crashes_and_keeps_its_best(heard):
    game = games.snake(seed=1)
    game.step()
    assert (heard(), status(game)) == ([], "Score: 0")
    game.world.food = (12, 10)
    game.step()
    assert heard() == ["eat"]
    game.world.food = (0, 0)
    game.step(20)
    assert heard() == ["lose"]
    game.restart()
    game.step()
    assert status(game) == "Score: 0 · Best: 1"


@pytest.mark.parametrize("key", ["right", "up", "down"])
def test_the_snake_keeps_its_colors_and_is_described_plainly(key):
    game = games.snake(seed=1)
    game.press(key)
    game.step()
    world = game.world
    assert middles(game, world.snake[0]) == rgb("red")
    assert middles(game, *world.snake[1:]) == rgb("yellow")
    assert middles(game, world.food) == rgb("dodgerblue")
    words = f"1 red cell: at {world.snake[0]}. 1 dodgerblue cell: at {world.food}. 3 yellow cells"
    assert alt_text.whole(engine_of(game).frame()).startswith(words)


def test_gomoku_keeps_the_quickest_win_over_the_computer(heard):
    game = games.gomoku("random", seed=1)
    for row in ([9, 0, 1, 2, 3, 4], [0, 1, 2, 3, 4], [9, 0, 1, 2, 3, 4]):
        game.restart()
        game.click(row[0], 0)
        assert heard() == ["click"]
        game.click(row[0], 0)
        assert heard() == []
        for x in row[1:]:
            game.click(x, 0)
        assert heard() == ["click"] * (len(row) - 2) + ["win"]
    assert status(game) == "Game over after 11 moves · Best: 5 stones"


def test_minesweeper_keeps_the_fewest_clicks_that_won(heard):
    game = games.minesweeper(5, 1, 1, seed=1)
    for clicks, expected in [
        ([1, 3, 0, 4], ["click", "click", "click", "win"]),
        ([0, 0, 4], ["clear", "win"]),
    ]:
        game.restart()
        game.world.mines = Grid.from_text("..1..")
        game.world.numbers = minesweeper.count_all(game.world.mines)
        for x in clicks:
            game.click(x, 0)
        assert heard() == expected
    assert status(game) == "You win! Clicks: 2 · Best: 2"
    game.restart()
    assert status(game) == "Mines left: 1 · Best: 2 clicks"


def test_minesweeper_keeps_its_colors_and_a_loss_sets_no_record(heard):
    game = games.minesweeper(seed=2)
    game.click(0, 9)
    first, second, *_ = minesweeper.find_all(game.world.mines, True)
    hidden = minesweeper.find_all(game.world.status, minesweeper.HIDDEN)
    assert middles(game, *hidden) == rgb("lightsteelblue")

    def beside_the_sign(x, y):
        return {game.picture().getpixel((36 * x + 29, 36 * y + 23))}

    heard()
    game.click(*first, "right")
    assert (heard(), beside_the_sign(*first)) == (["drop"], rgb("yellow"))
    game.click(*second)
    assert (heard(), beside_the_sign(*first)) == (["boom"], rgb("red"))
    assert status(game) == "You lose."


def test_tetris_lands_clears_and_keeps_its_best(heard):
    game = games.tetris(4, 12, seed=1)
    for x, sound in [(0, "drop"), (2, "clear")]:
        game.world.piece, game.world.x = PIECES["O"], x
        game.press("space")
        assert heard() == [sound]
    assert "+30" in str(engine_of(game).frame().batches)
    game.step(20)
    assert "+30" not in str(engine_of(game).frame().batches)
    game.restart()
    assert status(game) == "Score: 0 · Best: 30"


def test_each_tetris_block_keeps_its_color_and_shows_without_it():
    game = games.tetris(seed=1)
    game.world.arena.array[12, :7] = list(COLORS)
    gray = np.asarray(game.picture().convert("L"))
    for x, color in enumerate(COLORS.values()):
        assert middles(game, (x, 12)) == rgb(color)
        assert gray[242, 20 * x + 10] > 120


@pytest.mark.parametrize(("side", "dx"), [("left", -1), ("right", 1)])
@pytest.mark.parametrize("tap", ["up", "down"])
def test_a_held_piece_slides_on_after_another_arrow_is_tapped(side, dx, tap):
    game = games.tetris(30, seed=1)
    game.hold(side)
    game.step()
    x = game.world.x
    game.press(tap)
    game.step(6)
    assert game.world.x == x + 4 * dx
    game.release(side)
    game.step(6)
    assert game.world.x == x + 4 * dx


def test_a_piece_slides_only_once_for_a_tap_that_overlaps_a_turn():
    game = games.tetris(30, seed=1)
    game.hold("left")
    x = game.world.x
    game.press("up")
    game.step(2)
    game.release("left")
    game.step(6)
    assert game.world.x == x


def test_stars_play_higher_to_the_right(heard):
    game = games.stars(0)
    game.click(0, 9)
    game.click(799, 9)
    assert heard() == ["C4", "A5"]


def test_2048_keeps_its_biggest_tile(heard):
    game = games.twenty48(seed=1)
    game.world.board = Grid.from_text("88..\n....\n....\n....")
    game.press("left")
    assert heard() == ["coin"]
    game.restart()
    assert status(game) == "Biggest tile: 2 · Best: 16"


def commands(game, monkeypatch):
    """How many shapes, or arrays of them, a notebook's painter sends. A text is always one."""
    frame, sent = engine_of(game).frame(), []
    brush = _Brush(frame.cell, 1, 1)
    for name in ("call", "call_with_arrays"):
        monkeypatch.setattr(type(brush.out), name, lambda *args, **_: sent.append(args))
    for kind, style, items in frame.batches:
        if kind != "texts":
            getattr(brush, kind)(items, *style)
    return len(sent)


def test_full_boards_are_painted_in_few_commands(monkeypatch):
    well = games.tetris(seed=1)
    well.world.arena.array[4:] = np.arange(16 * 12).reshape(16, 12) % 7 + 1
    assert commands(well, monkeypatch) <= 48
    field = games.minesweeper(30, 16, 99, seed=1)
    field.world.status.array[:] = np.arange(480).reshape(16, 30) % 4
    assert commands(field, monkeypatch) <= 16
    garden = games.snake(300, 2, seed=1)
    garden.world.snake = [(x, 0) for x in range(200, 0, -1)]
    assert commands(garden, monkeypatch) <= 110
