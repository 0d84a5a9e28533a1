"""Stands in for a learner's page: it takes frames, sends receipts and keys, and paints nothing."""

import ast
import asyncio
import json
import random
import uuid
from itertools import cycle

from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from tornado.httpclient import HTTPRequest
from tornado.websocket import websocket_connect

_PROTOCOL = "v1.kernel.websocket.jupyter.org"  # the one that JupyterLab speaks


class LightPage:
    def __init__(self, url, token):
        self._request = HTTPRequest(
            url, headers={"Authorization": f"token {token}"}, request_timeout=120
        )
        self._session = uuid.uuid4().hex
        self._replies = asyncio.Queue()
        self.frames = 0

    async def show(self, code):
        self._line = await websocket_connect(self._request, subprotocols=[_PROTOCOL])
        self._reader = asyncio.create_task(self._read())
        await self.ask("1", code)

    async def play(self, done):
        await asyncio.sleep(random.random())
        self._post("appear", 1, "light", 1)
        self._post("play")
        for key in cycle(["down", "left", "up", "right"]):
            await asyncio.sleep(0.5)
            if done.is_set():
                return
            self._post("input", "on_key", key)

    async def ask(self, expression, code=""):
        asked = {"it": f"str({expression})"}
        self._send("execute_request", {"code": code, "silent": False, "user_expressions": asked})
        reply = await asyncio.wait_for(self._replies.get(), 120)
        assert reply["status"] == "ok", reply
        return json.loads(ast.literal_eval(reply["user_expressions"]["it"]["data"]["text/plain"]))

    def _post(self, *message):
        data = {"method": "custom", "content": message}
        self._send("comm_msg", {"comm_id": self._bridge, "data": data})

    def _send(self, kind, content):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": self._session}
        parts = [header | {"version": "5.3"}, {}, {}, content]
        packed = serialize_msg_to_ws_v1([json.dumps(part).encode() for part in parts], "shell")
        self._line.write_message(packed, binary=True)

    async def _read(self):
        while message := await self._line.read_message():
            _, (header, _, _, content, *_) = deserialize_msg_from_ws_v1(message)
            kind, content = json.loads(header)["msg_type"], json.loads(content)
            if kind == "execute_reply":
                self._replies.put_nowait(content)
            elif kind == "comm_open" and "_esm" in content["data"]["state"]:
                self._bridge = content["comm_id"]
            elif kind == "comm_msg" and "frame" in (sent := content["data"].get("content", {})):
                self.frames += 1
                if receipt := sent["frame"]["receipt"]:
                    self._post("receipt", content["comm_id"], receipt)
