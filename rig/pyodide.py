"""A Pyodide distribution put together from npm and PyPI, for machines that reach nothing else.

It differs from the real one in two ways: numpy is whichever build PyPI has for the browser, and
Pillow, which PyPI lacks, is a placeholder. Set GRIDKIT_PYODIDE to test with the real one.
"""

import hashlib
import json
import os
import shutil
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

from PIL import ImageColor

from gridkit.share.html import PYODIDE
from rig.environments import run

FOR_THE_SITE = ["micropip", "ipython", "jedi", "numpy", "pillow"]
_PLACEHOLDER = sorted(Path(__file__).with_name("pillow_placeholder").glob("*.py"))


def distribution(needed=("numpy",)):
    """The folder of one, which is kept in the virtual environment for the next run."""
    if given := os.environ.get("GRIDKIT_PYODIDE"):
        return Path(given)
    recipe = [*needed, *(path.read_bytes() for path in _PLACEHOLDER if "pillow" in needed)]
    mark = hashlib.sha256(repr(recipe).encode()).hexdigest()[:8]
    kept = Path(sys.prefix, f"pyodide-{PYODIDE}-{mark}")
    if not kept.exists():
        with tempfile.TemporaryDirectory(dir=sys.prefix) as scratch:
            _assemble(Path(scratch), needed).rename(kept)
    return kept


def _assemble(folder, needed):
    run(shutil.which("npm") or "npm", "pack", f"pyodide@{PYODIDE}", cwd=folder)
    with tarfile.open(folder / f"pyodide-{PYODIDE}.tgz") as archive:
        archive.extractall(folder, filter="data")
    folder /= "package"
    lock = json.loads((folder / "pyodide-lock.json").read_bytes())
    packages, waiting = {}, [name for name in needed if name != "pillow"]
    while waiting:
        name = waiting.pop().replace("_", "-")
        packages[name] = lock["packages"][name]
        waiting += packages[name]["depends"]
    run(
        *(sys.executable, "-m", "pip", "download", "--pre", "--no-deps", "--dest", folder),
        *("--only-binary", ":all:", "--python-version", lock["info"]["python"]),
        *("--platform", f"pyemscripten_{lock['info']['abi_version']}_wasm32"),
        *(n if n == "numpy" else f"{n}=={package['version']}" for n, package in packages.items()),
    )
    if "pillow" in needed:
        _write_placeholder(folder)
    for name in {*packages, *needed}:
        [wheel] = folder.glob(f"{name.replace('-', '_')}-*.whl")
        digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
        lock["packages"][name] |= {"file_name": wheel.name, "sha256": digest}
    (folder / "pyodide-lock.json").write_text(json.dumps(lock))
    return folder


def _write_placeholder(folder):
    with zipfile.ZipFile(folder / "pillow-12.0-py3-none-any.whl", "w") as wheel:
        for path in _PLACEHOLDER:
            wheel.write(path, f"PIL/{path.name}")
        wheel.write(ImageColor.__file__, "PIL/ImageColor.py")  # the real one is plain Python
        about = "pillow-12.0.dist-info"
        wheel.writestr(f"{about}/METADATA", "Metadata-Version: 2.1\nName: pillow\nVersion: 12.0\n")
        wheel.writestr(f"{about}/RECORD", "")
