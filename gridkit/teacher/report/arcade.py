"""Makes a class arcade from the games that were handed in. None of their code runs here."""

import io
import re
import zipfile
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import urlsplit

from gridkit.share import html
from gridkit.teacher.failure import Failure
from gridkit.teacher.report import page
from gridkit.teacher.report.submissions import ClassResults
from gridkit.teacher.report.work import Game

_OLDER = "It was handed in with an older gridkit. Have the learner run the hand-in's cell again."


class Entry(NamedTuple):
    learner: str  # empty if they have no name
    game: Game

    @property
    def refusal(self) -> str:
        """Why it cannot go into an arcade, or an empty text."""
        return "" if self.game.page else self.game.no_page or _OLDER

    @property
    def names_its_maker(self) -> bool:
        game = self.game
        text = " ".join([game.title, game.about, game.code, *html.texts_in(game.page)]).casefold()
        names = re.findall(r"[^\W\d_]{2,}", self.learner.casefold())
        return not set(re.findall(r"[^\W\d_]+", text)).isdisjoint(names)


def entries(found: ClassResults) -> list[Entry]:
    return [
        Entry("" if one.is_nameless else one.name, work.game)
        for one in found.learners
        for work in one.works.values()
        if work.game
    ]


def zipped(chosen: Sequence[Entry], with_names: bool, runtime: str) -> bytes:
    """Return a zip of one folder. `runtime` is the address of Pyodide's folder, ending in /."""
    # In order of name, the games would say whose they are.
    chosen = sorted(chosen, key=lambda one: (one.game.title.casefold(), one.game.at))
    shown = [one if with_names else one._replace(learner="") for one in chosen]
    host = "://".join(urlsplit(runtime)[:2])
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        index = page.template("arcade.html.jinja").render(entries=shown)
        archive.writestr("arcade/index.html", index.encode("utf-8", "replace"))
        for number, one in enumerate(shown, 1):
            try:
                inner = html.page_from(one.game.page, one.game.title, one.game.about, runtime)
            except ValueError:
                raise Failure(f"The game “{one.game.title}” is damaged. Untick it.") from None
            # A game has no file of its own, which someone could open outside its frame.
            outer = page.template("arcade_game.html.jinja").render(one=one, inner=inner, host=host)
            archive.writestr(f"arcade/game-{number}.html", outer.encode("utf-8", "replace"))
    return file.getvalue()
