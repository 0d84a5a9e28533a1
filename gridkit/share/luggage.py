"""The pictures and sounds that go into a shared page."""

import base64
import contextlib
from pathlib import Path
from typing import Any

from gridkit.core import image_loader, sounds
from gridkit.core.image_loader import Sprite


class Luggage:
    def __init__(self) -> None:
        self.pictures: dict[str, Sprite] = {}
        self.sounds: dict[str, Path] = {}

    def add_picture(self, image: Any, stem: str) -> str:
        """A picture that was made in code travels as if it were a file."""
        sprite = image_loader.load(image)
        name = next((n for n, known in self.pictures.items() if known == sprite), f"{stem}.png")
        while self.pictures.setdefault(name, sprite) != sprite:
            name = f"_{name}"
        return name

    def add_file(self, text: str) -> str:
        """If `text` names a picture or a sound, pack it. Gives the name that it has in the page."""
        if not 0 < len(text) < 250 or "\n" in text or "\0" in text:
            return text
        path = Path(text)
        name = path.name if path.is_absolute() else text  # no word of the learner's folders
        with contextlib.suppress(OSError, ValueError):
            if path.suffix.lower() in sounds.KINDS and path.is_file():
                self.sounds[name] = path.absolute()
                return name
            if not path.suffix or path.suffix.lower() in (*image_loader.KINDS, ".webp", ".bmp"):
                self.pictures[name] = image_loader.load(text)
                return name
        return text

    def as_data(self) -> dict[str, Any]:
        pictures = {}
        for name, sprite in self.pictures.items():
            from gridkit.paint import markup  # which needs Pillow

            kind, data = markup.encode_sprite(sprite.image)
            address = f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
            pictures[name] = {"key": sprite.key, "size": sprite.size, "address": address}
        files = {n: base64.b64encode(path.read_bytes()).decode() for n, path in self.sounds.items()}
        return {"pictures": pictures, "sounds": files}
