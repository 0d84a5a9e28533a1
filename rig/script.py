"""A learner's script, run as a program of its own, with no browser opened for it."""

import contextlib
import os
import re
import signal
import subprocess
import sys

from rig.environments import ROOT


@contextlib.contextmanager
def running(folder, code):
    """Gives the process, and the address that it printed."""
    (folder / "mine.py").write_text(f"import webbrowser; webbrowser.open = len\n{code}", "utf-8")
    with subprocess.Popen(
        [sys.executable, "mine.py"],
        cwd=folder,
        # A job in the background would pass on that it ignores Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            address = re.search(r"http://\S+", process.stdout.readline())
            assert address, process.stderr.read()
            yield process, address[0]
        finally:
            process.kill()
