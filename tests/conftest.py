import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import settings
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config

from gridkit import language

# Hundreds of kernels start, and each would compile gridkit anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
_LEFT_OUT = str(Path(__file__).parents[1] / "rig" / "left_out")
sys.path.insert(0, _LEFT_OUT)
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [_LEFT_OUT, os.environ.get("PYTHONPATH")]))
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--hosts", action="store_true", help="also try other hosts, and slow cases")


def pytest_runtest_setup(item):
    if item.get_closest_marker("slow") and not item.config.getoption("--hosts"):
        pytest.skip("CI has no time for it. Add --hosts.")


def pytest_ignore_collect(collection_path, config):
    return (collection_path.name == "hosts" and not config.getoption("--hosts")) or None


@pytest.fixture(autouse=True)
def no_waiting_in_show(monkeypatch):
    """Outside a notebook, game.show() would open a browser and wait for its page to close."""
    monkeypatch.setattr(
        "gridkit.share.script.play", lambda _: pytest.fail("game.show() would never return here.")
    )


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    """A cell's marks, or the shell that runs the tests, may have chosen another language."""
    monkeypatch.delenv(language.SETTING, raising=False)
    with language.speaking(language.ENGLISH):
        language.use(None)
        yield


@pytest.fixture
def here(tmp_path, monkeypatch):
    """An empty current folder, for a user who has built no lessons."""
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / ".jupyter"))
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def notebook(monkeypatch, tmp_path):
    """notebook(code, "step-move", hints=1) runs a cell in IPython, as JupyterLab would ask it to.

    `shown` is the cell's outputs as they stand at the end, and `redrawn` those of other cells.
    """
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))

    def restart():
        InteractiveShell.clear_instance()
        InteractiveShell.instance(config=Config(HistoryManager=Config(enabled=False)))

    def run(code, cell=None, **marks):
        shell = InteractiveShell.instance()
        request = {"metadata": {"cellId": cell, "gridkit": marks}, "content": {"code": code}}
        shell.kernel = SimpleNamespace(get_parent=lambda: request | {"header": {"msg_id": code}})
        with capture_output() as captured:
            result = shell.run_cell(code, store_history=True)
        shown, redrawn = [], {}
        for output in captured.outputs:
            name = (output.transient or {}).get("display_id")
            if not output.update:
                shown.append((name, output.data))
            elif name in dict(shown):
                shown = [(key, output.data if key == name else data) for key, data in shown]
            else:
                redrawn[name] = output.data
        return SimpleNamespace(
            result=result,
            shown=[data for _, data in shown],
            redrawn=[*redrawn.values()],
            printed=captured.stdout,
        )

    restart()
    run.restart = restart
    yield run
    InteractiveShell.clear_instance()
