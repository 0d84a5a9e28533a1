import numpy as np
from PIL.Image import rgba


class Draw:
    def __init__(self, image, _mode=None):
        self._pixels = image.pixels

    def rectangle(self, box, fill=None, outline=None, width=1):
        self._shape(box, fill, outline, width, lambda x, y: np.maximum(abs(x), abs(y)))

    def ellipse(self, box, fill=None, outline=None, width=1):
        self._shape(box, fill, outline, width, np.hypot)

    def _shape(self, box, fill, outline, width, reach):
        left, top, right, bottom = (round(side) for side in np.ravel(box))
        x0, y0 = max(left, 0), max(top, 0)
        under = self._pixels[y0 : max(bottom + 1, 0), x0 : max(right + 1, 0), :3]
        y, x = np.ogrid[y0 : y0 + under.shape[0], x0 : x0 + under.shape[1]]

        def within(margin):
            wide, high = (right - left + 1) / 2 - margin, (bottom - top + 1) / 2 - margin
            across, down = x - (left + right) / 2, y - (top + bottom) / 2
            return reach(across / max(wide, 1e-9), down / max(high, 1e-9)) <= 1

        for color, where in [(fill, within(0)), (outline, within(0) & ~within(width))]:
            if color is not None:
                *paint, alpha = rgba(color)
                under[where] = (np.array(paint) * alpha + under[where] * (255.0 - alpha)) / 255

    def __getattr__(self, _name):
        return lambda *_args, **_options: None
