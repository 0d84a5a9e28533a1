"""Fits `pytest --nbval` to built solutions. pytest loads this. Other notebooks are left alone."""

import os
from collections.abc import Generator
from typing import Any
from unittest import mock

import pytest

from gridkit import language


def _about(item: Any) -> Any:
    notebook = getattr(item.parent, "nb", None)
    return notebook.metadata.get("gridkit", {}) if notebook else {}


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item: Any) -> Generator[None]:
    """Start a notebook's kernel in its language, since nbval sends no cell's marks."""
    if "language" not in _about(item):
        return (yield)
    with mock.patch.dict(os.environ, {language.SETTING: _about(item)["language"]}):
        return (yield)


def pytest_itemcollected(item: Any) -> None:
    """Have nbval compare a solution's text results, and fail on any error."""
    if not _about(item).get("solution"):
        return
    from gridkit.teacher.results import text_results  # too slow to load for every use of pytest

    # Each cell is tagged raises-exception for the sake of Run All, and nbval would excuse it.
    item.options["check_exception"] = False
    item.cell.execution_count = item.cell_num + 1  # nbval compares only cells that have one
    compare = item.compare_outputs
    item.compare_outputs = lambda new, saved: compare(text_results(new), text_results(saved))
    if item.config.pluginmanager.hasplugin("xdist"):  # a notebook's cells share one kernel
        item.add_marker(pytest.mark.xdist_group(item.path.stem))
