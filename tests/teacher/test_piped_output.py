import os
import subprocess
import sys


def test_a_name_outside_the_pipes_encoding_is_printed_whole(here):
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}  # what Windows gives a pipe
    command = [sys.executable, "-m", "gridkit", "report", "Łódź 班"]
    done = subprocess.run(command, env=env, capture_output=True)
    assert "Łódź 班" in (done.stdout + done.stderr).decode("utf-8")
