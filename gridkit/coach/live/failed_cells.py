"""Explains an error below its traceback, in a cell that has no step's card to do so."""

import ast
from typing import Any

from gridkit.core.errors import explain, explain_syntax
from gridkit.core.notebook import shell
from gridkit.language import tr
from gridkit.paint import markup


def watch() -> None:
    """Explain each cell's error from now on, after all that already watches cells."""
    if ipython := shell():
        if _after in ipython.events.callbacks["post_run_cell"]:
            ipython.events.unregister("post_run_cell", _after)
        ipython.events.register("post_run_cell", _after)


def leave_out(result: Any) -> None:
    """Note that a card has explained the error of this run of a cell."""
    result.gridkit_explained = True


def _after(result: Any) -> None:
    error = result and (result.error_before_exec or result.error_in_exec)
    is_explained = hasattr(result, "gridkit_explained") or hasattr(error, "_render_traceback_")
    if is_explained or not isinstance(error, Exception):  # an Interrupt is no Exception
        return
    from gridkit.coach.live import cards  # it loads the whole coach, which a first game can spare

    cell, unchanged = result.info.raw_cell or "", ""
    if isinstance(result.error_before_exec, SyntaxError):
        title = tr("Python could not read this cell.")
        problem = explain_syntax(result.error_before_exec, cell)
        try:  # a misplaced `return` parses, and is found only once the lines above it have run
            ast.parse(shell().transform_cell(cell))
        except SyntaxError:
            unchanged = tr("None of it has run, so your game and its messages have not changed.")
    else:
        title, problem = tr("An error stopped this cell."), explain(error)
    if problem.places or problem.advice:
        html = markup.card("bad", title, markup.details(problem) + markup.words(unchanged))
        cards.show(cards.Card(html, f"{title}\n{problem}\n{unchanged}".strip()))
