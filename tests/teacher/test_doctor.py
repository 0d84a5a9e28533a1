import json
import shlex
import subprocess
import sys
from importlib import metadata

import pytest

from gridkit import cli
from gridkit.teacher import extensions


@pytest.fixture(autouse=True)
def jupyter(here, monkeypatch):
    """A folder that Jupyter looks in first."""
    for name in ("JUPYTER_PATH", "JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR"):
        monkeypatch.setenv(name, str(here))
    monkeypatch.setenv("JUPYTER_PREFER_ENV_PATH", "1")


@pytest.fixture
def doctor(capsys):
    def doctor():
        """The exit status, what was said, and the words of each command to run."""
        status, said = cli.main(["doctor"]), capsys.readouterr().out
        return status, said, [shlex.split(x)[2:] for x in said.splitlines() if x[:8].isspace()]

    return doctor


def write(path, content):
    path.parent.mkdir(parents=True)
    path.write_text(json.dumps(content))


def test_a_sound_installation_has_no_fault(doctor):
    status, said, commands = doctor()
    assert (status, commands, said.count("ok ")) == (0, [], 6)


def test_a_package_that_is_missing_or_too_old(doctor, monkeypatch):
    monkeypatch.setattr(metadata, "requires", lambda _: ["numpy>=99", "no-such-thing"])
    status, said, commands = doctor()
    assert status == 1 and "no-such-thing is not installed" in said
    assert commands == [["pip", "install", "numpy>=99"], ["pip", "install", "no-such-thing"]]


def test_it_runs_where_numpy_is_broken(tmp_path, monkeypatch):
    (tmp_path / "broken").mkdir()
    (tmp_path / "broken" / "numpy.py").write_text("raise ImportError('DLL load failed')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "broken"))
    command = [sys.executable, "-m", "gridkit", "doctor"]
    said = subprocess.run(command, capture_output=True, text=True).stdout
    assert "numpy does not load (ImportError: DLL load failed)" in said
    assert "--force-reinstall --no-deps numpy==" in said


def test_an_extension_of_another_version(doctor, here):
    write(here / "labextensions/ipycanvas/package.json", {"version": "0.9.0"})
    status, said, [command] = doctor()
    assert status == 1 and "wrong version, 0.9.0" in said
    assert command[-1].startswith("ipycanvas==")


def test_a_missing_workbench_is_installed_from_where_gridkit_came(doctor, monkeypatch):
    find, read = extensions.find, metadata.PathDistribution.read_text
    origin = json.dumps({"url": "file:///clone", "dir_info": {"editable": True}})
    monkeypatch.setattr(extensions, "find", lambda name: None if "bench" in name else find(name))
    monkeypatch.setattr(
        metadata.PathDistribution,
        "read_text",
        lambda self, name: origin if name == "direct_url.json" else read(self, name),
    )
    status, said, commands = doctor()
    assert status == 1 and "gridkit-workbench is missing" in said and "in line" in said
    assert commands == [["pip", "install", "--force-reinstall", "--no-deps", "-e", "file:///clone"]]


def test_a_kernel_whose_python_has_gone(doctor, here):
    kernel = {"argv": [str(here / "old" / "python")], "display_name": "Old", "language": "python"}
    write(here / "kernels/python3/kernel.json", kernel)
    status, said, commands = doctor()
    assert status == 1 and "which is gone" in said
    assert commands == [["ipykernel", "install", "--sys-prefix"]]


def test_a_file_that_hides_a_module_is_named_and_not_run(here):
    (here / "random.py").write_text("raise SystemExit('It was run.')")
    (here / "my-lessons").mkdir()
    (here / "my-lessons" / "numpy.py").touch()
    (here / "my-lessons" / "my_game.py").touch()
    command = [sys.executable, "-m", "gridkit", "doctor"]
    said = subprocess.run(command, capture_output=True, text=True).stdout
    assert "random.py hides" in said and "numpy.py hides" in said and "my_game" not in said
    assert said.count("FAULT") == 1


def test_a_command_does_not_wait_for_the_checker_of_iris(monkeypatch):
    monkeypatch.delenv("PYTHONPATH")
    code = "import sys, gridkit.cli; gridkit.cli.main(['report', '.'])\n"
    code += "import jsonschema; print('lark' in sys.modules)"
    said = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert said.split()[-1] == "False"
