"""Marks the cells in which one numbered board differs from another."""

import numpy as np
from PIL import Image, ImageDraw

_MARK = "#ff2d95"


def mark(picture: Image.Image, other: Image.Image) -> Image.Image:
    """Outline the cells that differ from `other`. `picture.info["cell"]` is a cell's size."""
    cell = picture.info.get("cell")
    if not cell:
        return picture
    differs = (np.asarray(picture.convert("RGB")) != np.asarray(other.convert("RGB"))).any(axis=2)
    marked = picture.copy()
    for top in range(cell, picture.height - cell + 1, cell):
        for left in range(cell, picture.width - cell + 1, cell):
            if differs[top + 2 : top + cell - 1, left + 2 : left + cell - 1].any():
                box = left, top, left + cell, top + cell
                ImageDraw.Draw(marked).rectangle(box, outline=_MARK, width=3)
    return marked
