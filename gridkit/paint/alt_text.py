"""Describes a frame in words, for people who cannot see it."""

from collections import Counter
from typing import Any

from gridkit.core import colors
from gridkit.core.frame import Batch, Frame
from gridkit.language import tr, tr_count, tr_later

_LISTED = 6  # places of one kind and color; of more, only the number is said
_SHAPES = {
    # Translators: {color} is the name that code uses, such as red.
    "cells": tr_later("{color} cell"),
    "rects": tr_later("{color} rectangle"),
    "circles": tr_later("{color} circle"),
}


def whole(frame: Frame) -> str:
    groups: dict[tuple[str, str], list[Any]] = {}
    counts: Counter[tuple[str, str]] = Counter()
    for batch in frame.batches[:2000]:
        if len(batch.items):
            look = batch.kind, _color(batch)
            groups.setdefault(look, []).extend(batch.items[:_LISTED])
            counts[look] += len(batch.items)
    parts = []
    for (kind, color), items in list(groups.items())[:12]:
        count = counts[kind, color]
        listed = f": {', '.join(_at(kind, item) for item in items)}" if count <= _LISTED else ""
        parts.append(f"{_counted(kind, color, count)}{listed}.")
    return " ".join(parts) or tr("Nothing is drawn.")


def cell(frame: Frame, x: int, y: int) -> str:
    """What lies in one cell, topmost first."""
    found = []
    for batch in frame.batches:
        if batch.kind in ("lines", "images", "polygons") or len(batch.items) > 50_000:
            continue
        for item in batch.items:
            if x - 0.5 <= item[0] < x + 0.5 and y - 0.5 <= item[1] < y + 0.5:
                if batch.kind == "texts":
                    found.append(item[2])
                elif batch.kind == "circles" or max(item[2:]) <= 1:
                    found.append(tr(_SHAPES[batch.kind], color=_color(batch)))
    listed = ", ".join(list(dict.fromkeys(reversed(found)))[:3])
    return f"{x}, {y}: {listed}" if listed else tr("{x}, {y}: empty", x=x, y=y)


def _color(batch: Batch) -> str:
    return "" if batch.kind in ("texts", "images") else colors.name(batch.style[0])


def _counted(kind: str, color: str, count: int) -> str:
    match kind:
        case "cells":
            return tr_count("{count} {color} cell", "{count} {color} cells", count, color=color)
        case "rects":
            return tr_count(
                "{count} {color} rectangle", "{count} {color} rectangles", count, color=color
            )
        case "circles":
            return tr_count("{count} {color} circle", "{count} {color} circles", count, color=color)
        case "lines":
            return tr_count("{count} {color} line", "{count} {color} lines", count, color=color)
        case "polygons":
            return tr_count("{count} {color} shape", "{count} {color} shapes", count, color=color)
        case "texts":
            return tr_count("{count} text", "{count} texts", count)
    return tr_count("{count} picture", "{count} pictures", count)


def _at(kind: str, item: tuple[Any, ...]) -> str:
    place = f"({item[0]:.4g}, {item[1]:.4g})"
    if kind == "texts":
        return tr("{value} at {place}", value=item[2], place=place)
    return tr("at {place}", place=place)
