import os
import subprocess
import urllib.error
import urllib.request

import psutil
import pytest
from jupyterlab.labapp import LabApp

from gridkit import cli
from gridkit.teacher import start
from rig.server import Server


@pytest.fixture
def launched(monkeypatch):
    calls = []
    monkeypatch.setattr(start, "launch", lambda *args: calls.append(args[:2]))
    return calls


def test_lessons_are_copied_and_work_is_never_overwritten(tmp_path, launched):
    cli.main(["start", str(tmp_path)])
    assert (tmp_path / "pictures" / "snake_moving.svg").exists()
    assert not (tmp_path / "solutions").exists()
    (tmp_path / "01_snake.ipynb").write_text("mine")
    (tmp_path / "00_welcome.ipynb").unlink()
    cli.main(["start", "--solutions", str(tmp_path)])
    assert (tmp_path / "01_snake.ipynb").read_text() == "mine"
    assert (tmp_path / "00_welcome.ipynb").exists()
    assert (tmp_path / "solutions" / "01_snake.ipynb").exists()


def test_git_ignores_a_new_folder_but_an_old_one_is_left_as_it_was(tmp_path):
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    start.copy_lessons(tmp_path / "work")
    assert subprocess.check_output(["git", "status", "--porcelain"], cwd=tmp_path) == b""
    start.copy_lessons(tmp_path)
    assert not (tmp_path / ".gitignore").exists()


@pytest.mark.parametrize(
    ("words", "folder", "options"),
    [
        ("--port 9000", "my-lessons", "--port 9000"),
        ("--no-browser here --port=9000", "here", "--no-browser --port=9000"),
        ("--port 9000 here", "here", "--port 9000"),
    ],
)
def test_other_options_go_to_jupyterlab(tmp_path, monkeypatch, launched, words, folder, options):
    monkeypatch.chdir(tmp_path)
    cli.main(["start", *words.split()])
    assert launched == [(tmp_path / folder, options.split())]


def test_a_folder_that_cannot_be_written_gets_one_line(tmp_path, capsys, launched):
    (tmp_path / "file").touch()
    assert cli.main(["start", str(tmp_path / "file" / "work")]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert "Cannot write to" in line
    assert launched == []


@pytest.mark.parametrize("in_wsl", [True, False])
def test_in_wsl_the_browser_is_given_an_address_and_not_a_file(here, monkeypatch, in_wsl):
    given = []
    monkeypatch.setattr(os, "environ", {"PATH": "", **({"WSL_DISTRO_NAME": "a"} if in_wsl else {})})
    monkeypatch.setattr(LabApp, "launch_instance", given.extend)
    start.launch(here, [])
    assert ("--ServerApp.use_redirect_file=False" in given) == in_wsl


def test_the_server_opens_on_the_welcome_lesson_on_loopback_with_a_token(tmp_path):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with Server(tmp_path) as server:
        assert (
            "/lab/tree/00_welcome.ipynb" in direct.open(f"{server.url}/?token={server.token}").url
        )
        with pytest.raises(urllib.error.HTTPError, match="403"):
            direct.open(f"{server.url}/api/contents")
        sockets = psutil.Process(server.process.pid).net_connections()
        assert {s.laddr.ip for s in sockets if s.status == "LISTEN"} == {"127.0.0.1"}


def test_the_server_opens_on_the_lesson_last_worked_on(tmp_path):
    text = (start.bundled_lessons() / "01_snake.ipynb").read_text("utf-8")
    (tmp_path / "Zoë's snake #1.ipynb").write_text(text.replace("lesson.todo", "print"), "utf-8")
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with Server(tmp_path) as server:
        opened = direct.open(f"{server.url}/?token={server.token}").url
    assert "/lab/tree/Zo%C3%AB%27s%20snake%20%231.ipynb" in opened
