import struct
import zlib
from pathlib import Path
from unittest.mock import MagicMock

import numpy as np

Dither = Transform = Resampling = MagicMock()
DecompressionBombError = OSError


def rgba(color):
    if isinstance(color, str):
        from PIL import ImageColor

        color = ImageColor.getrgb(color)
    return (*color, 255)[:4]


class Image:
    def __init__(self, pixels):
        self.pixels, self.info = np.array(pixels, np.uint8), {}
        self.size = self.width, self.height = pixels.shape[1::-1]
        self.mode = "RGBA"[: pixels.shape[2]]

    def __array__(self, *_args, **_options):
        return self.pixels

    def _unchanged(self, *_args, **_options):
        return self

    __enter__ = thumbnail = draft = _unchanged

    def __exit__(self, *_):
        pass

    def copy(self):
        return Image(self.pixels)

    def convert(self, mode):
        solid = np.full((self.height, self.width, 1), 255)
        return Image(np.dstack([self.pixels, solid])[..., : len(mode)])

    def reduce(self, times):
        return Image(self.pixels[::times, ::times])

    def getbands(self):
        return tuple(self.mode)

    def getcolors(self, _most):
        return []  # so that it is saved as a PNG

    def getpixel(self, place):
        return tuple(self.pixels[place[1], place[0]].tolist())

    def transform(self, size, _kind, back, _way):
        y, x = np.mgrid[: size[1], : size[0]] + 0.5
        x, y = (np.floor(a * x + b * y + c).astype(int) for a, b, c in (back[:3], back[3:]))
        inside = (x >= 0) & (x < self.width) & (y >= 0) & (y < self.height)
        return Image(self.pixels[y * inside, x * inside] * inside[..., None])

    def paste(self, other, place, _mask=None):
        if not isinstance(other, Image):  # a color, and a box to fill
            other = new("RGB", (place[2] - place[0], place[3] - place[1]), other)
        under = self.pixels[place[1] :, place[0] :][: other.height, : other.width, :3]
        over = other.convert("RGBA").pixels[: under.shape[0], : under.shape[1]]
        share = over[..., 3:] / 255
        under[:] = np.round(over[..., :3] * share + under * (1 - share))

    def tobytes(self):
        return self.pixels.tobytes()

    def save(self, file, *_args, **_options):
        rows = b"".join(b"\0" + row.tobytes() for row in self.convert("RGBA").pixels)
        file.write(b"\x89PNG\r\n\x1a\n")
        for chunk in [
            b"IHDR" + struct.pack(">IIBBBBB", *self.size, 8, 6, 0, 0, 0),
            b"IDAT" + zlib.compress(rows),
            b"IEND",
        ]:
            file.write(struct.pack(">I", len(chunk) - 4) + chunk)
            file.write(struct.pack(">I", zlib.crc32(chunk)))


fromarray = Image


def new(mode, size, color=(0, 0, 0, 0)):
    return Image(np.full((size[1], size[0], len(mode)), rgba(color)[: len(mode)], np.uint8))


def open(path):
    png = Path(path).read_bytes()
    return new("RGB", struct.unpack(">II", png[16:24]), zlib.crc32(png).to_bytes(4)[:3])
