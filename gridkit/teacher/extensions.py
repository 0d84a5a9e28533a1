"""Finds the JupyterLab extensions that a game needs in the page."""

import json
from pathlib import Path

from jupyter_core.paths import jupyter_path

# Each extension, and the Python package that brings it.
WIDGETS = {
    "@jupyter-widgets/jupyterlab-manager": "jupyterlab_widgets",
    "ipycanvas": "ipycanvas",
    "anywidget": "anywidget",
}
WORKBENCH = Path(__file__).parent.parent / "labextension" / "gridkit-workbench"


def find(name: str) -> Path | None:
    """The copy that JupyterLab would load."""
    folders = (Path(root, name) for root in jupyter_path("labextensions"))
    return next((folder for folder in folders if (folder / "package.json").is_file()), None)


def version(folder: Path) -> str:
    return str(json.loads((folder / "package.json").read_bytes())["version"])


def languages() -> dict[str, dict[str, str]]:
    """Return each language's own `name`, and JupyterLab's code for it as `lab`."""
    return dict(json.loads((WORKBENCH / "locale/languages.json").read_bytes()))
