"""Fits `pytest --nbval` to built solutions. pytest loads this. Other notebooks are left alone."""

from typing import Any

import pytest


def pytest_itemcollected(item: Any) -> None:
    """Have nbval compare a solution's text results, and fail on any error."""
    notebook = getattr(item.parent, "nb", None)
    if not (notebook and notebook.metadata.get("gridkit", {}).get("solution")):
        return
    from gridkit.teacher.results import text_results  # too slow to load for every use of pytest

    # Each cell is tagged raises-exception for the sake of Run All, and nbval would excuse it.
    item.options["check_exception"] = False
    item.cell.execution_count = item.cell_num + 1  # nbval compares only cells that have one
    compare = item.compare_outputs
    item.compare_outputs = lambda new, saved: compare(text_results(new), text_results(saved))
    if item.config.pluginmanager.hasplugin("xdist"):  # a notebook's cells share one kernel
        item.add_marker(pytest.mark.xdist_group(item.path.stem))
