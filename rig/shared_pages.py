"""Looks into a shared page, and plays its game, with no browser."""

import base64
import io
import json
import re
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

_PLAY = """
import json, sys
from gridkit.share.page import SharedPage
data, ticks = json.load(sys.stdin)
engine = SharedPage(json.dumps(data), "", lambda *_: None).live().engine
for _ in range(ticks):
    engine.step()
    engine.frame()
assert not {"PIL", "ipywidgets", "IPython"} & sys.modules.keys()
print(json.dumps(engine.frame().status))
"""


def data_of(path):
    text = Path(path).read_text("utf-8")
    return json.loads(re.search(r'<script id="data" [^>]*>(.*?)</script>', text)[1])


def own_files(path):
    """The names of the learner's files that the page holds."""
    names = _archive(data_of(path)).namelist()
    inside = {name.removeprefix("game/1/2/3/") for name in names if name.startswith("game/")}
    return inside | {name for name in data_of(path)["pictures"] if not name.startswith("gridkit/")}


def catalogs(path):
    """The names of the files of translations that the page holds."""
    return [name for name in _archive(data_of(path)).namelist() if "/locale/" in name]


def status_after(path, ticks):
    """Play the page's game in a Python that has only the page's files, and give its status."""
    data = data_of(path)
    with tempfile.TemporaryDirectory() as folder:
        _archive(data).extractall(folder)
        done = subprocess.run(
            [sys.executable, "-c", _PLAY],
            input=json.dumps([data, ticks]),
            cwd=folder,
            capture_output=True,
            text=True,
        )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])


def _archive(data):
    return zipfile.ZipFile(io.BytesIO(base64.b64decode(data["kit"])))
