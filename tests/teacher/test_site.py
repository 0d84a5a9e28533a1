"""What needs no JupyterLite. tests/browser/hosts builds the site and plays in it."""

import re
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

from gridkit import cli
from gridkit.teacher import site


def test_a_folder_with_other_files_is_refused(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert cli.main(["site", str(tmp_path)]) == 1
    assert "is not empty" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_clone_that_has_changed_since_it_was_installed_is_refused(here, capsys):
    (here / "gridkit" / "course").mkdir(parents=True)
    (here / "gridkit" / "course" / "catalog.py").write_text("# corrected")
    assert cli.main(["site", "public"]) == 1
    assert "pip install -e" in capsys.readouterr().err


def test_the_sites_own_server_sends_scripts_as_scripts_whatever_the_system_says(tmp_path):
    script = shutil.copy(Path(site.__file__).parent / "template" / site.TRY_IT, tmp_path)
    (tmp_path / "a.js").touch()
    as_on_windows = "import mimetypes, runpy, sys; mimetypes.add_type('text/plain', '.js')"
    command = [sys.executable, "-c", f"{as_on_windows}; runpy.run_path(sys.argv[1])", script]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            [address] = re.findall(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(f"{address}a.js") as reply:
                assert reply.headers["Content-Type"] == "text/javascript"
        finally:
            server.kill()
