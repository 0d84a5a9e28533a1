"""A Grid's picture and a tune need no file, and a music file comes along."""

from pathlib import Path

from rig.shared_pages import data_of, own_files

GAME = """
ART = Grid.from_text("1.")
TUNE = ["C4", None] * 2 + ["G4"]

@game.on_text
def typed(world, text):
    world.music(TUNE)
    if text == "ñ":
        world.music("song.mp3")

@game.on_draw
def draw(world, screen):
    screen.image(ART.copy(), 0, 0, 2, 1, colors={1: "red"}, opacity=0.5)
"""


def test_only_the_music_file_comes_along(share):
    for name in ("song.mp3", "private.mp3"):
        Path(name).write_bytes(b"sound")
    assert "def typed" in share(GAME)
    assert set(own_files("mine.html")) == {"song.mp3"}
    assert list(data_of("mine.html")["frame"]["grids"].values()) == [[2, 1, "/wAA/wAAAAA="]]
