"""The pictures that need no Pillow, held against Pillow's."""

import io
import random
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, PngImagePlugin

from gridkit import Grid
from gridkit.coach import Case, Step
from gridkit.coach.live import scene
from gridkit.core import image_loader, png
from gridkit.course.tools import drawn
from gridkit.paint import crowd, frame_picture, grid_picture, numbered, raster, svg


def shapes(screen):
    screen.background("navy")
    screen.rect(-1, 1, 4, 2.5, "red", outline="white")
    screen.circle(4, 3, 1.5, "gold")
    screen.line(0, 5, 7, 5, "lime", width=6)
    screen.rect(2, 0, 3, 9, "#00000080")


def share_unlike(pixels, frame):
    """Pillow smooths edges, so a pixel may match any of its neighbors there."""
    painted = np.asarray(frame_picture.paint(frame), int)
    near = [np.roll(painted, (dy, dx), (0, 1)) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
    return (abs(np.array(near) - pixels).max(axis=3).min(axis=0) > 8).mean()


def test_a_check_reads_what_a_picture_shows():
    def draw(screen):
        shapes(screen)
        screen.polygon([(5, 0), (7, 0), (6, 3)], "white")
        halves = np.repeat(np.uint8([[[255, 0, 255], [0, 255, 255]]]), 2, 0)
        screen.image(image_loader.from_pixels(halves), 0, 3, 2, 2, angle=90, flip=True)

    frame = drawn(draw, 8, 6)
    assert share_unlike(raster.paint(frame), frame) < 0.002


def test_a_crowd_looks_like_its_shapes():
    frame = drawn(shapes, 8, 6)
    layer = Image.open(io.BytesIO(crowd.paint(frame, frame.batches, 1).data))
    assert share_unlike(np.asarray(layer)[..., :3], frame) < 0.002


def test_a_still_of_very_many_shapes_is_small():
    chance = random.Random(1)
    dots = [(chance.uniform(0, 800), chance.uniform(0, 500)) for _ in range(30_000)]
    assert len(svg.of(drawn(lambda screen: screen.circles(dots, 1, "white"), 800, 500, 1))) < 99_000


def test_any_text_stays_text():
    frame = drawn(lambda screen: screen.text(1, 1, "</text><script>&'\0\ud800", "red"), 4, 4)
    root = ElementTree.fromstring(svg.of(frame).encode())
    assert "".join(root.itertext()) == "</text><script>&'  "


def test_only_cells_that_differ_are_marked():
    one, other = (np.asarray(Grid.from_text(text)) for text in ("12.\n..1", "1.2\n..8"))
    found = numbered.differences(grid_picture.of_values(one), grid_picture.of_values(other))
    assert found == [(1, 0), (2, 0), (2, 1)]  # 1 and 8 have the same tint


def test_a_png_loses_its_notes_and_a_damaged_one_is_refused(tmp_path):
    notes, path = PngImagePlugin.PngInfo(), tmp_path / "mine.png"
    notes.add_text("Author", "Ada")
    Image.new("RGB", (3, 2), "red").save(path, pnginfo=notes)
    sprite, data = image_loader.load(path), path.read_bytes()
    assert b"Ada" not in sprite.file.data and sprite.image.getcolors() == [(6, (255, 0, 0, 255))]
    assert all(png.read(data[:length]) is None for length in range(len(data)))
    (tmp_path / "half.png").write_bytes(data[:40])
    with pytest.raises(ValueError, match="is not a PNG"):
        image_loader.load(tmp_path / "half.png")


def test_pillow_images_still_show():
    image = Image.new("RGB", (300, 200), "red")
    step = Step(
        "same",
        "Same",
        answer="def same(x):\n    return x",
        cases=[Case("one.", 1)],
        hints=["No."],
        board=lambda *_: image,
    )
    assert "data:image/png" in scene.board_html(step, (1,))
    assert "data:image/png" in svg.of(drawn(lambda screen: screen.image(image), 4, 4))
