"""Describes a frame in words, for people who cannot see it."""

from gridkit.core import colors
from gridkit.core.frame import Batch, Frame

_NOUNS = {
    "cells": "cell",
    "rects": "rectangle",
    "circles": "circle",
    "lines": "line",
    "polygons": "shape",
}


def whole(frame: Frame) -> str:
    groups: dict[str, list[str]] = {}
    counts: dict[str, int] = {}
    for batch in frame.batches[:2000]:
        for item in batch.items[:6]:
            groups.setdefault(_noun(batch), []).append(_at(batch, item))
        counts[_noun(batch)] = counts.get(_noun(batch), 0) + len(batch.items)
    parts = []
    for noun, places in list(groups.items())[:12]:
        count = counts[noun]
        listed = f": {', '.join(places)}" if count <= 6 else ""
        parts.append(f"{count} {noun}{'s' * (count > 1)}{listed}.")
    return " ".join(parts) or "Nothing is drawn."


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
                    found.append(_noun(batch))
    return f"{x}, {y}: {', '.join(list(dict.fromkeys(reversed(found)))[:3]) or 'empty'}"


def _noun(batch: Batch) -> str:
    if batch.kind in _NOUNS:
        return f"{colors.name(batch.style[0])} {_NOUNS[batch.kind]}"
    return "text" if batch.kind == "texts" else "picture"


def _at(batch: Batch, item: tuple[float, ...]) -> str:
    words = f"{item[2]} " if batch.kind == "texts" else ""
    return f"{words}at ({item[0]:.4g}, {item[1]:.4g})"
