"""An update on a static site, where the page holds the notebooks. The workbench calls this."""

from pathlib import Path

from IPython.display import display

from gridkit.course import catalog
from gridkit.teacher.copies import editions, origin, saved
from gridkit.teacher.copies.carry import Carried

MIME = "application/vnd.gridkit.carried+json"


def carry(copy: str, current: str) -> None:
    try:
        old, new = (saved.parse(text.encode("utf-8", "replace")) for text in (copy, current))
        answer = {"notebook": _carried(old, new).decode()}
    except saved.Unfit as why:
        answer = {"refusal": str(why)}
    display({MIME: answer}, raw=True)


def _carried(copy: saved.Saved, current: saved.Saved) -> bytes:
    edition = origin.edition_of(copy, editions.Known(Path()).editions[copy.key])
    if not edition and copy.format < 2:
        raise saved.Unfit("Nothing records how it was handed out. It still works.")
    edition = edition or origin.from_marks(copy, editions.edition(current))
    return Carried(copy, edition, current, catalog.find(copy.lesson, [Path()])).content
