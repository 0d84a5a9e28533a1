"""The README's Windows command, with Windows' Python 3.11 under Wine and Linux's Chromium."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from rig import plays
from rig.environments import ROOT, run
from rig.lab import Lab
from rig.server import Server

# Later versions of these call functions that Wine 8 lacks.
PINS = "numpy==1.26.4\nrpds-py==0.18.0\npywinpty==2.0.13\n"


def download_wheels(folder):
    """Fetch what pip would on Windows, so that Wine needs no network."""
    folder.mkdir()
    (folder / "pins.in").write_text(f"{PINS}hatchling\neditables\n")
    run(sys.executable, "-m", "pip", "install", "-t", folder / "tools", "uv")
    run(
        *(folder / "tools/bin/uv", "pip", "compile", ROOT / "pyproject.toml", folder / "pins.in"),
        *("--python-platform", "windows", "--python-version", "3.11", "-o", folder / "all.txt"),
    )
    run(
        *(sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary", ":all:"),
        *("--platform", "win_amd64", "--python-version", "3.11"),
        *("-r", folder / "all.txt", "--dest", folder),
    )


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    """Gives a clone in which the README's command has run up to its last part, and that part."""
    if not all(map(shutil.which, ("wine", "micromamba"))):
        pytest.skip("This needs micromamba, and Wine. On Debian: apt-get install wine wine64")
    folder = tmp_path_factory.mktemp("wine")
    python, clone = folder / "python", folder / "Zoë" / "my games"
    conda = "-c", "conda-forge", "--platform", "win-64", "python=3.11"
    run("micromamba", "create", "-y", "-p", python, *conda)
    download_wheels(folder / "wheels")
    shutil.copytree(ROOT, clone, ignore=shutil.ignore_patterns(".*", "node_modules", "__pycache__"))
    env = {
        "LC_ALL": "C.UTF-8",
        "PYTHONPATH": "",
        "WINEPREFIX": str(folder / "prefix"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=",
        "WINEPATH": f"Z:{clone}/.venv/Scripts;Z:{python};Z:{python}/Library/bin".replace("/", "\\"),
        "PIP_NO_INDEX": "1",
        "PIP_NO_COMPILE": "0",  # which, to pip, means not to compile
        "PIP_FIND_LINKS": f"Z:{folder}/wheels",
    }
    line = re.search(r"^py -m venv .*", (ROOT / "README.md").read_text("utf-8"), re.M)[0]
    # conda's Python has no `py`. Wine's cmd did not run `activate`, so WINEPATH does its job.
    venv, _, install, start = line.replace("py ", "python ", 1).split(" && ")
    (clone / "first.bat").write_text(f"{venv}\n{install}\n")
    (clone / "go.bat").write_text(f"{start} %*\n")
    try:
        run("wine", "cmd", "/c", "first.bat", cwd=clone, env=os.environ | env, input="")
        yield clone, env
    finally:
        subprocess.run(["wineserver", "-k"], env=os.environ | env)  # only this prefix's


def test_the_readmes_command_leads_to_a_played_game(windows, request):
    clone, env = windows
    # Under Wine, Python can write to a pipe but not to a Linux file.
    command = ["sh", "-c", 'true | wine cmd /c go.bat "$@" 2>&1 | cat', "sh"]
    with (
        Server(clone, command, env=env, patience=180) as server,
        request.getfixturevalue("browser").new_page() as page,
    ):
        lab = Lab(page, server, "00_welcome.ipynb")
        assert lab.ask("__import__('sys').platform") == "win32"
        assert "Zoë" in lab.ask("__import__('gridkit').__file__")
        plays.first_lesson_step(lab)
        lab.run(cell := plays.own_cell(lab), "from gridkit import games\ngames.snake().show()")
        lab.show(cell)
        plays.snake(lab)
