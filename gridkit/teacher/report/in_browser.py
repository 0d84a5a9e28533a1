"""The report, as the static site's page asks for it. web/worker.js calls this in Pyodide."""

import json
from collections.abc import Callable
from pathlib import Path

from gridkit.teacher.report import arcade, page, sheet
from gridkit.teacher.report.packed_lessons import PackedLessons
from gridkit.teacher.report.submissions import Submissions


class Desk:
    """Holds the latest report, from which an arcade can be made."""

    def __init__(self, lessons: str) -> None:
        self._lessons = PackedLessons(lessons)
        self._entries: list[arcade.Entry] = []

    def report(self, folder: str, tell: Callable[[float], None]) -> str:
        """Return the page, the sheet and the games as JSON. `tell` hears the share that is read."""
        submissions = Submissions([Path(folder)], self._lessons)
        submissions.read(tell=tell)
        found = submissions.sorted()
        found.refuse_if_empty()
        self._entries = arcade.entries(found)
        games = [
            {
                "title": one.game.title,
                "learner": one.learner,
                "picture": one.game.picture,
                "state": one.game.words,
                "refusal": one.refusal,
                "hasName": one.names_its_maker,
            }
            for one in self._entries
        ]
        return json.dumps(
            {
                "page": page.whole(page.sections(found)),
                "sheet": sheet.content(found).decode(),
                "summary": found.summary,
                "games": games,
            }
        )

    def arcade(self, ticked: list[int], with_names: bool, runtime: str) -> bytes:
        return arcade.zipped([self._entries[index] for index in ticked], with_names, runtime)
