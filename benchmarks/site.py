"""The static site beside a stock JupyterLite, from a link to the first cell's result.

Both use one Pyodide on loopback. A second visit is by a browser that was closed after the first.
"""

import argparse
import json
import shutil
import statistics
import tempfile
import time
import tomllib
from collections import defaultdict
from pathlib import Path

import nbformat
from playwright.sync_api import sync_playwright

from benchmarks import probes, programs
from rig import chromium, pyodide
from rig.environments import ROOT, Environment
from rig.files import serving
from rig.lab import PANEL
from rig.turns import my_turn

_KERNEL = "@jupyterlite/pyodide-kernel-extension"
_RUN_FIRST_CELL = f"""async code => {{
    await {PANEL}.sessionContext.ready;
    const notebook = {PANEL}.content;
    notebook.activeCellIndex = notebook.widgets.findIndex(cell => cell.model.type === "code");
    if (code) notebook.activeCell.model.sharedModel.setSource(code);
    jupyterapp.commands.execute("notebook:run-cell");
}}"""


def build(folder):
    """Build gridkit's site in www/ours, and a stock one in www/stock."""
    extra = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
    tools = Environment.layered(folder / "tools", *extra["site"])
    ours, stock, lite = folder / "www/ours", folder / "www/stock", folder / "lite"
    runtime = pyodide.distribution(pyodide.FOR_THE_SITE)
    tools.run("python", "-m", "gridkit", "site", ours, "--pyodide", runtime, cwd=folder)
    (lite / "files").mkdir(parents=True, exist_ok=True)
    _write_notebook(lite / "files/line.ipynb", "print('done')")
    options = {"apps": ["lab"], "output_dir": str(stock), "no_sourcemaps": True}
    options["ignore_sys_prefix"] = ["federated_extensions"]
    options["federated_extensions"] = [str(ours / "extensions" / _KERNEL)]
    (lite / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": options}))
    tools.run("python", "-m", "jupyterlite_core", "build", cwd=lite)
    shutil.copytree(ours / "static/pyodide", stock / "static/pyodide", dirs_exist_ok=True)
    local = {"pyodideUrl": "./static/pyodide/pyodide.mjs", "disablePyPIFallback": True}
    # Its kernel would fetch this one package from PyPI.
    comm = shutil.copy(next(ours.glob("static/wheels/*/comm-*")), stock / "static/pyodide")
    local["loadPyodideOptions"] = {"packages": [f"../../../../static/pyodide/{Path(comm).name}"]}
    _configure(stock, litePluginSettings={f"{_KERNEL}:kernel": local}, exposeAppInBrowser=True)
    _configure(ours, exposeAppInBrowser=True)


def _write_notebook(path, code):
    kernel = {"kernelspec": {"name": "python", "display_name": "Python", "language": "python"}}
    cells = [nbformat.v4.new_code_cell(code)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), path)


def _configure(site, **settings):
    config = json.loads((site / "jupyter-lite.json").read_bytes())
    config["jupyter-config-data"] |= settings
    (site / "jupyter-lite.json").write_text(json.dumps(config))


def _run(page, code=""):
    page.wait_for_function(f"window.jupyterapp && {PANEL}?.context?.isReady", polling=50)
    page.evaluate(_RUN_FIRST_CELL, code)


def _enter(page, address):
    page.goto(f"{address}ours/?path=00_welcome.ipynb")
    page.get_by_label("Type your name").fill(f"Ada {time.time_ns() % 1000}")
    page.keyboard.press("Enter")


def show_a_bare_canvas(page, address):
    """The same site and notebook, with none of gridkit's Python."""
    _enter(page, address)
    _run(page, programs.FIRST_CANVAS)
    page.locator(".jp-OutputArea canvas").wait_for()


def play_a_game(page, address):
    _enter(page, address)
    _run(page)
    page.locator('.gk-stage[data-mode="waiting"] .gk-board').click()
    page.locator('.gk-stage[data-mode="playing"]').wait_for()


def print_a_line(page, address):
    page.goto(f"{address}stock/lab/index.html?path=line.ipynb")
    _run(page)
    page.locator(".jp-OutputArea-output", has_text="done").wait_for()


def visit(playwright, profile, action, address, sizes):
    """Return the seconds that a visit takes, and the megabytes that the host sends for it."""
    options = {"executable_path": chromium.find(playwright), "viewport": probes.WINDOW}
    with playwright.chromium.launch_persistent_context(profile, **options) as browser:
        page = browser.new_page()
        page.set_default_timeout(120_000)
        time.sleep(1)
        sizes.clear()
        began = time.monotonic()
        action(page, address)
        return time.monotonic() - began, sum(sizes) / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3)
    args = parser.parse_args()
    found, sizes = defaultdict(list), []
    with my_turn(), tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder))
        with serving(Path(folder, "www"), sizes) as address:
            for _ in range(args.repeats):
                for action in (play_a_game, print_a_line, show_a_bare_canvas):
                    profile = tempfile.mkdtemp(dir=folder)
                    for which in ("first", "second"):
                        figures = visit(playwright, profile, action, address, sizes)
                        found[f"{action.__name__}, {which} visit"].append(figures)
    for name, rounds in found.items():
        seconds, megabytes = map(statistics.median, zip(*rounds))
        print(f"{name}: {seconds:.1f} s, {megabytes:.1f} MB")


if __name__ == "__main__":
    main()
