"""Paints a frame with Pillow, for `game.picture()`, GIFs and the lessons' covers."""

import math
from functools import lru_cache
from typing import Any

from PIL import Image, ImageDraw

from gridkit.core import limits
from gridkit.core.frame import EMPTY, Frame
from gridkit.paint.fonts import font

_ANCHORS = {"left": "lm", "center": "mm", "right": "rm"}


def paint(frame: Frame, longest: int = limits.PICTURE) -> Image.Image:
    """The frame at its own size, or smaller if a side would pass `longest` pixels."""
    shrink = min(1, longest / max(frame.size))
    width, height = (max(1, round(side * shrink)) for side in frame.size)
    # Pillow does not smooth edges, so curves and slopes are painted double size and scaled down.
    curved = any(batch.kind in ("circles", "lines", "polygons") for batch in frame.batches)
    zoom = 2 if curved and max(width, height) <= 1200 else 1
    image = Image.new("RGB", (width * zoom, height * zoom), EMPTY[:3])
    words = "".join(
        item[2] for kind, _, items in frame.batches if kind == "texts" for item in items
    )
    brush = _Brush(image, frame.cell * shrink * zoom, shrink * zoom, words)
    for kind, style, items in frame.batches:
        paint_one = getattr(brush, kind)
        for item in items if isinstance(items, list) else items.tolist():
            paint_one(*item, *style)
    return image.reduce(zoom) if zoom > 1 else image


class _Brush:
    """One method for each kind of batch, taking an item and then the style."""

    def __init__(self, image: Image.Image, cell: float, pixel: float, words: str) -> None:
        self.image = image
        self.draw = ImageDraw.Draw(image, "RGBA")
        self.cell = cell
        self.pixel = pixel
        self.thin = max(1, round(pixel))
        self.words = words  # all of the frame's text, which gets one font if one has its letters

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
            face = font(round(size * self.cell), text, self.words)
            self.draw.text(self.middle(x, y), text, color, face, _ANCHORS[align])

    def polygons(self, *corners_and_style: Any) -> None:
        *corners, fill, outline = corners_and_style
        # Pillow counts a pixel in if the edge passes through its top left corner.
        points = [(x - 0.5, y - 0.5) for x, y in map(self.middle, corners[::2], corners[1::2])]
        self.draw.polygon(points, fill)
        if outline:
            self.draw.line([*points, points[0]], outline, self.thin)

    def images(self, *item_and_style: Any) -> None:
        x, y, wide, high, angle, flip, sprite, opacity = item_and_style
        if not (wide and high):
            return
        wide, high = wide * self.cell, high * self.cell
        mid_x, mid_y = x * self.cell + wide / 2, y * self.cell + high / 2
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        half_x, half_y = (
            (abs(wide * cos) + abs(high * sin)) / 2,
            (abs(wide * sin) + abs(high * cos)) / 2,
        )
        left, top = max(0, math.floor(mid_x - half_x)), max(0, math.floor(mid_y - half_y))
        right = min(self.image.width, math.ceil(mid_x + half_x))
        bottom = min(self.image.height, math.ceil(mid_y + half_y))
        if right <= left or bottom <= top:
            return
        shrink = int(min(sprite.image.width / wide, sprite.image.height / high))
        source = _reduced(sprite, shrink)
        # From a pixel of the layer back to the picture: undo the turn, the flip and the scale.
        across, down = source.width / wide * (-1 if flip else 1), source.height / high
        a, b, d, e = across * cos, across * sin, -down * sin, down * cos
        dx, dy = left - mid_x, top - mid_y
        back = a, b, a * dx + b * dy + source.width / 2, d, e, d * dx + e * dy + source.height / 2
        is_crisp = sprite.is_pixel_art and wide >= source.width
        way = Image.Resampling.NEAREST if is_crisp else Image.Resampling.BILINEAR
        size = right - left, bottom - top
        make = _backdrop if 4 * math.prod(size) > math.prod(self.image.size) else _layer
        layer = make(sprite, shrink, size, back, way)
        mask = layer
        if opacity < 1:
            mask = layer.getchannel("A").point(lambda alpha: round(alpha * opacity))
        self.image.paste(layer, (left, top), mask)


@lru_cache(maxsize=16)
def _reduced(sprite: Any, times: int) -> Any:
    return sprite.image.reduce(times) if times > 1 else sprite.image


def _layer(sprite: Any, shrink: int, size: tuple[int, int], back: Any, way: Any) -> Any:
    return _reduced(sprite, shrink).transform(size, Image.Transform.AFFINE, back, way)


_backdrop = lru_cache(maxsize=1)(_layer)  # it takes most of a picture's time, and seldom changes
