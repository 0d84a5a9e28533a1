"""A plain file server on loopback."""

import contextlib
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class _Files(SimpleHTTPRequestHandler):
    def __init__(self, *args, sizes, **options):
        self._sizes = sizes
        super().__init__(*args, **options)

    def copyfile(self, source, output):
        super().copyfile(source, output)
        self._sizes.append(source.tell())

    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")  # for a page that is opened as a file
        super().end_headers()

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serving(folder, sizes=None):
    """Gives the folder's address, with a / at its end. `sizes` gets each sent file's size."""
    files = partial(_Files, directory=folder, sizes=[] if sizes is None else sizes)
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
