"""Other Python environments, for hosts that cannot share one with the tests."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def run(*command, **options):
    done = subprocess.run(
        [*map(str, command)], capture_output=True, text=True, errors="replace", **options
    )
    assert done.returncode == 0, f"{command}\n{(done.stdout + done.stderr)[-3000:]}"
    return done.stdout


class Environment:
    def __init__(self, folder):
        self.bin = Path(folder, "Scripts" if os.name == "nt" else "bin")
        self.python = self.bin / "python"
        self.variables = {"PATH": f"{self.bin}{os.pathsep}{os.environ['PATH']}", "PYTHONPATH": ""}

    @classmethod
    def of(cls, folder, *requirements, python=sys.executable):
        """A new virtual environment. "." is gridkit, installed from a wheel."""
        made = cls(folder)
        if uv := shutil.which("uv"):  # only because it is quicker
            run(uv, "venv", "--seed", "--python", python, folder)
            run(uv, "pip", "install", "--compile", "-p", made.python, *requirements, cwd=ROOT)
        else:
            run(python, "-m", "venv", folder)
            made.run("pip", "install", *requirements, cwd=ROOT)
        return made

    @classmethod
    def layered(cls, folder, *requirements):
        """The tests' own environment, with more packages in `folder`. It is much quicker."""
        run(sys.executable, "-m", "pip", "install", "--no-compile", "-t", folder, *requirements)
        made = cls(sys.prefix)
        made.variables["PYTHONPATH"] = os.pathsep.join([str(ROOT), str(folder)])
        made.variables["JUPYTER_PATH"] = str(Path(folder, "share", "jupyter"))
        return made

    def run(self, program, *arguments, cwd=None):
        env = {**os.environ, **self.variables}
        return run(self.bin / program, *arguments, cwd=cwd or self.bin, env=env)
