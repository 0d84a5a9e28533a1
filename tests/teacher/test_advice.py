"""A command that gridkit prints works as it stands, whether or not the environment is active."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from gridkit.teacher import failure, terminal


@pytest.mark.parametrize("is_active", [True, False])
def test_a_printed_command_runs_in_the_same_terminal(here, monkeypatch, is_active):
    ours = [str(Path(sys.executable).parent)] * is_active
    monkeypatch.setenv("PATH", os.pathsep.join([*ours, os.defpath]))
    line = terminal.gridkit("update", here / "Zoë's $work & play")
    assert line.startswith("gridkit ") == is_active
    done = subprocess.run(line, shell=True, capture_output=True, text=True)
    assert f"There is no folder {here}{os.sep}Zoë's $work & play." in done.stderr


def test_on_windows_words_get_double_quotes_and_a_long_path_is_explained(monkeypatch):
    monkeypatch.setattr(terminal, "_is_ours", lambda _: True)
    monkeypatch.setattr(sys, "platform", "win32")
    assert (
        terminal.gridkit("update", r"C:\A B", r"lessons\a") == r'gridkit update "C:\A B" lessons\a'
    )
    assert terminal.python("-m", "pip", "install", "a>=1") == 'python -m pip install "a>=1"'
    assert "too long" in failure.reason(OSError(2, "Not found", "a" * 260))
