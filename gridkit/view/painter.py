"""Paints frames on an ipycanvas Canvas: one message a frame, and none if nothing changed."""

import math
from itertools import chain
from typing import Any

import ipywidgets
import numpy as np
from ipycanvas import Canvas

from gridkit.core import limits
from gridkit.core.colors import css
from gridkit.core.frame import EMPTY, FONT, Frame
from gridkit.core.image_loader import Sprite
from gridkit.paint import bitmaps
from gridkit.view import lifetime
from gridkit.view.canvas_channel import CanvasChannel, DrawCommands, reference

_FEW = 12  # up to this many shapes are cheaper as plain commands than as arrays
_DOT = 800  # painting one circle costs about as much as copying this many pixels
_SPRITES_KEPT = 64


class Painter:
    def __init__(self, size: tuple[int, int]) -> None:
        self.channel = CanvasChannel()
        self.flow = self.channel.flow
        self.canvas = self.channel.canvas(*(min(side, limits.PICTURE) for side in size))
        self._density = 1
        self._frame: Frame | None = None
        self._last: DrawCommands | None = None
        self._sprites: dict[Sprite, tuple[ipywidgets.Image, Canvas]] = {}
        self._on_page: set[Sprite] = set()

    def start_afresh(self, pixel_ratio: float) -> None:
        """Forget what was sent, because a new view may be on a page that has seen nothing."""
        self._density = min(3, max(1, math.ceil(pixel_ratio - 0.01)))
        self._last = None
        self._on_page.clear()
        self.flow.reset()

    def paint(self, frame: Frame, urgent: bool = False) -> None:
        if frame is self._frame and self._last:
            return
        self._frame = frame
        # A whole number of canvas pixels to a cell, so that no seams show between cells.
        cell = min(frame.cell * self._density, limits.PICTURE // max(frame.columns, frame.rows))
        size = frame.columns * cell, frame.rows * cell
        if size != (self.canvas.width, self.canvas.height):
            with self.canvas.hold_sync():
                self.canvas.width, self.canvas.height = size
        brush = _Brush(cell, cell / frame.cell, size[0] * size[1])
        brush.out.switch(self.canvas)
        brush.rects([(0, 0, frame.columns, frame.rows)], EMPTY, None)
        used = set()
        for kind, style, items in frame.batches:
            if kind == "images":
                used.add(style[0])
                style = (self._sheet(style[0]), style[0].is_pixel_art, style[1])
            getattr(brush, kind)(items, *style)
        if brush.out != self._last:
            self.channel.send(brush.out, is_frame=True, urgent=urgent)
            self._last = brush.out
        for sprite in list(self._sprites)[:-_SPRITES_KEPT]:
            if sprite not in used:
                self._drop(sprite)

    def _sheet(self, sprite: Sprite) -> Canvas:
        """A hidden canvas that holds the picture: an Image would be decoded at every frame."""
        if sprite not in self._sprites:
            kind, data, size = bitmaps.of_sprite(sprite)
            image = ipywidgets.Image(value=data, format=kind)
            self._sprites[sprite] = image, self.channel.canvas(*size)
        image, sheet = self._sprites[sprite] = self._sprites.pop(sprite)  # latest used goes last
        if sprite not in self._on_page:
            out = DrawCommands()
            out.switch(sheet)
            out.call("clear")
            out.call("drawImage", reference(image), 0, 0)
            self.channel.send(out)
            self._on_page.add(sprite)
        return sheet

    def _drop(self, sprite: Sprite) -> None:
        self._on_page.discard(sprite)
        for widget in self._sprites.pop(sprite):
            lifetime.close(widget)

    def close(self) -> None:
        for sprite in list(self._sprites):
            self._drop(sprite)
        lifetime.close(self.canvas)
        self.channel.close()


def _table(items: Any) -> Any:
    """Return a batch's items as an array. `np.asarray` is slower over a list of tuples."""
    if not isinstance(items, list):
        return np.asarray(items, float)
    return np.fromiter(chain.from_iterable(items), float).reshape(len(items), -1)


class _Brush:
    """One method for each kind of batch, taking its items and then its style."""

    def __init__(self, cell: int, pixel: float, area: int) -> None:
        self.out = DrawCommands()
        self.area = area
        self.cell = cell
        self.pixel = pixel

    def cells(self, items: Any, fill: Any, outline: Any) -> None:
        cell, thin, out = self.cell, self.pixel, self.out
        out.set("fill_style", css(fill))
        if outline:
            self._pen(outline, 1)
        if len(items) <= _FEW and isinstance(items, list):
            for x, y, wide, high in items:
                x, y, wide, high = x * cell, y * cell, wide * cell, high * cell
                out.call("fillRect", x, y, wide, high)
                if outline:
                    out.call("strokeRect", x + thin / 2, y + thin / 2, wide - thin, high - thin)
            return
        x, y, wide, high = _table(items).T * cell
        out.call_with_arrays("fillRects", x, y, wide, high)
        if outline:
            out.call_with_arrays(
                "strokeRects", x + thin / 2, y + thin / 2, wide - thin, high - thin
            )

    def rects(self, items: Any, fill: Any, outline: Any) -> None:
        # Outlined shapes may overlap, so each needs its outline before the next is filled.
        for part in ([item] for item in items) if outline else [items]:
            self.cells(part, fill, outline)

    def circles(self, items: Any, fill: Any, outline: Any) -> None:
        cell, out = self.cell, self.out
        out.set("fill_style", css(fill))
        if outline:
            self._pen(outline, 1)
        elif len(items) > _FEW or not isinstance(items, list):
            x, y, radius = (_table(items) + (0.5, 0.5, 0)).T * cell
            if radius.min() < radius.max():
                out.call_with_arrays("fillCircles", x, y, radius)
                return
            size = float(radius[0])
            are_dots = fill[3] == 255 and 1 <= size <= 4 and len(x) * _DOT > self.area
            out.call_with_arrays("fillCircles", x, y, size, way="dots" if are_dots else "")
            return
        for x, y, radius in items:
            x, y, radius = (x + 0.5) * cell, (y + 0.5) * cell, radius * cell
            out.call("fillCircle", x, y, radius)
            if outline:
                out.call("strokeCircle", x, y, max(0, radius - self.pixel / 2))

    def lines(self, items: Any, color: Any, width: float) -> None:
        if not width:
            return
        self._pen(color, width)
        # A line is sharp only if its edges fall between pixels.
        shift = self.cell / 2 + (self.cell + round(width * self.pixel)) % 2 / 2
        if len(items) <= _FEW and isinstance(items, list):
            for item in items:
                self.out.call("strokeLine", *(place * self.cell + shift for place in item))
        else:
            ends = _table(items) * self.cell + shift
            # Wide lines in one path are slow to join, and do not darken where they cross.
            way = "lines" if width * self.pixel <= 1 else ""
            self.out.call_with_arrays("strokeLineSegments", len(ends), ends, 2, way=way)

    def texts(self, items: Any, color: Any, size: float, align: str) -> None:
        cell, out = self.cell, self.out
        out.set("fill_style", css(color))
        out.set("font", f"600 {size * cell:.1f}px {FONT}")
        out.set("text_align", align)
        out.set("text_baseline", "alphabetic")  # "middle" differs from one browser to the next
        for x, y, text in items:
            out.call("fillText", text, (x + 0.5) * cell, (y + 0.5 + 0.36 * size) * cell)

    def polygons(self, items: Any, fill: Any, outline: Any) -> None:
        out = self.out
        out.set("fill_style", css(fill))
        if outline:
            self._pen(outline, 1)
        for corners in items:
            places = [(place + 0.5) * self.cell for place in corners]
            out.call("beginPath")
            for point in zip(places[::2], places[1::2]):
                out.call("lineTo", *point)
            out.call("closePath")
            out.call("fill", "evenodd")
            if outline:
                out.call("stroke")

    def images(self, items: Any, sheet: Canvas, is_pixel_art: bool, opacity: float) -> None:
        # ipycanvas would look the picture up for each one, and needs five commands to turn it.
        boxes = _table(items) * (*[self.cell] * 4, 1, 1)
        style = sheet.model_id, is_pixel_art, opacity
        self.out.call_with_arrays("beginPath", boxes, *style, way="sprites")

    def _pen(self, color: Any, width: float) -> None:
        self.out.set("stroke_style", css(color))
        self.out.set("line_width", width * self.pixel)
