import sys
import textwrap
from pathlib import Path

import pytest

from rig.shared_pages import data_of


@pytest.fixture
def share(notebook, here, monkeypatch):
    """Run cells, share their game, and give its program, or the refusal."""
    monkeypatch.syspath_prepend(here)
    notebook("from gridkit import *\ngame = Game(8, 6, title='Mine')")

    def share(*cells, line="game.share('mine.html')"):
        for cell in cells:
            notebook(textwrap.dedent(cell))
        Path("mine.html").unlink(missing_ok=True)
        ran = notebook(line)
        error, share.printed = ran.result.error_in_exec, ran.printed
        assert Path("mine.html").exists() != bool(error)
        return f"Refused: {error}" if error else data_of("mine.html")["code"][0][1]

    yield share
    sys.modules.pop("helper", None)
