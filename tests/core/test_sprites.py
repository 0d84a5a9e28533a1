"""The bundled sprites are what their letter maps say, and go by their plain names."""

import pytest
from PIL import Image

from gridkit import Game
from gridkit.core.image_loader import BUNDLED
from gridkit.games.presentation.stars import SKY
from scripts.draw_sprites import night_sky, sprites

DRAWN = dict(sprites())


def test_the_files_are_current():
    files = {path.stem: Image.open(path).tobytes() for path in BUNDLED.iterdir()}
    wanted = {name: sprite.tobytes() for name, sprite in DRAWN.items()}
    files[SKY.stem], wanted[SKY.stem] = Image.open(SKY).tobytes(), night_sky().tobytes()
    assert files == wanted, "Run: python -m scripts.draw_sprites"


@pytest.mark.parametrize("name", DRAWN)
def test_a_sprite_is_drawn_by_its_name_and_stays_crisp(name, here):
    game = Game(1, 1, cell=48)
    game.on_draw(lambda world, screen: screen.image(name, 0, 0, 1, 1))
    large = DRAWN[name].resize((48, 48), Image.Resampling.NEAREST)
    expected = game.picture().convert("RGB")
    expected.paste(large, mask=large)
    assert game.picture().convert("RGB") == expected
