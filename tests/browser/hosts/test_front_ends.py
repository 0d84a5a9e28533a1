"""The games in other front ends, on the oldest versions allowed, and in Binder's environment."""

import shutil
import subprocess
import tomllib

import pytest
from packaging.requirements import Requirement
from playwright.sync_api import expect

from gridkit.teacher.start import copy_lessons
from rig import plays
from rig.environments import ROOT, Environment, run
from rig.lab import Lab, write_notebook
from rig.server import Server

LOCAL = ["--allow-root", "--ip=127.0.0.1"]
# What repo2docker 2026.4 installs before it reads binder/.
BINDER_BASE = [
    "jupyterlab==4.4.9",
    "notebook==7.4.7",
    "ipykernel==7.0.1",
    "ipywidgets==8.1.7",
    "jupyter-server==2.17.0",
    "jupyterhub==5.4.0",
    "jupyter-offlinenotebook",
    "jupyter-resource-usage",
]


@pytest.fixture(scope="module")
def others(browser, tmp_path_factory):
    return Environment.of(tmp_path_factory.mktemp("others"), ".", "notebook", "voila")


def test_notebook_7(others, open_lab, tmp_path):
    copy_lessons(tmp_path)
    command = [others.bin / "jupyter-notebook", *LOCAL]
    command.append("--JupyterNotebookApp.expose_app_in_browser=True")
    with Server(tmp_path, command, env=others.variables) as server:
        lab = open_lab("00_welcome.ipynb", server=server, page="notebooks")
        plays.first_lesson(lab)
        plays.all_five(lab, plays.own_cell(lab))


class Voila(Lab):
    def wait_for_kernel(self):
        self.wait_for_mode("waiting")


def test_voila_shows_a_game_as_a_page(others, browser, tmp_path):
    name = write_notebook(tmp_path, "from gridkit import games\ngames.snake(seed=1)")
    command = [others.bin / "jupyter-server", *LOCAL]
    with Server(tmp_path, command, env=others.variables) as server, browser.new_page() as page:
        address = f"{server.url}/voila/render/{name}?token={server.token}"
        lab = Voila(page, server, name, address=address)
        lab.until(lambda: lab.pixels().any())
        expect(page.locator(".gk-saved")).to_be_hidden()
        plays.snake(lab)


def test_the_oldest_versions_that_are_allowed(open_lab, tmp_path):
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    oldest = [
        f"{requirement.name}=={bound.version}"
        for requirement in map(Requirement, wanted)
        for bound in requirement.specifier
        if bound.operator == ">="
    ]
    assert len(oldest) == len(wanted)
    old = Environment.of(tmp_path / "old", ".", *oldest)
    (tmp_path / "work").mkdir()
    with Server(
        tmp_path / "work", [old.bin / "gridkit", "start", "."], env=old.variables
    ) as server:
        lab = open_lab("00_welcome.ipynb", server=server)
        plays.first_lesson(lab)
        plays.all_five(lab, cell := plays.own_cell(lab))
        plays.endless_loop(lab, cell)
    old.run("gridkit", "doctor")


@pytest.fixture
def clone(tmp_path):
    for name in run("git", "ls-files", cwd=ROOT).splitlines():
        (tmp_path / "clone" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / "clone" / name)
    return tmp_path / "clone"


def test_repo2docker_accepts_the_repository(clone, tmp_path):
    tool = Environment.of(tmp_path / "tool", "jupyter-repo2docker")
    recipe = tool.run("jupyter-repo2docker", "--no-build", "--user-id=1000", clone)
    assert "binder/requirements.txt" in recipe and "binder/postBuild" in recipe


def test_binders_environment_opens_on_the_first_lesson_and_plays_snake(browser, clone, tmp_path):
    python = (clone / "binder/runtime.txt").read_text().strip().replace("-", "")
    if not shutil.which(python) or subprocess.run([python, "-V"]).returncode:
        pytest.skip(f"Binder's environment needs {python} on PATH.")
    binder = Environment.of(tmp_path / "binder", *BINDER_BASE, python=shutil.which(python))
    binder.run("pip", "install", "-r", "binder/requirements.txt", cwd=clone)
    binder.run(clone / "binder/postBuild", cwd=clone)
    binder.run("pip", "check")
    command = [binder.bin / "jupyter-lab", *LOCAL]
    with Server(clone, command, env=binder.variables) as server, browser.new_page() as page:
        lab = Lab(page, server, None, address=f"{server.url}/?token={server.token}")
        assert page.url.endswith("lessons/00_welcome.ipynb")
        assert "gridkit.server | extension was successfully loaded" in server.log.read_text()
        lab.run(cell := plays.own_cell(lab), "from gridkit import games")
        lab.run(cell, "games.snake(seed=1)")
        lab.show(cell)
        plays.snake(lab)
