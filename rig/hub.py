"""A JupyterHub on loopback, set up with the lines that docs/running.md gives an admin."""

import json
import os
import secrets
import shutil
import subprocess
import time

from rig.environments import ROOT, Environment, run
from rig.server import call, free_port, stop

REPO = "https://example.invalid/school/gridkit"  # git is told to read this checkout instead


class Hub:
    def __init__(self, folder):
        self.token, port = secrets.token_hex(16), free_port()
        self.url = f"http://127.0.0.1:{port}"
        env = Environment.of(folder / "env", ".", "jupyterhub", "nbgitpuller")
        run(shutil.which("npm") or "npm", "install", "--prefix", folder, "configurable-http-proxy")
        git = {"COUNT": "1", "KEY_0": f"url.{ROOT.as_uri()}.insteadOf", "VALUE_0": REPO}
        config = {
            "JupyterHub": {
                "bind_url": self.url,
                "hub_bind_url": f"http://127.0.0.1:{free_port()}",
                "authenticator_class": "dummy",
                "spawner_class": "simple",
                "services": [{"name": "bench", "api_token": self.token}],
                "load_roles": [
                    {
                        "name": "bench",
                        "services": ["bench"],
                        "scopes": ["admin:users", "admin:servers", "access:servers"],
                    }
                ],
            },
            "DummyAuthenticator": {"password": self.token, "allow_all": True},
            "ConfigurableHTTPProxy": {
                "command": [str(folder / "node_modules/.bin/configurable-http-proxy")],
                "api_url": f"http://127.0.0.1:{free_port()}",
            },
            "SimpleLocalProcessSpawner": {
                "home_dir_template": f"{folder}/home/{{username}}",
                "args": ["--allow-root", "--LabApp.expose_app_in_browser=True"],
                "environment": {f"GIT_CONFIG_{name}": value for name, value in git.items()},
                "http_timeout": 120,
            },
        }
        (folder / "hub.json").write_text(json.dumps(config))
        self.log = folder / "hub.log"
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                [env.bin / "jupyterhub", "-f", "hub.json"],
                cwd=folder,
                env=os.environ | env.variables,
                stdout=log,
                stderr=log,
            )

    def api(self, path, method="GET"):
        return call(f"{self.url}/{path}", self.token, method, 120)

    def new_kernel(self, name):
        """Add a learner, start their server and a kernel, and return its websocket's address."""
        self.api(f"hub/api/users/{name}", "POST")
        self.api(f"hub/api/users/{name}/server", "POST")
        while self.api(f"hub/api/users/{name}")["pending"]:
            time.sleep(0.5)
        kernel = self.api(f"user/{name}/api/kernels", "POST")["id"]
        return f"{self.url.replace('http', 'ws')}/user/{name}/api/kernels/{kernel}/channels"

    def __enter__(self):
        for _ in range(120):
            try:
                self.api("hub/api/users")
                return self
            except OSError:
                time.sleep(0.5)
        stop(self.process)
        raise RuntimeError(f"The hub did not start:\n{self.log.read_text()}")

    def __exit__(self, failed, *_):
        stop(self.process)
        if failed not in (None, SystemExit):
            print(self.log.read_text()[-3000:])
