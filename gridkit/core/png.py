"""Reads and writes PNG files as far as a browser needs, which takes no picture library."""

import struct
import zlib
from typing import Any, NamedTuple

_START = b"\x89PNG\r\n\x1a\n"
_NEEDED = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")
_UNUSUAL = (b"acTL", b"eXIf")  # it moves, or may have to be turned


class Bitmap(NamedTuple):
    """A picture file that any browser can show."""

    kind: str  # "png" or "jpeg"
    data: bytes
    size: tuple[int, int]


def read(data: bytes) -> Bitmap | None:
    """Return a plain, undamaged PNG without its notes, such as its author. Else return None."""
    if not data.startswith(_START):
        return None
    parts: list[tuple[bytes, bytes]] = []
    at = len(_START)
    while not parts or parts[-1][0] != b"IEND":
        length, name = int.from_bytes(data[at : at + 4]), data[at + 4 : at + 8]
        body = data[at + 8 : at + 8 + length]
        if name in _UNUSUAL or data[at : at + 12 + length] != _chunk(name, body):
            return None
        parts.append((name, body))
        at += 12 + length
    if parts[0][0] != b"IHDR" or len(parts[0][1]) != 13 or b"IDAT" not in dict(parts):
        return None
    width, height = struct.unpack_from(">II", parts[0][1])
    kept = b"".join(_chunk(name, body) for name, body in parts if name in _NEEDED)
    return Bitmap("png", _START + kept, (width, height)) if width and height else None


def write(pixels: Any) -> Bitmap:
    """Return the PNG of an array of bytes, with rows of (red, green, blue) and perhaps opacity."""
    height, width, channels = pixels.shape
    header = struct.pack(">II5B", width, height, 8, 6 if channels == 4 else 2, 0, 0, 0)
    rows = zlib.compress(b"".join(b"\0" + row.tobytes() for row in pixels))
    chunks = _chunk(b"IHDR", header) + _chunk(b"IDAT", rows) + _chunk(b"IEND", b"")
    return Bitmap("png", _START + chunks, (width, height))


def _chunk(name: bytes, body: bytes) -> bytes:
    return len(body).to_bytes(4) + name + body + zlib.crc32(name + body).to_bytes(4)
