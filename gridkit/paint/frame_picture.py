"""Paints a frame with Pillow, for pictures that need no browser."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from PIL import Image, ImageDraw, ImageFont

from gridkit.core import limits
from gridkit.core.frame import EMPTY, Frame

_ANCHORS = {"left": "lm", "center": "mm", "right": "rm"}


def paint(frame: Frame, longest: int = limits.PICTURE) -> Image.Image:
    """The frame at its own size, or smaller if a side would pass `longest` pixels."""
    shrink = min(1, longest / max(frame.size))
    width, height = (max(1, round(side * shrink)) for side in frame.size)
    # Pillow does not smooth edges, so curves and slopes are painted double size and scaled down.
    curved = any(batch.kind in ("circles", "lines") for batch in frame.batches)
    zoom = 2 if curved and max(width, height) <= 1200 else 1
    image = Image.new("RGB", (width * zoom, height * zoom), EMPTY[:3])
    brush = _Brush(image, frame.cell * shrink * zoom, shrink * zoom)
    for kind, style, items in frame.batches:
        paint_one = getattr(brush, kind)
        for item in items if isinstance(items, list) else items.tolist():
            paint_one(*item, *style)
    return image.reduce(zoom) if zoom > 1 else image


def save_gif(frames: Sequence[tuple[Frame, float]], path: Any) -> None:
    """Write frames, each with how many seconds it stays, as a looping GIF."""
    first = paint(frames[0][0], 800)
    rest = (paint(frame, 800).resize(first.size) for frame, _ in frames[1:])
    # Browsers slow down any frame shorter than 20 ms.
    durations = [min(max(20, round(seconds * 1000)), 10_000) for _, seconds in frames]
    first.save(path, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)


@lru_cache(maxsize=32)
def font(pixels: int) -> Any:
    return ImageFont.load_default(max(1, pixels))


class _Brush:
    """One method for each kind of batch, taking an item and then the style."""

    def __init__(self, image: Image.Image, cell: float, pixel: float) -> None:
        self.image = image
        self.draw = ImageDraw.Draw(image, "RGBA")
        self.cell = cell
        self.pixel = pixel
        self.thin = max(1, round(pixel))

    def middle(self, x: float, y: float) -> tuple[float, float]:
        return (x + 0.5) * self.cell, (y + 0.5) * self.cell

    def rects(self, x: float, y: float, wide: float, high: float, fill: Any, outline: Any) -> None:
        cell, far = self.cell, 2 * limits.PICTURE
        left, right = round(max(x * cell, -9)), round(min((x + wide) * cell, far))
        top, bottom = round(max(y * cell, -9)), round(min((y + high) * cell, far))
        if right > left and bottom > top:
            self.draw.rectangle((left, top, right - 1, bottom - 1), fill, outline, self.thin)

    cells = rects

    def circles(self, x: float, y: float, radius: float, fill: Any, outline: Any) -> None:
        x, y = self.middle(x, y)
        reach = min(radius * self.cell, 4 * limits.PICTURE)
        if reach >= 0.5:
            box = x - reach, y - reach, x + reach - 1, y + reach - 1
            self.draw.ellipse(box, fill, outline, self.thin)

    def lines(self, x1: float, y1: float, x2: float, y2: float, color: Any, width: float) -> None:
        if width:
            ends = [self.middle(x1, y1), self.middle(x2, y2)]
            self.draw.line(ends, color, max(1, round(width * self.pixel)))

    def texts(self, x: float, y: float, text: str, color: Any, size: float, align: str) -> None:
        if size:
            face = font(round(size * self.cell))
            self.draw.text(self.middle(x, y), text, color, face, _ANCHORS[align])

    def images(self, x: float, y: float, wide: float, high: float, sprite: Any) -> None:
        if wide and high:
            across = sprite.image.width / (wide * self.cell)
            down = sprite.image.height / (high * self.cell)
            where = across, 0, -x * self.cell * across, 0, down, -y * self.cell * down
            layer = sprite.image.transform(
                self.image.size, Image.Transform.AFFINE, where, Image.Resampling.BILINEAR
            )
            self.image.paste(layer, mask=layer)
