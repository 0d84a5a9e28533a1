"""Writes a frame as an SVG picture, which any page can paint with no kernel and no script."""

import re
from collections.abc import Iterator
from html import escape
from itertools import groupby
from typing import Any

from gridkit.core.colors import Color
from gridkit.core.frame import EMPTY, FONT, Batch, Frame
from gridkit.core.image_loader import Sprite
from gridkit.paint import bitmaps, crowd

_ANCHORS = {"left": "start", "center": "middle", "right": "end"}
_NOT_IN_XML = re.compile("[\0-\x1f\ud800-\udfff\ufffe\uffff]")


def of(frame: Frame, longest: int = 800) -> str:
    """Return the frame at its own size, or smaller if a side would pass `longest` pixels."""
    width, height = frame.size
    shrink = min(1, longest / max(width, height))
    brush = _Brush(frame.cell, shrink)
    parts = [f"<path d='M0 0H{width}V{height}H0'{_paint('fill', EMPTY)}/>"]
    for is_plain, run in groupby(frame.batches, lambda batch: batch.kind in crowd.KINDS):
        batches = list(run)
        if is_plain and sum(len(batch.items) for batch in batches) > crowd.LEAST:
            layer = bitmaps.address(crowd.paint(frame, batches, shrink))
            parts.append(_image(layer, f"width='{width}' height='{height}'", shrink == 1))
        else:
            parts += brush.all(batches)
    return (
        f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' "
        f"width='{max(1, round(width * shrink))}' height='{max(1, round(height * shrink))}' "
        f"font-family='{FONT.replace(chr(39), '')}' font-weight='600' xml:space='preserve'>"
        f"<defs>{''.join(brush.sprites())}</defs>{''.join(parts)}</svg>"
    )


def _n(number: float) -> str:
    return f"{number:.1f}".removesuffix(".0")


def _paint(name: str, color: Color | None) -> str:
    if color is None:
        return ""
    opacity = f" {name}-opacity='{color[3] / 255:.2f}'" if color[3] < 255 else ""
    return f" {name}='#{bytes(color[:3]).hex()}'{opacity}"


def _group(fill: Color, outline: Color | None, shapes: Any, more: str = "") -> str:
    return f"<g{_paint('fill', fill)}{_paint('stroke', outline)}{more}>{''.join(shapes)}</g>"


def _image(address: str, attributes: str, is_crisp: bool) -> str:
    crisp = " style='image-rendering:pixelated'" * is_crisp
    return f"<image {attributes} preserveAspectRatio='none'{crisp} href='{address}'/>"


class _Brush:
    """One method for each kind of batch, taking its items and then its style."""

    def __init__(self, cell: int, shrink: float) -> None:
        self.cell, self.shrink = cell, shrink
        self._longest: dict[Sprite, float] = {}  # as each is drawn, in pixels
        self._numbers: dict[Sprite, int] = {}

    def all(self, batches: list[Batch]) -> Iterator[str]:
        for kind, style, items in batches:
            yield getattr(self, kind)(items if isinstance(items, list) else items.tolist(), *style)

    def sprites(self) -> Iterator[str]:
        """Yield each sprite that was drawn, once, as a square of side 1 around (0, 0)."""
        for sprite, number in self._numbers.items():
            longest = self._longest[sprite] * self.shrink
            file = bitmaps.for_a_still(sprite, max(1, round(min(longest, 800))))
            box = f"id='s{number}' x='-.5' y='-.5' width='1' height='1'"
            is_crisp = sprite.is_pixel_art and longest >= max(file.size)
            yield _image(bitmaps.address(file), box, is_crisp)

    def _middle(self, *places: float) -> str:
        return " ".join(_n((place + 0.5) * self.cell) for place in places)

    def _boxes(self, items: Any, outline: Color | None) -> Iterator[str]:
        inset = 0.5 if outline else 0
        for item in items:
            x, y, wide, high = (number * self.cell for number in item)
            if wide > 0 and high > 0:
                wide, high = wide - 2 * inset, high - 2 * inset
                yield f"M{_n(x + inset)} {_n(y + inset)}h{_n(wide)}v{_n(high)}h{_n(-wide)}z"

    def cells(self, items: Any, fill: Color, outline: Color | None) -> str:
        path = f"<path d='{''.join(self._boxes(items, outline))}'/>"
        return _group(fill, outline, path, "" if outline else " shape-rendering='crispEdges'")

    def rects(self, items: Any, fill: Color, outline: Color | None) -> str:
        return _group(fill, outline, (f"<path d='{box}'/>" for box in self._boxes(items, outline)))

    def circles(self, items: Any, fill: Color, outline: Color | None) -> str:
        inset = 0.5 if outline else 0
        shapes = (
            f"<circle cx='{self._middle(x)}' cy='{self._middle(y)}' "
            f"r='{_n(max(0, radius * self.cell - inset))}'/>"
            for x, y, radius in items
        )
        return _group(fill, outline, shapes)

    def lines(self, items: Any, color: Color, width: float) -> str:
        # A line is sharp only if its edges fall between pixels.
        shift = (self.cell + round(width)) % 2 / 2 / self.cell
        path = "".join(f"M{self._middle(*(place + shift for place in ends))}" for ends in items)
        return f"<path d='{path}'{_paint('stroke', color)} stroke-width='{_n(width)}'/>"

    def texts(self, items: Any, color: Color, size: float, align: str) -> str:
        shapes = (
            f"<text x='{self._middle(x)}' y='{self._middle(y + 0.36 * size)}'>"
            f"{escape(_NOT_IN_XML.sub(' ', text))}</text>"
            for x, y, text in items
        )
        font = f" font-size='{_n(size * self.cell)}' text-anchor='{_ANCHORS[align]}'"
        return _group(color, None, shapes, font)

    def polygons(self, items: Any, fill: Color, outline: Color | None) -> str:
        shapes = (f"<path d='M{self._middle(*corners)}z'/>" for corners in items)
        return _group(fill, outline, shapes, " fill-rule='evenodd'")

    def images(self, items: Any, sprite: Sprite, opacity: float) -> str:
        number, uses = self._numbers.setdefault(sprite, len(self._numbers)), []
        for *box, angle, flip in items:
            x, y, wide, high = (length * self.cell for length in box)
            self._longest[sprite] = max(self._longest.get(sprite, 0), wide, high)
            fade = f" opacity='{opacity:.2f}'" if opacity < 1 else ""
            turn = f"rotate({_n(angle)})" if angle else ""
            uses.append(
                f"<use href='#s{number}'{fade} transform='translate({_n(x + wide / 2)} "
                f"{_n(y + high / 2)}){turn}scale({_n(-wide if flip else wide)} {_n(high)})'/>"
            )
        return "".join(uses)
