import ipywidgets
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from gridkit import Game, Grid


def walker(**options):
    game = Game(10, 5, **options)

    @game.on_start
    def start(world):
        world.x, world.rolls, world.keys = 0, [], []

    @game.on_tick
    def tick(world):
        world.x += 1
        world.rolls.append(world.random.random())
        if world.x == 9:
            world.end("Edge")

    @game.on_key
    def key(world, key):
        world.keys.append((world.ticks, key))

    @game.on_draw
    def draw(world, screen):
        screen.cell(world.x, 2, "red")

    return game


def test_a_hook_is_returned_unchanged_and_replaced_live(capsys):
    game = walker()
    game.step(2)

    def back(world):
        world.x -= 1

    assert game.on_tick(back) is back
    assert "back replaces tick" in capsys.readouterr().out
    game.step()
    game.on_tick(back)
    assert (game.world.x, capsys.readouterr().out) == (1, "")


def test_a_new_on_start_restarts():
    game = walker()
    game.step(3)
    game.on_start(lambda world: setattr(world, "x", 5))
    assert (vars(game.world), game.world.ticks) == ({"x": 5}, 0)


def test_a_restart_reuses_only_a_given_seed():
    def rolls(game):
        game.restart()
        game.step(3)
        return game.world.rolls

    seeded, unseeded = walker(seed=0), walker()
    assert rolls(seeded) == rolls(seeded) == rolls(walker(seed=0))
    assert rolls(unseeded) != rolls(unseeded)


@pytest.mark.parametrize(("interval", "ticks", "total"), [(0.1, 3, 0.3), (1 / 60, 600, 10)])
def test_time_does_not_drift(interval, ticks, total):
    game = Game(2, 2, interval=interval)
    game.step(ticks)
    assert (game.world.time, game.world.dt, game.world.ticks) == (total, interval, ticks)


def test_a_new_interval_counts_from_the_next_tick():
    game = Game(2, 2, interval=0.1)
    game.on_tick(lambda world: setattr(world, "interval", 0.5))
    game.step()
    assert game.world.dt == 0.1
    game.step()
    assert (game.world.dt, game.world.time) == (0.5, 0.6)


@pytest.mark.parametrize("name", ["columns", "rows", "ticks", "random", "dt", "time", "ended"])
def test_built_in_names_are_read_only(name):
    with pytest.raises(AttributeError, match="not set it"):
        setattr(walker().world, name, 1)


def test_the_end_stops_ticks_and_input_until_rewound():
    game = walker()
    game.step(20)
    game.press("a")
    assert (game.world.ended, game.world.ticks, game.world.keys) == (True, 9, [])
    game.rewind()
    assert (game.world.ended, game.world.x) == (False, 8)


@given(st.lists(st.sampled_from(["a", "up", None]), max_size=20), st.integers(0, 10))
def test_rewinding_and_stepping_again_gives_the_same_world(events, back):
    game = walker()
    for key in events:
        game.press(key) if key else game.step()
    before, back = repr(game.world), min(back, game.world.ticks)
    game.rewind(back)
    assert game.world.x == len(game.world.rolls) == game.world.ticks
    game.step(back)
    assert repr(game.world) == before


def test_a_new_key_replaces_what_was_rewound():
    game = walker()
    game.step()
    game.press("a")
    game.step()
    game.rewind(2)
    game.press("b")
    game.step(2)
    assert game.world.keys == [(0, "b")]


def test_without_ticks_one_rewind_undoes_one_move():
    game = Game(3, 3)
    game.on_start(lambda world: setattr(world, "board", Grid(3, 3)))
    game.on_click(lambda world, x, y: world.board.__setitem__((x, y), 1))
    for x in (0, 1, 1, 1):  # a click that changes nothing is no move
        game.click(x, 0)
    game.rewind()
    assert str(game.world.board) == "1..\n...\n..."


def test_rewind_copes_with_anything_in_the_world():
    class Ball:
        x = 0

    game = Game(3, 3)
    things = [lambda: 1, (n for n in [1]), pytest, ipywidgets.IntSlider(), Image.new("L", (1, 1))]

    @game.on_start
    def start(world):
        world.things, world.ball, world.me = things, Ball(), world

    game.on_tick(lambda world: setattr(world.ball, "x", world.ticks))
    game.step(3)
    game.rewind(2)
    assert game.world.ball.x == 1
    assert all(a is b for a, b in zip(game.world.things, things))
    assert game.world.me is game.world


def test_drawing_does_not_use_up_the_random_numbers():
    plain, drawn = walker(seed=1), walker(seed=1)
    drawn.on_draw(lambda world, screen: world.random.random())
    drawn.picture()
    for game in (plain, drawn):
        game.step()
    assert plain.world.rolls == drawn.world.rolls


def test_a_control_is_in_the_world_from_the_start_and_can_resize_it():
    game, size = Game(5, 5), ipywidgets.Dropdown(options=[3, 8])
    game.control("size", size, restart=True)
    game.on_start(lambda world: world.resize(world.size, 2))
    assert game.picture().size == (72, 48)
    size.value = 8
    assert (game.world.columns, game.world.size) == (8, 8)


def test_a_control_keeps_its_value_through_a_rewind():
    game, slider = walker(), ipywidgets.IntSlider(1)
    game.control("size", slider)
    game.step(2)
    slider.value = 7
    game.rewind()
    assert (game.world.size, game.world.ticks) == (7, 1)


def test_resize_restarts():
    game = walker(panel=2)
    game.step()
    game.resize(4, 3)
    assert (game.world.columns, game.world.ticks, game.picture().size) == (4, 0, (144, 72))


def test_save_gif_holds_recent_play_and_leaves_the_game_alone(tmp_path):
    game = walker()
    game.step(4)
    game.save_gif(tmp_path / "play.gif")
    with Image.open(tmp_path / "play.gif") as gif:
        assert gif.n_frames == 5
        gif.seek(3)
        assert gif.convert("RGB").getpixel((3 * 24 + 12, 60)) == (255, 0, 0)
    assert game.world.ticks == 4


def test_play_needs_a_notebook():
    with pytest.raises(RuntimeError, match=r"game\.show"):
        walker().play()


def test_the_message_is_what_the_game_ended_with():
    game = Game(5, 5)
    game.on_tick(lambda world: world.end("You win!"))
    assert game.world.message is None
    game.step()
    assert game.world.message == "You win!"
    game.rewind()
    assert game.world.message is None


def test_a_program_that_sets_the_message_owns_it_and_still_ends():
    game = Game(5, 5)
    game.on_start(lambda world: setattr(world, "message", "Hello"))
    game.on_tick(lambda world: world.end("You win!"))
    assert (game.world.message, game.world.ended) == ("Hello", False)
    game.step(3)
    assert (game.world.message, game.world.ended, game.world.ticks) == ("Hello", True, 1)
    assert "ended with 'You win!'" in repr(game.world)
    game.rewind()
    assert (game.world.message, game.world.ended) == ("Hello", False)
