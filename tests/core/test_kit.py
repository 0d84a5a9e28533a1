"""Held keys, the pointer, sound, kept values, letter maps, and names that a program may take."""

import pytest
from PIL import Image

from gridkit import Game, Grid
from gridkit.core.engine import engine_of
from gridkit.core.history import Event

NEW_NAMES = ["keys", "pointer", "button", "sound", "kept", "message"]


def recording(read):
    game, seen = Game(6, 4), []
    game.on_tick(lambda world: seen.append(read(world)))
    return game, seen


def test_a_held_key_is_seen_by_each_tick_and_a_tap_by_one():
    game, seen = recording(lambda world: [*world.keys])
    game.hold("left")
    game.press("backspace")
    game.step(2)
    game.release("left")
    game.step()
    assert seen == [["backspace", "left"], ["left"], []]


@pytest.mark.parametrize("interrupt", [Game.pause, Game.rewind, Game.restart])
def test_no_key_sticks(interrupt):
    game, _ = recording(lambda world: world.keys)
    game.step()
    game.hold("a")
    interrupt(game)
    assert not game.world.keys


def test_a_replay_sees_the_keys_and_the_pointer_of_its_own_time():
    game, seen = recording(lambda world: ([*world.keys], world.pointer, world.button))
    game.hold("up")
    game.point(2, 3)
    game.step()
    game.release("up")
    game.click(1, 1, "right")
    game.step(2)
    game.point(6, 0)
    game.step()
    assert seen == [
        (["up"], (2, 3), None),
        ([], (1, 1), "right"),
        ([], (1, 1), None),
        ([], None, None),
    ]
    game.rewind(4)
    game.step(4)
    assert seen[4:] == seen[:4]
    game.rewind(4)
    game.hold("down")  # a new key replaces what was rewound
    game.step()
    assert seen[-1][0] == ["down"]


def test_a_drag_is_a_click_moves_and_a_release():
    game, heard = Game(6, 4), []
    game.on_move(lambda world, x, y: heard.append((x, y, world.button)))
    game.on_click_up(lambda world, x, y, button: heard.append((x, y, button, world.button)))
    engine_of(game).handle(Event("on_click", (0, 0, "left")))
    game.point(1, 0)
    engine_of(game).handle(Event("on_click_up", (1, 0, "left")))
    game.point(2, 0)
    assert heard == [(1, 0, "left"), (1, 0, "left", None), (2, 0, None)]


def test_touch_keys_are_chosen_or_guessed_from_the_code():
    def tick(world):
        world.x = ("d" in world.keys) - ("a" in world.keys)

    for keys, wanted in [(None, ["a", "d"]), (["Space", "a"], ["space", "a", "d"])]:
        game = Game(3, 3, keys=keys)
        assert engine_of(game).keys_wanted() == []
        game.on_tick(tick)
        assert engine_of(game).keys_wanted() == wanted


def test_sounds_wait_for_the_page_and_a_replay_or_an_error_is_silent():
    game, _ = recording(
        lambda world: [world.sound(s) for s in ("eat", "F#4")] and 1 / (3 - world.ticks)
    )
    engine = engine_of(game)
    engine.step()
    assert engine.take_sounds() == ["eat", "F#4"]
    game.rewind()
    engine.step()
    assert engine.take_sounds() == []
    game.step()
    with pytest.raises(ZeroDivisionError):
        engine.step()
    assert engine.take_sounds() == []


def test_kept_values_outlive_restart_and_rewind_with_the_game():
    game = Game(3, 3)
    game.on_tick(lambda world: world.kept.update(ticks=world.kept.get("ticks", 0) + 1))
    game.step(3)
    game.restart()
    game.step(2)
    game.rewind(5)
    assert game.world.kept == {"ticks": 3}
    assert Game(3, 3).world.kept == {}


@pytest.mark.parametrize("name", NEW_NAMES)
def test_a_program_that_assigns_a_new_name_owns_it(name):
    namespace = {}
    code = (
        f"def tick(w):\n    if not hasattr(w, '{name}'):\n        w.{name} = 0\n    w.{name} += 1"
    )
    exec(code, namespace)
    game = Game(3, 3)
    game.on_tick(namespace["tick"])
    game.hold("left")
    game.click(1, 1)
    game.step(3)
    game.rewind()
    assert getattr(game.world, name) == 2
    assert engine_of(game).keys_wanted() == []


@pytest.mark.parametrize(
    "text",
    [
        "#.@\n# #",
        "\n    #.@\n    # #\n    ",
        "\r\n\t#.@  \r\n\t# #\r\n",
    ],
)
def test_a_map_of_letters_keeps_each_character(text):
    level = Grid.from_text(text, letters=True)
    assert [level[place] for place in level] == [*"#.@# #"]
    assert str(level) == "#.@\n# #"


def test_a_map_with_spaces_is_padded_and_one_without_must_be_even():
    assert str(Grid.from_text("\n   o\n\n  ###\n", letters=True)) == " o \n   \n###"
    with pytest.raises(ValueError, match="equally long"):
        Grid.from_text("###\n#.", letters=True)
    with pytest.raises(ValueError, match="letters=True"):
        Grid.from_text("#.#")


def corners(**options):
    """The colors in each corner of a drawn picture of four colors, in reading order."""
    picture = Image.new("RGB", (2, 2))
    picture.putdata([(1, 0, 0), (2, 0, 0), (3, 0, 0), (4, 0, 0)])
    game = Game(4, 4, cell=10)
    game.on_draw(lambda world, screen: screen.image(picture, 1, 1, 2, 2, **options))
    shown = game.picture()
    assert len(shown.getcolors()) == 5  # crisp, with nothing between the four
    return [shown.getpixel((x, y))[0] for y in (11, 28) for x in (11, 28)]


def test_an_image_turns_clockwise_around_its_middle_after_it_is_flipped():
    assert corners() == corners(angle=-360) == [1, 2, 3, 4]
    assert corners(angle=90) == [3, 1, 4, 2]
    assert corners(flip=True) == [2, 1, 4, 3]
    assert corners(angle=90, flip=True) == [4, 2, 3, 1]


def test_a_learners_own_file_wins_over_a_bundled_sprite(here):
    game = Game(1, 1)
    game.on_draw(lambda world, screen: screen.image("ship", 0, 0, 1, 1))
    assert len(game.picture().getcolors()) > 2
    Image.new("RGB", (3, 3), "red").save("ship.png")
    assert game.picture().getcolors() == [(24 * 24, (255, 0, 0))]
