"""`gridkit start`: a folder of lessons to work in, and JupyterLab open on it."""

import json
import os
import secrets
import sys
import tempfile
from pathlib import Path
from urllib.parse import quote

from gridkit.language import ENGLISH, SETTING
from gridkit.teacher import built_folders, extensions, handouts, terminal
from gridkit.teacher.copies import disk
from gridkit.teacher.copies.folder import Folder
from gridkit.teacher.failure import Failure, reason

WELCOME = "00_welcome.ipynb"
# Line numbers on, since errors name lines; no news pop-up, no offer to rebuild JupyterLab, and the
# quick kernel connection of gridkit.server.
LAB_CONFIG = Path(__file__).parent / "jupyter"


def bundled_lessons() -> Path:
    package = Path(__file__).parent.parent
    in_wheel = package / "_lessons"
    return in_wheel if in_wheel.is_dir() else package.parent / "lessons"


def offered() -> dict[Path, Path]:
    """The course, and the lessons that this user has built in ./lessons.

    No other such folder counts, because its checks get run, and a learner may have handed it in.
    """
    is_built = handouts.OWN.resolve() in built_folders.folders()
    return handouts.gather(bundled_lessons(), handouts.OWN if is_built else None)


def copy_lessons(
    folder: Path, solutions: bool = False, origin: Path | None = None, language: str = ENGLISH
) -> int:
    """Add the files that `folder` lacks, and return how many. Nothing there is ever changed."""
    files = {
        name: path.read_bytes()
        for name, path in handouts.files_in(origin or bundled_lessons(), language).items()
        if solutions or name.parts[0] != "solutions"
    }
    try:
        if not folder.exists() or not any(folder.iterdir()):
            files[Path(".gitignore")] = b"*\n"
        folder.mkdir(parents=True, exist_ok=True)
        # The learner must be able to save here. On Windows, tempfile would try names for hours.
        disk.create(probe := folder / f".{secrets.token_hex(8)}.tmp", b"")
        probe.unlink()
        return sum(disk.create(folder / name, content) for name, content in files.items())
    except OSError as error:
        how = f"Name another: {terminal.gridkit('start', 'FOLDER')}"
        raise Failure(f"Cannot write to {folder} ({reason(error)}). {how}") from None


def _is_browser_outside() -> bool:
    """Return whether this is WSL or a Chromebook, whose browser cannot open Jupyter's files."""
    return "WSL_DISTRO_NAME" in os.environ or Path("/dev/.cros_milestone").exists()


def launch(folder: Path, options: list[str], language: str = ENGLISH) -> None:
    """Run JupyterLab, with its menus and any new notebook in this language."""
    with tempfile.TemporaryDirectory() as settings:
        if language != ENGLISH:
            os.environ[SETTING] = language
            locale = extensions.languages()[language]["lab"]
            menus = {"@jupyterlab/translation-extension:plugin": {"locale": locale}}
            file = Path(settings, "labconfig", "default_setting_overrides.json")
            disk.create(file, json.dumps(menus).encode())
        _launch(folder, options, settings)


def _launch(folder: Path, options: list[str], settings: str) -> None:
    from jupyterlab.labapp import LabApp

    # A kernel named "python" must be this one, even if the environment is not activated.
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")
    config_path = [os.environ.get("JUPYTER_CONFIG_PATH"), settings, str(LAB_CONFIG)]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, config_path))
    last = Folder(folder, bundled_lessons()).last_worked_on()
    first = last.relative_to(folder).as_posix() if last else WELCOME
    os.chdir(folder)
    defaults = {
        "ServerApp.ip": "127.0.0.1",
        "ServerApp.root_dir": Path.cwd(),
        "ServerApp.allow_root": True,
        # An editable install's copy of the workbench is as old as the install.
        "LabApp.extra_labextensions_path": extensions.WORKBENCH.parent,
        "LabApp.default_url": f"/lab/tree/{quote(os.fsencode(first))}",
    }
    if _is_browser_outside():  # elsewhere that file keeps the token from other users' eyes
        defaults["ServerApp.use_redirect_file"] = False
    # Jupyter refuses a setting that is given twice, and the user's must win.
    given = {
        option.split("=")[0].lstrip("-").split(".")[-1].replace("-", "_") for option in options
    }
    ours = [f"--{key}={value}" for key, value in defaults.items() if key.split(".")[1] not in given]
    LabApp.launch_instance([*ours, *options])
