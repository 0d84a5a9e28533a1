"""Turns sprites and Pillow images into files that a browser can show."""

import base64
import io
from functools import lru_cache
from typing import Any

from gridkit.core.image_loader import Sprite
from gridkit.core.png import Bitmap

_PHOTO = 500_000  # pixels


def of_image(image: Any) -> Bitmap:
    """Return a Pillow image as a PNG, or as a JPEG where PNG would bloat the saved notebook."""
    file = io.BytesIO()
    if image.mode == "RGB" and image.getcolors(3000) is None:
        image.save(file, "JPEG", quality=75)
        return Bitmap("jpeg", file.getvalue(), image.size)
    image.save(file, "PNG", compress_level=3)
    return Bitmap("png", file.getvalue(), image.size)


def of_sprite(sprite: Sprite) -> Bitmap:
    """Return a sprite's file, which loses nothing unless it is a photo."""
    if sprite.file:
        return sprite.file
    image = sprite.image
    return of_image(_flat(image) if image.width * image.height > _PHOTO else image)


@lru_cache(maxsize=16)
def for_a_still(sprite: Sprite, longest: int) -> Bitmap:
    """Return a small file of a sprite that is shown at most `longest` pixels long."""
    if sprite.file or sprite.is_pixel_art:
        return of_sprite(sprite)
    image = sprite.image.copy()
    image.thumbnail((longest, longest))
    return of_image(_flat(image))


def _flat(image: Any) -> Any:
    return image.convert("RGB") if image.getchannel("A").getextrema()[0] == 255 else image


def address(bitmap: Bitmap) -> str:
    return f"data:image/{bitmap.kind};base64,{base64.b64encode(bitmap.data).decode()}"
