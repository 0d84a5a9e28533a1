"""A Jupyter server on loopback, with settings and kernels of its own."""

import contextlib
import json
import os
import secrets
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

import psutil

START = [sys.executable, "-m", "gridkit", "start", ".", "--solutions"]
STOCK = [sys.executable, "-m", "jupyterlab", "--allow-root", "--ip=127.0.0.1"]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def call(url, token, method, seconds):
    """The JSON answer of a Jupyter API on loopback, past any proxy that is set."""
    headers = {"Authorization": f"token {token}"}
    request = urllib.request.Request(url, method=method, headers=headers)
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(request, timeout=seconds) as reply:
        return json.loads(reply.read() or "null")


def stop(process):
    """End a process that we started, and its children."""
    with contextlib.suppress(psutil.NoSuchProcess):
        family = [psutil.Process(process.pid), *psutil.Process(process.pid).children(True)]
        for member in family:
            with contextlib.suppress(psutil.NoSuchProcess):
                member.kill()
    process.wait()


class Server:
    def __init__(self, folder, command=START, settings=None, env=None, port=None, patience=60):
        self.folder = Path(folder)
        self.port, self.token = port or free_port(), secrets.token_hex(8)
        self.url = f"http://127.0.0.1:{self.port}"
        self._home = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        home = Path(self._home.name)
        self.log = home / "server.log"
        self.settings = home / "settings"
        for plugin, values in (settings or {}).items():
            self.set(plugin, values)
        variables = {
            **os.environ,
            "JUPYTER_TOKEN": self.token,
            "JUPYTERLAB_SETTINGS_DIR": str(self.settings),
            **{
                name: str(home / name)
                for name in (
                    "JUPYTER_CONFIG_DIR",
                    "JUPYTER_DATA_DIR",
                    "JUPYTER_RUNTIME_DIR",
                    "JUPYTERLAB_WORKSPACES_DIR",
                    "IPYTHONDIR",
                )
            },
            **(env or {}),
        }
        options = ["--no-browser", "--port", str(self.port), "--LabApp.expose_app_in_browser=True"]
        options.append("--LanguageServerManager.autodetect=False")  # it would start Node
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                [*map(str, command), *options],
                cwd=folder,
                env=variables,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        for _ in range(10 * patience):
            with contextlib.suppress(OSError):
                self.api("status")
                return
            if self.process.poll() is not None:
                break
            time.sleep(0.1)
        stop(self.process)
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def set(self, plugin, values):
        """Give a JupyterLab plugin, such as "apputils-extension/themes", these settings."""
        path = self.settings / "@jupyterlab" / f"{plugin}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values))

    def api(self, path, method="GET"):
        return call(f"{self.url}/api/{path}", self.token, method, 30)

    def end_kernels(self):
        for session in self.api("sessions"):
            self.api(f"sessions/{session['id']}", "DELETE")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        stop(self.process)
        self._home.cleanup()
