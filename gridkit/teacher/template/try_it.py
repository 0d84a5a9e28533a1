"""Serves this site to this computer alone, to try it before you publish it."""

import contextlib
import functools
import http.server
import pathlib


class Files(http.server.SimpleHTTPRequestHandler):
    def guess_type(self, path: object) -> str:
        """Windows may call these plain text, which a browser will not run."""
        types = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}
        return types.get(pathlib.Path(str(path)).suffix) or super().guess_type(str(path))

    def log_message(self, *_: object) -> None:
        pass


class Server(http.server.ThreadingHTTPServer):
    allow_reuse_address = False  # on Windows, that would share a port that is in use


files = functools.partial(Files, directory=str(pathlib.Path(__file__).parent))
try:
    server = Server(("127.0.0.1", 8000), files)  # a browser keeps work for each port
except OSError:
    server = Server(("127.0.0.1", 0), files)
print(f"Open http://127.0.0.1:{server.server_port}/ in a browser. Ctrl+C stops this.", flush=True)
with server, contextlib.suppress(KeyboardInterrupt):
    server.serve_forever()
