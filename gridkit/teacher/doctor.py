"""`gridkit doctor`: what is wrong with this installation, and the command that mends it.

Whatever may be missing or broken is imported only once it has been checked.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import urllib.request
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import Any, NamedTuple

from gridkit.teacher import terminal

_OLDEST = (3, 11)
_SHARED = ("gridkit", "ipywidgets", "ipycanvas", "anywidget")  # kernel and page must agree on these
_ASK = f"import importlib.metadata as m; print([m.version(name) for name in {_SHARED}])"


class Fault(NamedTuple):
    what: str
    mend: str


def examine() -> bool:
    """Print each check's result, and return whether all is well."""
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")  # as in `gridkit start`
    is_well = True
    for title, check in [
        (f"Python {sys.version.split()[0]}", _python),
        ("Packages", _packages),
        ("Widget extensions", _extensions),
        ("Kernel", _kernel),
        ("Running servers", _servers),
        ("Files beside the notebooks", _shadows),
    ]:
        faults = list(check())
        print(f"{'FAULT' if faults else 'ok':6}{title}")
        for fault in faults:
            print(f"      {fault.what} To mend it:\n        {fault.mend}")
        is_well &= not faults
        if faults and check is _packages:
            print(f"The other checks need those packages. Then run: {terminal.gridkit('doctor')}")
            break
    return is_well


def _command(*words: str) -> str:
    return terminal.python("-m", *words)


def _reinstall(package: str) -> str:
    try:
        package += f"=={metadata.version(package)}"
    except metadata.PackageNotFoundError:
        return _command("pip", "install", package)
    return _command("pip", "install", "--force-reinstall", "--no-deps", package)


def _reinstall_gridkit() -> str:
    """Return the command that reinstalls gridkit from where it came, which is often a clone."""
    origin = json.loads(metadata.distribution("gridkit").read_text("direct_url.json") or "{}")
    if not origin:
        return _reinstall("gridkit")
    editable = ["-e"] if origin.get("dir_info", {}).get("editable") else []
    url = f"{origin['vcs_info']['vcs']}+{origin['url']}" if "vcs_info" in origin else origin["url"]
    return _command("pip", "install", "--force-reinstall", "--no-deps", *editable, url)


def _run(python: str, code: str) -> subprocess.CompletedProcess[str]:
    """Run Python code away from the current folder, whose files could hide Python's own."""
    command = [python, "-c", code]
    return subprocess.run(command, cwd=sys.prefix, capture_output=True, text=True, timeout=120)


def _python() -> Iterator[Fault]:
    if tuple(sys.version_info) < _OLDEST:
        mend = "Install a newer Python, and set gridkit up again as its README says."
        yield Fault("gridkit needs Python 3.11 or newer.", mend)


def _packages() -> Iterator[Fault]:
    try:
        from packaging.requirements import Requirement
    except ImportError:
        yield Fault("packaging is not installed.", _reinstall("packaging"))
        return
    faults = []
    for wanted in map(Requirement, metadata.requires("gridkit") or []):
        found = next(iter(metadata.distributions(name=wanted.name)), None)
        if wanted.marker or (found and wanted.specifier.contains(found.version, prereleases=True)):
            continue
        what = f"is {found.version}, and gridkit needs {wanted}" if found else "is not installed"
        faults.append(Fault(f"{wanted.name} {what}.", _command("pip", "install", str(wanted))))
    yield from faults
    modules = {"numpy": "numpy", "PIL.Image": "pillow", "jupyterlab": "jupyterlab"}
    for module, package in {} if faults else (modules | {n: n for n in _SHARED[1:]}).items():
        if (done := _run(sys.executable, f"import {module}")).returncode:
            error = done.stderr.strip().rpartition("\n")[2]
            yield Fault(f"{package} does not load ({error}).", _reinstall(package))
            return  # the others may fail only because this one does


