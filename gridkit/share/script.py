"""Plays a script's game in the browser, through a small server that only this computer reaches."""

import asyncio
import contextlib
import json
import math
import secrets
import threading
import time
import webbrowser
from typing import Any

from tornado import httpserver, netutil, web, websocket

from gridkit.core import guard
from gridkit.core.engine import Engine
from gridkit.language import tr
from gridkit.share import html, loading
from gridkit.share.script_page import ScriptPage, TerminalRun

_GONE = 1.5  # seconds with no page, after which it counts as closed
_LOADING = 30  # seconds that a page which has been fetched may take to connect


def play(engine: Engine) -> None:
    """Open the game in the browser. Return when its page is closed, or Ctrl+C is pressed."""
    if guard.is_guarding():  # a hook or a check has called game.show(), and must not wait
        return
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(_serve(engine))
    engine.release_all()


async def _serve(engine: Engine) -> None:
    [listener] = netutil.bind_sockets(0, "127.0.0.1")
    site = _Site(engine, f"127.0.0.1:{listener.getsockname()[1]}")
    routes: Any = [("/", _PageHandler), ("/socket", _SocketHandler)]
    app = web.Application(routes, site=site, default_handler_class=_Guarded)
    app.settings["log_function"] = lambda _: None  # the terminal is the learner's
    server = httpserver.HTTPServer(app, max_body_size=1)
    server.add_socket(listener)
    try:
        address = f"http://{site.host}/?token={site.token}"
        where = tr("Your game is at {address}", address=address)
        print(where, tr("To stop, close its page or press Ctrl+C."), sep="\n", flush=True)
        # With some browsers, this call lasts until the browser is closed.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        while site.socket or time.monotonic() < max(site.closed_at + _GONE, site.due_by):
            await asyncio.sleep(0.1)
    finally:
        server.stop()
        if site.socket:
            site.socket.close()
        await server.close_all_connections()


class _Site:
    """What the handlers share: the game, the secret, and the one page that is playing."""

    def __init__(self, engine: Engine, host: str) -> None:
        self.run, self.host, self.token = TerminalRun(engine), host, secrets.token_urlsafe(24)
        self.socket: _SocketHandler | None = None
        self.closed_at = math.inf  # when the last page went
        self.due_by = 0.0  # when a page that is loading should have connected


class _Guarded(web.RequestHandler):
    """Refuses a request that lacks the token, or that another site has made."""

    @property
    def site(self) -> _Site:
        site: _Site = self.settings["site"]
        return site

    def prepare(self) -> None:
        site, headers = self.site, self.request.headers
        token = self.request.query_arguments.get("token", [b""])[0]
        if not (
            secrets.compare_digest(token, site.token.encode())
            and headers.get("Host") == site.host
            and headers.get("Origin") in (None, f"http://{site.host}")
        ):
            self.set_status(403)
            self.finish(tr("Open the whole address that your program printed."))

    def get(self) -> Any:
        self.send_error(404)


class _PageHandler(_Guarded):
    def get(self) -> None:
        run = self.site.run
        self.site.due_by = time.monotonic() + _LOADING
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "no-referrer")
        blank = loading.as_data(run.frame, [])
        blank["batches"] = []  # their pictures come later, through the socket
        self.finish(html.script_page(run.engine.settings.title or tr("My game"), blank))


class _SocketHandler(websocket.WebSocketHandler, _Guarded):
    def open(self, *_args: str, **_options: str) -> None:
        if self.site.socket:
            # Translators: At most 123 bytes, which is all that a closing WebSocket can say.
            self.site.socket.close(1000, tr("This game has moved to another tab."))
        self.site.socket, self.site.due_by = self, 0
        self.set_nodelay(True)
        self._page = ScriptPage(self.site.run, self._send)
        self._page.pause()

    def on_message(self, message: Any) -> None:
        if self.site.socket is self:
            self._send(json.dumps(["wait", self._page.hear(message)]), [])
            print(end="", flush=True)  # an editor's output pane is a pipe, which holds prints back

    def on_close(self) -> None:
        if self.site.socket is self:
            self.site.socket, self.site.closed_at = None, time.monotonic()

    def _send(self, text: str, buffers: list[bytes]) -> None:
        parts: list[bytes | str] = [*buffers, text]
        with contextlib.suppress(websocket.WebSocketClosedError):
            for part in parts:
                sent = self.write_message(part, binary=isinstance(part, bytes))
                # If the page closes meanwhile, nobody need hear that this failed.
                sent.add_done_callback(lambda sent: sent.cancelled() or sent.exception())
