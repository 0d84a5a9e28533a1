import struct
import zlib
from unittest.mock import MagicMock

import numpy as np

Transform = Resampling = MagicMock()


class Image:
    mode = "RGBA"

    def __init__(self, pixels):
        self._pixels = np.full((*pixels.shape[:2], 4), 255, np.uint8)
        self._pixels[..., : pixels.shape[2]] = pixels
        self.size = self.width, self.height = pixels.shape[1::-1]

    def _unchanged(self, *_args, **_options):
        return self

    convert = thumbnail = transform = paste = reduce = _unchanged

    def tobytes(self):
        return self._pixels.tobytes()

    def save(self, file, *_args, **_options):
        rows = b"".join(b"\0" + row.tobytes() for row in self._pixels)
        file.write(b"\x89PNG\r\n\x1a\n")
        for chunk in [
            b"IHDR" + struct.pack(">IIBBBBB", *self.size, 8, 6, 0, 0, 0),
            b"IDAT" + zlib.compress(rows),
            b"IEND",
        ]:
            file.write(struct.pack(">I", len(chunk) - 4) + chunk)
            file.write(struct.pack(">I", zlib.crc32(chunk)))


fromarray = Image


def new(_mode, size, _color=None):
    return Image(np.full((size[1], size[0], 3), 128))
