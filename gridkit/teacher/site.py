"""`gridkit site`: the lessons as a JupyterLite site, in which Python runs in the browser."""

import importlib.metadata
import importlib.util
import json
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from gridkit.language import ENGLISH
from gridkit.teacher import extensions, handouts, report_site, site_lessons, start, terminal, wheels
from gridkit.teacher.failure import Failure
from gridkit.teacher.front import pages

_KERNEL = "@jupyterlite/pyodide-kernel-extension"
_LIST = ".gridkit-site"  # the files that the last build wrote, and so the next may replace
_FROM_PYODIDE = ["micropip", "ipython", "jedi", "numpy"]
_RUNTIME = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]
_LOCK = "pyodide-lock.json"
ZIP = "gridkit-site.zip"
TRY_IT = "try_it.py"


def build(folder: Path, pyodide: Path | None = None, language: str = ENGLISH) -> None:
    """Build a site that has every language, and starts in this one."""
    if folder.exists() and not (folder / _LIST).exists() and any(folder.iterdir()):
        raise Failure(f"{folder} is not empty, and is not a gridkit site. Name a new folder.")
    site_lessons.refuse_stale(handouts.OWN)
    if not importlib.util.find_spec("jupyterlite_pyodide_kernel"):
        extra = (one.partition(";") for one in importlib.metadata.requires("gridkit") or ())
        needed = [name for name, _, marker in extra if "site" in marker]
        install = terminal.python("-m", "pip", "install", *needed)
        raise Failure(f"This needs JupyterLite. First run: {install}")
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch, "out")
        runtime = Path(scratch, "pyodide")
        if pyodide:
            _copy_pyodide(pyodide, runtime)
        names = wheels.pack_all(Path(scratch, "wheels"))
        lite = Path(scratch, "lite")
        lessons = site_lessons.write(lite, handouts.OWN, language)
        _run_jupyterlite(lite, out, lessons, names, local=bool(pyodide))
        shutil.move(lite / site_lessons.FOLDER, out)
        shutil.move(Path(scratch, "wheels"), out / "static" / "wheels")
        if pyodide:
            shutil.move(runtime, out / "static" / "pyodide")
        pages.write_front(out, language, has_pyodide=bool(pyodide))
        shutil.copy(Path(__file__).parent / "template" / TRY_IT, out)
        report_site.write(out)
        (out / ".nojekyll").touch()  # or GitHub Pages leaves out the files that begin with _
        _add_zip(out)
        _publish(out, folder)


def _run_jupyterlite(
    lite: Path, out: Path, lessons: dict[str, dict[str, str]], wheel_names: list[str], local: bool
) -> None:
    shutil.copy(
        start.LAB_CONFIG / "labconfig/default_setting_overrides.json", lite / "overrides.json"
    )
    # Pyodide loads these as it starts, so no notebook needs %pip. It looks for them from the
    # kernel's own script, which lies four folders down.
    ours = [f"../../../../static/wheels/{name}" for name in wheel_names]
    # Pillow is fetched when it is needed, but a teacher's own checks cannot wait for it.
    if any(re.search(rb"\bPIL\b", path.read_bytes()) for path in lite.glob("files/**/*.py")):
        ours.append("pillow")
    kernel: dict[str, object] = {"loadPyodideOptions": {"packages": [*_FROM_PYODIDE, *ours]}}
    if local:
        kernel |= {"pyodideUrl": "./static/pyodide/pyodide.mjs", "disablePyPIFallback": True}
    page = {
        "appName": "gridkit",
        "litePluginSettings": {f"{_KERNEL}:kernel": kernel},
        "gridkitLessons": lessons,  # for the workbench, which offers newer and translated ones
    }
    config = {"jupyter-lite-schema-version": 0, "jupyter-config-data": page}
    (lite / "jupyter-lite.json").write_text(json.dumps(config))
    wanted = {name: extensions.find(name) for name in [*extensions.WIDGETS, _KERNEL]}
    if missing := [name for name, found in wanted.items() if not found]:
        raise Failure(f"The extension {missing[0]} is missing. Run: {terminal.gridkit('doctor')}")
    options = {
        "apps": ["lab"],
        "output_dir": str(out),
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "ignore_sys_prefix": ["federated_extensions"],
        "federated_extensions": [str(path) for path in [*wanted.values(), extensions.WORKBENCH]],
    }
    (lite / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": options}))
    command = [sys.executable, "-m", "jupyterlite_core", "build"]
    done = subprocess.run(command, cwd=lite, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise Failure(
            f"JupyterLite could not build the site:\n{(done.stdout + done.stderr)[-2000:]}"
        )


def _copy_pyodide(source: Path, target: Path) -> None:
    """Copy the small part of a Pyodide distribution that the course needs."""
    from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION

    def need(name: str) -> Path:
        if not (source / name).is_file():
            how = f"Unpack the full pyodide-{PYODIDE_VERSION}.tar.bz2, and name its folder."
            raise Failure(f"{source} has no {name}. {how}")
        return source / name

    lock = json.loads(need(_LOCK).read_bytes())
    if not lock["info"]["python"].startswith(f"{PYODIDE_PYTHON_VERSION}."):
        raise Failure(f"{source} is another version of Pyodide. The site needs {PYODIDE_VERSION}.")
    kept, waiting = {}, list(_FROM_PYODIDE)
    if any(source.glob("[Pp]illow-*.whl")):
        waiting.append("pillow")
    while waiting:
        if (name := waiting.pop().lower().replace("_", "-")) not in kept:
            kept[name] = lock["packages"].get(name) or {"file_name": name, "depends": []}
            waiting += kept[name]["depends"]
    target.mkdir()
    for name in [*_RUNTIME, *(package["file_name"] for package in kept.values())]:
        shutil.copy(need(name), target)
    (target / _LOCK).write_text(json.dumps({**lock, "packages": kept}))


def _add_zip(site: Path) -> None:
    """Put a zip of the site into it. Only the site that has the zip links to it."""
    pages.write_teachers(site)
    with zipfile.ZipFile(
        site.with_name(ZIP), "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
    ) as archive:
        for name in sorted(_files(site)):
            archive.write(site / name, name)
    site.with_name(ZIP).rename(site / ZIP)
    pages.write_teachers(site, ZIP)


def _publish(site: Path, folder: Path) -> None:
    """Replace the last build, and leave alone whatever else has been put there, such as .git."""
    if (folder / _LIST).exists():
        ours = set((folder / _LIST).read_text("utf-8").splitlines())
        for name in ours & set(_files(folder)):
            (folder / name).unlink()
    folder.mkdir(parents=True, exist_ok=True)
    (folder / _LIST).write_text("\n".join(_files(site)), "utf-8")
    for name in _files(site):  # copytree would put every failure into one long error
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(site / name, (folder / name).absolute())


def _files(folder: Path) -> list[str]:
    return [path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()]