def _fits(name: str, version: str) -> bool:
    """Whether an extension of this version can show the widgets that are installed here."""
    if name not in _SHARED:
        return version.startswith("5.")  # the manager for ipywidgets 8
    return version.split(".")[:2] == metadata.version(name).split(".")[:2]


def _is_disabled(name: str, page: dict[str, Any]) -> bool:
    disabled = page.get("disabledExtensions", {})
    return name in disabled and (isinstance(disabled, list) or bool(disabled[name]))


def _extensions() -> Iterator[Fault]:
    from jupyterlab_server.config import get_static_page_config

    from gridkit.teacher import extensions

    page = get_static_page_config(level="all")
    for name, package in extensions.WIDGETS.items():
        folder = extensions.find(name)
        if not folder:
            yield Fault(f"{name} is missing.", _reinstall(package))
        elif not _fits(name, version := extensions.version(folder)):
            yield Fault(f"{folder} is the wrong version, {version}.", _reinstall(package))
        elif _is_disabled(name, page):
            enable = _command("jupyterlab.labextensions", "enable", name)
            yield Fault(f"{name} is switched off.", enable)
    name = extensions.WORKBENCH.name
    loss = "games show in line, and cards have no buttons"
    if not extensions.find(name):
        what = f"{name} is missing. Except under gridkit start, {loss}."
        yield Fault(what, _reinstall_gridkit())
    elif _is_disabled(name, page):
        enable = _command("jupyterlab.labextensions", "enable", name)
        yield Fault(f"{name} is switched off, so {loss}.", enable)


def _kernel() -> Iterator[Fault]:
    from jupyter_client.kernelspec import KernelSpecManager

    mend = _command("ipykernel", "install", "--sys-prefix")
    try:
        python = KernelSpecManager().get_kernel_spec("python3").argv[0]
    except (KeyError, ValueError, IndexError):
        yield Fault("There is no working kernel called python3.", mend)
        return
    if re.fullmatch(r"python[\d.]*", python):
        return  # Jupyter takes that to mean the server's own Python
    if not shutil.which(python):
        yield Fault(f"The python3 kernel runs {python}, which is gone.", mend)
    elif _run(python, _ASK).stdout != _run(sys.executable, _ASK).stdout:
        yield Fault(f"The python3 kernel runs {python}, which has other packages.", mend)


def _servers() -> Iterator[Fault]:
    """Yield a fault for each running server whose page lacks an extension that games need."""
    from jupyter_server.serverapp import list_running_servers

    from gridkit.teacher import extensions

    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    for server in list_running_servers():
        try:
            token = {"Authorization": f"token {server['token']}"}
            request = urllib.request.Request(f"{server['url']}lab", headers=token)
            text = direct.open(request, timeout=5).read().decode()
            page = json.loads(re.findall(r'id="jupyter-config-data".*?>(.*?)</s', text, re.S)[0])
        except (OSError, ValueError, IndexError):
            continue  # it wants a password, or is not a JupyterLab
        served = {one["name"] for one in page.get("federated_extensions", [])}
        wanted = [*extensions.WIDGETS, extensions.WORKBENCH.name]
        lacking = [n for n in wanted if n not in served or _is_disabled(n, page)]
        if lacking:
            what = f"The server at {server['url']} lacks {', '.join(lacking)}. Save, and stop it."
            yield Fault(what, terminal.gridkit("start", server["root_dir"]))


def _shadows() -> Iterator[Fault]:
    """Yield a fault for each file beside the notebooks that hides a module of its name."""
    from jupyter_server.serverapp import list_running_servers

    taken = {*sys.stdlib_module_names, *_SHARED, "numpy", "PIL", "IPython", "ipykernel"}
    served = [server["root_dir"] for server in list_running_servers()]
    for folder in dict.fromkeys(Path(f).resolve() for f in [".", "my-lessons", "lessons", *served]):
        for path in sorted(folder.glob("*.py")):
            if path.stem in taken:
                mend = f"Rename it to my_{path.name}, and restart the kernel."
                yield Fault(f"{path} hides Python's own {path.stem}.", mend)
