"""A Pyodide distribution put together from npm and PyPI, for machines that reach nothing else.

It differs from the real one in two ways: numpy is whichever build PyPI has for the browser, and
Pillow, which PyPI lacks, is a placeholder. Set GRIDKIT_PYODIDE to test with the real one.
"""

import hashlib
import json
import shutil
import tarfile
import zipfile
from pathlib import Path

from PIL import ImageColor

from rig.environments import run

_NEEDED = ["micropip", "ipython", "jedi", "numpy"]
_VERSION = "from jupyterlite_pyodide_kernel.constants import *; print(PYODIDE_VERSION)"


def assemble(folder, environment):
    version = environment.run("python", "-c", _VERSION).strip()
    run(shutil.which("npm") or "npm", "pack", f"pyodide@{version}", cwd=folder)
    with tarfile.open(folder / f"pyodide-{version}.tgz") as archive:
        archive.extractall(folder, filter="data")
    folder /= "package"
    lock = json.loads((folder / "pyodide-lock.json").read_bytes())
    packages, waiting = {}, list(_NEEDED)
    while waiting:
        name = waiting.pop().replace("_", "-")
        packages[name] = lock["packages"][name]
        waiting += packages[name]["depends"]
    environment.run(
        *("pip", "download", "--pre", "--no-deps", "--only-binary", ":all:", "--dest", folder),
        *("--python-version", lock["info"]["python"]),
        *("--platform", f"pyemscripten_{lock['info']['abi_version']}_wasm32"),
        *(n if n == "numpy" else f"{n}=={package['version']}" for n, package in packages.items()),
    )
    _write_placeholder(folder)
    for name in [*packages, "pillow"]:
        [wheel] = folder.glob(f"{name.replace('-', '_')}-*.whl")
        digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
        lock["packages"][name] |= {"file_name": wheel.name, "sha256": digest}
    (folder / "pyodide-lock.json").write_text(json.dumps(lock))
    return folder


def _write_placeholder(folder):
    with zipfile.ZipFile(folder / "pillow-12.0-py3-none-any.whl", "w") as wheel:
        for path in [*Path(__file__).with_name("pillow_placeholder").glob("*.py")]:
            wheel.write(path, f"PIL/{path.name}")
        wheel.write(ImageColor.__file__, "PIL/ImageColor.py")  # the real one is plain Python
        about = "pillow-12.0.dist-info"
        wheel.writestr(f"{about}/METADATA", "Metadata-Version: 2.1\nName: pillow\nVersion: 12.0\n")
        wheel.writestr(f"{about}/RECORD", "")
