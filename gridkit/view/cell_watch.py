"""A cell may mend a helper, or change the world, without touching a hook. Then the game goes on."""

import re
from collections.abc import Callable
from typing import Any

from gridkit.core.errors import Explanation
from gridkit.core.notebook import shell
from gridkit.view.seating import Seating

_DEFINES = re.compile(r"^\s*(def |class |import |from |[\w.,\[\] ]+=[^=])", re.MULTILINE)


def watch_cells(seating: Seating, refresh: Callable[[], None]) -> None:
    problem_before: Explanation | None = None

    def before(_info: Any) -> None:
        nonlocal problem_before
        problem_before = seating.run.problem if seating.slot else None

    def after(result: Any) -> None:
        if not seating.slot or result is None:
            return
        mended = result.success and _DEFINES.search(result.info.raw_cell or "")
        if mended and seating.run.problem is problem_before:
            seating.run.problem = None
        seating.run.stale = True
        refresh()

    if ipython := shell():
        ipython.events.register("pre_run_cell", before)
        ipython.events.register("post_run_cell", after)
