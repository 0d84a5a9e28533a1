"""Packs installed packages as wheels for the static site.

They are packed from this environment, and not downloaded, so that they match its extensions.
"""

import hashlib
import re
import zipfile
from collections.abc import Iterator
from importlib import metadata, util
from pathlib import Path

# What Pyodide's distribution lacks. Each is plain Python, or has plain Python to fall back on.
_PACKAGES = [
    "comm",
    "typing_extensions",
    "psygnal",
    "ipywidgets",
    "ipycanvas",
    "anywidget",
    "gridkit",
]
_NOT_NEEDED = {"__pycache__", "tests", "labextension", "nbextension", "_lessons", "_docs"}
_FOR_TRANSLATORS = ["*.po", "*.pot", "gridkit/locale/*/README.md"]
# The part of the workbench that Python packs into boards, widgets and shared pages.
_PACKED = ["dom.js", "language.js", "watch_view.*", "locale/*.json"]
_WHEEL = "Wheel-Version: 1.0\nGenerator: gridkit\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def pack_all(folder: Path) -> list[str]:
    folder.mkdir(parents=True)
    return [pack(name, folder) for name in _PACKAGES]


def pack(name: str, folder: Path) -> str:
    """Write one package's wheel, and return its path within `folder`."""
    installed = metadata.distribution(name)
    stem = f"{name}-{installed.version}"
    files = {**dict(_code(name)), f"{stem}.dist-info/WHEEL": _WHEEL.encode()}
    if name == "ipycanvas":
        files |= {
            path: _with_pillow_on_demand(files[path]) for path in files if path.endswith(".py")
        }
    for file in installed.files or []:
        is_about = file.parts[0].endswith(".dist-info")
        if is_about and file.name.upper().startswith(("METADATA", "LICEN", "COPYING")):
            files[f"{stem}.dist-info/{file.name}"] = file.read_binary()
    listed = "".join(f"{path},,\n" for path in files)
    files[f"{stem}.dist-info/RECORD"] = listed.encode()
    # A corrected check gets a new address, or browsers would go on using the wheel that they have.
    mark = hashlib.sha256(b"".join(files.values())).hexdigest()[:8]
    target = f"{mark}/{stem}-py3-none-any.whl"
    (folder / mark).mkdir()
    with zipfile.ZipFile(folder / target, "w") as wheel:
        for path, content in files.items():
            wheel.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED)
    return target


def _with_pillow_on_demand(code: bytes) -> bytes:
    """Move ipycanvas's imports of Pillow to the lines that use it, which no lesson reaches."""
    load = (
        b"from gridkit.core.pillow import need; need('This drawing'); "
        b"import PIL.Image; PILImage = PIL.Image"
    )
    code = re.sub(rb"(?m)^(import PIL|from PIL import Image as PILImage)\b", b"", code)
    return re.sub(rb"(?m)^( +)(?=\S.*PIL\.?Image\.|PILImage\.)", rb"\1" + load + rb"\n\1", code)


def _code(name: str) -> Iterator[tuple[str, bytes]]:
    spec = util.find_spec(name)
    assert spec and spec.origin
    origin = Path(spec.origin)
    top = origin.parent if spec.submodule_search_locations else origin
    for path in sorted(top.rglob("*")) if top.is_dir() else [top]:
        inner = path.relative_to(top.parent)
        if path.is_file() and _is_needed(inner):
            yield inner.as_posix(), path.read_bytes()


def _is_needed(file: Path) -> bool:
    if any(file.match(f"gridkit-workbench/{pattern}") for pattern in _PACKED):
        return True
    is_left_out = any(map(file.match, ["*.so", "*.pyd", *_FOR_TRANSLATORS]))
    return not is_left_out and _NOT_NEEDED.isdisjoint(file.parts)
