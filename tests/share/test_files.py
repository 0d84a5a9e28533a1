"""A page holds the game's own files, and never one of the decoys beside them."""

import re
import wave
from pathlib import Path

import pytest
from PIL import Image

from rig.shared_pages import own_files, status_after

DECOYS = "me.jpg", "passport.png", "IMG_2041.png", "walk77.jpg", "art/family.png", "diary.txt"
OWN = "boss.png", "art/boss.png", "walk1.png", "walk2.png", "cave.webp", "cave.jfif", "cave.avif"
LATE = """
game.on_tick(lambda world: None)
@game.on_draw
def draw(world, screen):
    screen.status("me")
    if world.ticks > 3000:
        {}
        screen.status("late")
"""


@pytest.fixture(autouse=True)
def folder(here):
    for name in (*DECOYS, *OWN, "level.txt", "a/pop.wav", "b/pop.wav"):
        (path := Path(name)).parent.mkdir(exist_ok=True)
        if path.suffix == ".txt":
            path.write_text("#.#")
        elif path.suffix == ".wav":
            with wave.open(name, "wb") as sound:
                sound.setparams((1, 1, 8000, 0, "NONE", ""))
        else:
            Image.new("RGB", (4, 4), "red").save(path)


@pytest.mark.parametrize(
    ("cell", "line", "expected"),
    [
        ("", "screen.image('boss')", "boss.png"),
        ("", "screen.image('ship')", ""),
        ("K = 'boss'", "screen.image(K + '.png')", "boss.png"),
        ("K = 'boss'", "screen.image('%s.png' % K)", "boss.png"),
        ("K = 'boss'", "screen.image('{0}/{k}.png'.format('art', k=K))", "art/boss.png"),
        ("import os", "screen.image(os.path.join('art', 'boss.png'))", "art/boss.png"),
        ("from pathlib import Path", "screen.image(Path('art') / 'boss.png')", "art/boss.png"),
        ("", r"screen.image('art\\boss.png')", "art/boss.png"),
        ("", "screen.image(f'walk{world.ticks % 2 + 1}.png')", "walk1.png walk2.png"),
        ("P = {'me': 'boss'}", "screen.image(P['me'])", "boss.png"),
        ("P = [('me', 'boss')]", "[screen.image(p) for _, p in P]", "boss.png"),
        ("P = {'me': 'boss'}", "[screen.image(p) for _, p in P.items()]", "boss.png"),
        ("def put(s, who, p): s.image(f'{p}.png')", "put(screen, 'me', 'boss')", "boss.png"),
        (
            "class Bat:\n    def __init__(self, name, look): self.name, self.look = name, look",
            "screen.image(Bat('me', 'boss').look)",
            "boss.png",
        ),
        (
            "",
            "[screen.image('cave.' + e) for e in ('webp', 'jfif', 'avif')]",
            "cave.webp cave.jfif cave.avif",
        ),
        ("from pathlib import Path", "Path('level.txt').read_text()", "level.txt"),
        ("with open('level.txt') as f:\n    L = f.read()", "L[2]", "level.txt"),
        (
            "game.on_key(lambda w, key: key == 'z' and [w.sound(d + '/pop.wav') for d in 'ab'])",
            "pass",
            "a/pop.wav b/pop.wav",
        ),
        (
            "from PIL import Image\nP = {'a': Image.open('boss.png').resize((2, 2))}",
            "screen.image(P['a'])",
            "made_by_the_code/P_1.png",
        ),
    ],
)
def test_a_file_that_is_first_used_late_travels_and_no_other(share, cell, line, expected):
    program = share(cell, LATE.format(line))
    assert not program.startswith("Refused"), program
    assert own_files("mine.html") == set(expected.split())
    assert all(name in share.printed for name in expected.split())
    assert status_after("mine.html", 3001) == "late"


@pytest.mark.parametrize(
    ("cell", "line", "expected"),
    [
        ("K = 'boss,x'.split(',')\nB = 'boss'", "screen.image(K[0] + '.png'), B", {"boss.png"}),
        ("", "screen.image(f'IMG_{world.ticks * 0 + 2041}.png')", {"IMG_2041.png"}),
    ],
)
def test_a_doubt_is_refused_with_a_line_that_works(share, cell, line, expected):
    refusal = share(cell, LATE.format(line))
    assert f":\n    {line}\n" in refusal
    assert not share(line=re.search(r"game\.share\(.*", refusal)[0]).startswith("Refused")
    assert own_files("mine.html") == expected and status_after("mine.html", 3001) == "late"


def test_what_the_game_finds_in_a_folder_goes_only_if_it_is_chosen(share):
    draw = "game.on_draw(lambda w, s: [s.image(p) for p in ALL] and s.status(len(ALL)))"
    assert "cannot tell" in share("import glob\nALL = glob.glob('art/*.png')", draw)
    share(line="game.share('mine.html', files=['art/boss.png'])")
    assert own_files("mine.html") == {"art/boss.png"} and status_after("mine.html", 0) == "1"


def test_it_says_where_the_page_is_and_what_is_in_it(share, here):
    line = "game.share('mine.html', files='level.txt', about='Dodge <b>it</b>')"
    share(LATE.format("screen.image('boss')"), line=line)
    for words in (str(here / "mine.html"), " kB", "Mine", "Dodge <b>", "boss.png", "level.txt"):
        assert words in share.printed
    assert "Dodge &lt;b&gt;" in Path("mine.html").read_text("utf-8")
    assert 'no file "levl.txt"' in share(line="game.share('mine.html', files=['levl.txt'])")


@pytest.mark.parametrize(
    ("line", "is_shared"),
    [
        ("open('diary.txt', 'w').write('x')", True),
        ("Path('art/new.txt').write_text('x')", True),
        ("Path('diary.txt').unlink(missing_ok=True)", True),
        ("Path(HERE, 'diary.txt').write_text('x')", False),
        ("Path(HERE, 'diary.txt').unlink()", False),
    ],
)
def test_the_trial_changes_no_real_file(share, here, line, is_shared):
    before = {path: path.read_bytes() for path in here.rglob("*.txt")}
    cell = f"from pathlib import Path\nHERE = {str(here)!r}\ngame.on_tick(lambda world: {line})"
    program = share(cell, "game.on_draw(lambda world, screen: None)")
    assert program.startswith("Refused") != is_shared, program
    assert {path: path.read_bytes() for path in here.rglob("*.txt")} == before
    assert not is_shared or (
        status_after("mine.html", 2) == "" and "diary.txt" not in own_files("mine.html")
    )


def test_a_whole_path_is_refused(share, here):
    refusal = share(LATE.format(f"screen.image({str(here / 'boss.png')!r})"))
    assert "beside the notebook" in refusal
