"""Redraws the active game after each cell, and clears its error if the cell may have mended it."""

import re
from collections.abc import Callable
from typing import Any

from gridkit.core.errors import Explanation
from gridkit.core.notebook import shell
from gridkit.view.active_game import ActiveGame

_DEFINES = re.compile(r"^\s*(def |class |import |from |[\w.,\[\] ]+=[^=])", re.MULTILINE)


def watch_cells(active: ActiveGame, refresh: Callable[[], None]) -> None:
    problem_before: Explanation | None = None

    def before(_info: Any) -> None:
        nonlocal problem_before
        problem_before = active.run.problem if active.slot else None

    def after(result: Any) -> None:
        if not active.slot or result is None:
            return
        mended = result.success and _DEFINES.search(result.info.raw_cell or "")
        if mended and active.run.problem is problem_before:
            active.run.problem = None
        active.run.stale = True
        refresh()

    if ipython := shell():
        ipython.events.register("pre_run_cell", before)
        ipython.events.register("post_run_cell", after)
