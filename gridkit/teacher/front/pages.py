"""Writes the front page, its games and the teacher's pages into a site that JupyterLite built."""

import contextlib
import functools
import io
import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import jinja2

from gridkit import games, language
from gridkit.core.engine import engine_of
from gridkit.course import catalog
from gridkit.game import Game
from gridkit.language import ENGLISH, tr
from gridkit.notebooks import reader
from gridkit.teacher import extensions, site_lessons
from gridkit.teacher.failure import Failure
from gridkit.teacher.front import papers

SCRIPTS = "extensions/gridkit-workbench/front"
# Each game to play, and the lesson whose cover shows it.
GAMES: dict[str, tuple[Callable[[], Game], str]] = {
    "snake": (games.snake, "snake"),
    "minesweeper": (games.minesweeper, "minesweeper"),
    "tetris": (games.tetris, "tetris_arcade"),
    "gomoku": (functools.partial(games.gomoku, "smart"), "gomoku"),
    "2048": (games.twenty48, "your_game"),
}
_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
)


@dataclass
class Card:
    path: str
    title: str
    picture: str
    teaches: str = ""
    is_untranslated: bool = False


def write_front(site: Path, first: str, has_pyodide: bool) -> None:
    """Write a front page for each language, such as es.html.

    index.html is that of the `first` language, but leads a visitor on to the one that they chose.
    """
    known = extensions.languages()
    languages = {code: known[code] for code in language.available()}
    for code in languages:
        with language.speaking(code):
            texts = [site / site_lessons.FOLDER / one for one in (code, ENGLISH)]
            cards = {
                "lessons": lessons(site / "files", *texts),
                "games": _write_games(site, has_pyodide),
            }
            for name in [code, "index"] if code == first else [code]:
                page = {"language": code, "languages": languages, "is_chosen": name == code}
                _write(site / f"{name}.html", "index", root="", **page, **cards)
    locales = {code: about["lab"] for code, about in languages.items()}
    _ask_who_first(site / "lab" / "index.html", first, locales)


def write_teachers(site: Path, zip_name: str = "") -> None:
    """Write the teacher's page and its papers. It links to the site's zip, if that is named."""
    folder, every = site / "teachers", papers.every()
    _write(folder / "index.html", "teachers", root="../", papers=every, zip=zip_name)
    for paper in every:
        _write(folder / paper.path, "paper", root="../", title=paper.title, text=paper.html)


def lessons(folder: Path, *texts: Path) -> list[Card]:
    """Return a card for each lesson, with the title and picture of its first cell.

    The notebook is read from the first of the folders `texts` that has it, or else from `folder`.
    """
    cards = []
    for path in sorted(folder.glob("*.ipynb")):
        versions = (one / path.name for one in texts)
        try:
            notebook = reader.read(next(filter(Path.exists, versions), path))
        except reader.Unfit:
            continue
        text = "".join(notebook.cells[0]["source"]) if notebook.cells else ""
        title = re.search(r"^#+ (.+)", text, re.M)
        pictures = [n for n in re.findall(r"!\[.*?\]\((.+?)\)", text) if (folder / n).is_file()]
        name = catalog.BY_STEM.get(path.stem)
        teaches = catalog.find(name).teaches.replace("`", "") if name else ""
        heading, picture = title[1] if title else path.stem, "".join(pictures[:1])
        # A teacher's own lesson is untranslated too, but may be written in any language.
        is_untranslated = "language" in notebook.about and "untranslated" in notebook.about
        cards.append(Card(path.name, heading, picture, teaches, is_untranslated))
    return cards


def _write_games(site: Path, has_pyodide: bool) -> list[Card]:
    (site / "play").mkdir(exist_ok=True)
    ending = ".html" if language.current() == ENGLISH else f".{language.current()}.html"
    cards = []
    for name, (make, lesson) in GAMES.items():
        game, path = make(), f"play/{name}{ending}"
        with contextlib.redirect_stdout(io.StringIO()):  # its advice is for a learner
            game.share(site / path, runtime="../static/pyodide/" if has_pyodide else None)
        title = engine_of(game).settings.title or name
        cards.append(Card(path, title, f"pictures/{lesson}_cover.png"))
    return cards


def _ask_who_first(lab: Path, first: str, locales: dict[str, str]) -> None:
    """Make JupyterLite wait for enter.js, which gives it the learner's own store and language."""
    enter = f"enter({json.dumps(first)}, {json.dumps(locales)})"
    wait = f"await (await import('../{SCRIPTS}/enter.js')).{enter};\n"
    start = r"(?=await import\(\s*'\.\./config-utils\.js)"
    page, count = re.subn(start, wait, lab.read_text("utf-8"))
    if count != 1:
        raise Failure("This version of JupyterLite starts in a way that gridkit does not know.")
    lab.write_text(page, "utf-8")


def _write(path: Path, template: str, **values: object) -> None:
    path.parent.mkdir(exist_ok=True)
    values = {"scripts": SCRIPTS, "tr": tr, "language": ENGLISH} | values
    page = _TEMPLATES.get_template(f"{template}.html.jinja").render(values)
    path.write_text(page, "utf-8")
