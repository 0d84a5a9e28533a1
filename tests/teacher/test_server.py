"""The setting that makes a key show sooner is on under any server, until it is turned off."""

import json
import re
import sys
from pathlib import Path

import pytest
import websocket
from jupyter_client.session import Session

from rig.server import Server

# Reads the option off each websocket as the server first writes to it.
SPY = """
import socket, sys, tornado.websocket as ws
write = ws.WebSocketHandler.write_message
def spy(self, *args, **options):
    raw = self.ws_connection.stream.socket
    print("nodelay", bool(raw.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)), flush=True)
    return write(self, *args, **options)
ws.WebSocketHandler.write_message = spy
"""
START = "from gridkit import cli; cli.main(['start', *sys.argv[1:]])"
PLAIN = "from jupyterlab import labapp; labapp.main(['--allow-root', *sys.argv[1:]])"


def has_no_delay(folder, program, env=None):
    with Server(folder, [sys.executable, "-c", SPY + program], env=env) as server:
        kernel = server.api("kernels", "POST")["id"]
        url = f"ws://127.0.0.1:{server.port}/api/kernels/{kernel}/channels?token={server.token}"
        line = websocket.create_connection(url, timeout=60, http_no_proxy=["127.0.0.1"])
        line.send(
            json.dumps({**Session().msg("kernel_info_request"), "channel": "shell"}, default=str)
        )
        line.recv()
        line.close()
        return server.log.read_text().split("nodelay ")[1].startswith("True")


@pytest.mark.parametrize("program", [START, PLAIN], ids=["gridkit start", "jupyter lab"])
def test_a_kernels_socket_has_nagles_algorithm_off(tmp_path, program):
    assert has_no_delay(tmp_path, program)


def test_it_is_turned_off_as_the_docs_say(tmp_path):
    page = Path(__file__).parents[2] / "docs/performance.md"
    [line] = re.findall(r"^c\.ServerApp.*", page.read_text("utf-8"), re.M)
    (tmp_path / "jupyter_server_config.py").write_text(line)
    assert not has_no_delay(tmp_path, PLAIN, {"JUPYTER_CONFIG_DIR": str(tmp_path)})
