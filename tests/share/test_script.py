"""A script's server answers only its own page, and Ctrl+C ends it."""

import http.client
import runpy
import signal
import sys
from urllib.parse import urlsplit

import pytest

from gridkit.core.files import KIT
from rig.script import running

UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==",
}
CODE = "from gridkit import Game\nGame(3, 3).show()\nprint('after')"


def test_each_request_needs_the_token_and_no_file_is_served(tmp_path):
    with running(tmp_path, CODE) as (_, address):
        url = urlsplit(address)
        assert url.hostname == "127.0.0.1"

        def status(path, **headers):
            connection = http.client.HTTPConnection(url.netloc, timeout=20)
            connection.request("GET", path, headers=headers)
            found = connection.getresponse().status
            connection.close()
            return found

        for path, headers, allowed in [("/", {}, 200), ("/socket", UPGRADE, 101)]:
            for query in ["", "token=wrong", "token=%ff"]:
                assert status(f"{path}?{query}", **headers) == 403
            for wrong in [{"Host": "other.example"}, {"Origin": "http://other.example"}]:
                assert status(f"{path}?{url.query}", **headers, **wrong) == 403
            assert status(f"{path}?{url.query}", **headers) == allowed
        assert status(f"/mine.py?{url.query}") == 404


@pytest.mark.skipif(sys.platform == "win32", reason="Windows sends Ctrl+C to a whole console.")
def test_ctrl_c_returns_from_show_with_no_traceback(tmp_path):
    with running(tmp_path, CODE) as (process, _):
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 0
        assert process.stdout.read().endswith("after\n") and process.stderr.read() == ""


def test_a_path_into_the_kit_is_shared_from_a_folder_that_holds_the_kit(tmp_path, monkeypatch):
    monkeypatch.chdir(KIT.parent)  # as with a virtual environment beside the game
    (script := tmp_path / "mine.py").write_text(
        "from gridkit import Game\nfrom gridkit.games.presentation.stars import SKY\n"
        "game = Game(3, 3)\ngame.on_draw(lambda world, screen: screen.image(SKY))"
    )
    runpy.run_path(script)["game"].share(tmp_path / "mine.html")
    assert (tmp_path / "mine.html").exists()
