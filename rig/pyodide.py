"""A Pyodide distribution put together from npm and PyPI, for machines that reach nothing else.

It differs from the real one in two ways: numpy is whichever build PyPI has for the browser, and
it has no Pillow, which PyPI lacks. Set GRIDKIT_PYODIDE to test with the real one.
"""

import hashlib
import json
import os
import shutil
import sys
import tarfile
import tempfile
from pathlib import Path

from gridkit.share.html import PYODIDE
from rig.environments import run

FOR_THE_SITE = ["micropip", "ipython", "jedi", "numpy"]


def distribution(needed=("numpy",)):
    """The folder of one, which is kept in the virtual environment for the next run."""
    if given := os.environ.get("GRIDKIT_PYODIDE"):
        return Path(given)
    mark = hashlib.sha256(repr([*needed]).encode()).hexdigest()[:8]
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
    packages, waiting = {}, list(needed)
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
    for name in packages:
        [wheel] = folder.glob(f"{name.replace('-', '_')}-*.whl")
        digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
        lock["packages"][name] |= {"file_name": wheel.name, "sha256": digest}
    (folder / "pyodide-lock.json").write_text(json.dumps(lock))
    return folder
