"""One browser at a time on a machine: two would starve each other's games of processor time."""

import contextlib
import socket
import time

_PORT = 47_613  # held, never connected to; the system frees it even if its holder is killed


@contextlib.contextmanager
def my_turn():
    with socket.socket() as lock:
        for _ in range(3_600):
            with contextlib.suppress(OSError):
                lock.bind(("127.0.0.1", _PORT))
                break
            time.sleep(0.5)
        else:
            raise TimeoutError(f"Something has held port {_PORT} for half an hour.")
        yield
