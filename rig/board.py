"""The live game in a page, a notebook's or its own, seen through its pixels."""

import base64
import io
import time

import numpy as np
from PIL import Image, ImageColor


def is_color(pixels, color, tolerance=12):
    return np.abs(pixels.astype(int) - ImageColor.getrgb(color)).max(axis=-1) <= tolerance


class Board:
    def __init__(self, page):
        self.page = page
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.set_default_timeout(30_000)
        self.stage = page.locator(".gk-stage")
        self.canvas = page.locator(".gk-board canvas")
        self.status = page.locator(".gk-status")
        self.notes = page.locator(".gk-notes")

    def button(self, label):
        return self.stage.get_by_role("button", name=label, exact=True)

    def wait_for_mode(self, mode):
        self.page.locator(f'.gk-stage[data-mode="{mode}"]').wait_for()

    def pixels(self, canvas=None):
        """What the live canvas shows, as [y, x, RGB]."""
        url = (canvas or self.canvas).evaluate("canvas => canvas.toDataURL()")
        return np.asarray(
            Image.open(io.BytesIO(base64.b64decode(url.split(",")[1]))).convert("RGB")
        )

    def cells(self, color, columns):
        """The cells whose middle pixel has this color, on a canvas `columns` cells wide."""
        pixels = self.pixels()
        size = pixels.shape[1] // columns
        middles = pixels[size // 2 :: size, size // 2 :: size]
        return [(x, y) for y, x in np.argwhere(is_color(middles, color)).tolist()]

    def point(self, x, y, columns):
        """Where on the page the middle of a cell is."""
        box = self.canvas.bounding_box()
        size = box["width"] / columns
        return box["x"] + (x + 0.5) * size, box["y"] + (y + 0.5) * size

    def click(self, x, y, columns, button="left"):
        self.page.mouse.click(*self.point(x, y, columns), button=button)

    def until(self, condition, seconds=20):
        deadline = time.monotonic() + seconds
        while not (result := condition()):
            assert time.monotonic() < deadline, "It never happened."
            self.page.wait_for_timeout(20)
        return result
