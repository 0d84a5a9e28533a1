"""Whatever happens to the notebook, the game pauses or waits, and can go on."""

import os
import subprocess
import sys
import time

import pytest
from playwright.sync_api import expect

from rig.lab import PANEL
from rig.programs import WALKER
from rig.proxy import Proxy
from rig.server import Server

WIDGETS = "len(__import__('ipywidgets').widgets.widget._instances)"
PLAYING = "__import__('sys').modules['gridkit.view.game_loop'].the_game_loop().clock.running"
TIMED = """
import time
times = []

@game.on_tick
def move(world):
    times.append(time.monotonic())
    world.x = (world.x + 1) % 20
"""


def plays(lab):
    """Click the board and see the square move."""
    lab.canvas.click()
    lab.wait_for_mode("playing")
    seen = set()
    lab.until(lambda: seen.update(lab.cells("red", 20)) or len(seen) > 3)


def assert_no_burst(lab):
    """The clock may make up 0.2 s, which is four of these ticks, and never more."""
    times = lab.ask("times")
    assert len(times) > 12
    assert all(later - earlier > 0.25 for earlier, later in zip(times, times[10:]))


@pytest.mark.slow
def test_running_a_cell_50_times_leaves_one_clock_and_no_old_widgets(open_lab):
    control = "import ipywidgets\ngame.control('n', ipywidgets.IntSlider())\ngame.play()\ngame\n"
    lab = open_lab(cells=[WALKER.removesuffix("game\n") + control, TIMED], own_page=True)
    lab.run_all()
    before = lab.ask(WIDGETS)
    lab.run_all()
    tools = lab.page.context.new_cdp_session(lab.page)

    def nodes():
        tools.send("HeapProfiler.collectGarbage")
        return tools.send("Memory.getDOMCounters")["nodes"]

    nodes_before = nodes()
    for _ in range(50):
        lab.run(0).locator(".gk-stage[data-mode]").wait_for()
    assert lab.ask(WIDGETS) == before
    assert nodes() - nodes_before < 50 * 80  # a stage that stayed behind would be 140
    lab.show(0)
    lab.run(1)
    plays(lab)
    lab.until(lambda: lab.ask("len(times)") > 30)
    assert_no_burst(lab)
    expect(lab.page.locator(".gk-slot")).to_have_count(1)


def test_after_a_reload_the_board_returns_paused_and_plays_on(open_lab):
    sprite = "screen.image(sprite, 0, 0, 1, 1)\n    screen.cell("
    setup = "from PIL import Image\nsprite = Image.new('RGB', (4, 4), 'lime')"
    lab = open_lab(cells=[setup + WALKER.replace("screen.cell(", sprite)], own_page=True)
    lab.show(0)
    lab.save()
    plays(lab)
    lab.page.reload()
    lab.wait_for_kernel()
    lab.wait_for_mode("paused")
    lab.until(lambda: lab.cells("red", 20) == [(lab.ask("game.world.x"), 2)])
    assert lab.cells("lime", 20) == [(0, 0)]
    plays(lab)


def test_after_a_kernel_restart_the_board_says_so_and_run_all_works(open_lab):
    lab = open_lab(cells=[WALKER, "game.show()"])
    lab.run_all()
    plays(lab)
    lab.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(lab.page.locator(".gk-lost")).to_contain_text(["Python was restarted"] * 2)
    lab.wait_for_kernel()
    lab.run_all()
    expect(lab.page.locator(".gk-lost")).to_have_count(0)
    plays(lab)


def test_a_lost_connection_is_announced_and_the_game_waits(open_lab, server):
    with Proxy(server.port) as proxy:
        lab = open_lab(cells=[WALKER], url=proxy.url)
        lab.show(0)
        plays(lab)
        proxy.cut()
        expect(lab.page.locator(".gk-lost")).to_contain_text("connection to Python is lost")
        proxy.cut(False)
        expect(lab.page.locator(".gk-lost")).to_have_count(0, timeout=60_000)
        lab.wait_for_mode("paused")
        plays(lab)


def test_a_game_that_cannot_be_seen_pauses_and_does_not_catch_up(open_lab):
    lab = open_lab(cells=[WALKER, TIMED, "#\n" * 150 + "# the end"], own_page=True)
    lab.run_all()
    hidden = """hidden => {
        Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
    }"""  # a headless browser's tabs are never really hidden
    scroller = lab.page.locator(".jp-WindowedPanel-outer")
    for leave in [
        lambda: [lab.page.evaluate(hidden, state) for state in (True, False)],
        lambda: scroller.evaluate("node => node.scrollTo(0, 2000)"),
        lambda: lab.command("notebook:clear-cell-output"),
    ]:
        lab.select(0)
        plays(lab)
        ticks = lab.ask("len(times)")
        lab.until(lambda ticks=ticks: lab.ask("len(times)") > ticks + 5)
        leave()
        lab.until(lambda: not lab.ask(PLAYING))
        time.sleep(0.7)
    assert_no_burst(lab)


def test_closing_the_notebook_pauses_the_game(open_lab):
    lab = open_lab(cells=[WALKER])
    lab.show(0)
    plays(lab)
    lab.save()
    lab.page.evaluate("jupyterapp.shell.currentWidget.dispose()")
    lab.command("docmanager:open", path=lab.name)
    lab.wait_for_kernel()
    lab.wait_for_mode("paused")
    plays(lab)


def test_a_slow_cell_makes_the_game_wait_and_go_on_without_a_burst(open_lab):
    lab = open_lab(cells=[WALKER, TIMED, "time.sleep(3.5)"])
    lab.run_all()
    plays(lab)
    lab.page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex = 2")
    lab.command("notebook:run-cell")
    ticks = lab.ask("game.world.ticks")
    lab.until(lambda: lab.ask("game.world.ticks") > ticks + 20)
    assert_no_burst(lab)


def test_a_slow_network_drops_frames_but_never_ticks(open_lab, server):
    fast = TIMED + "game.world.interval = 1 / 60"
    with Proxy(server.port) as proxy:
        lab = open_lab(cells=[WALKER, fast], url=proxy.url)
        proxy.round_trip = 0.15
        lab.run_all()
        lab.until(lambda: lab.canvas.count() and lab.pixels().any())
        plays(lab)
        waiting = "len(game._view._run.painter.flow._awaited)"
        backlog = []
        lab.until(lambda: backlog.append(lab.ask(waiting)) or lab.ask("game.world.ticks") > 240)
        assert max(backlog) <= 3
        lab.button("Pause").click()
        lab.wait_for_mode("paused")
        assert lab.ask("len(times) == game.world.ticks")
        lab.until(lambda: lab.cells("red", 20) == [(lab.ask("game.world.x"), 2)])


@pytest.fixture(
    params=[
        pytest.param("6.29.5", marks=pytest.mark.slow),
        pytest.param("7.1.0", marks=pytest.mark.slow),
        "installed",
    ]
)
def other_server(request, browser, tmp_path):
    """A server whose kernels use that version of ipykernel."""
    env = {}
    if request.param != "installed":
        old = tmp_path / "old"
        install = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", old]
        if subprocess.run([*install, f"ipykernel=={request.param}", "nest-asyncio"]).returncode:
            (pytest.fail if os.environ.get("CI") else pytest.skip)("pip could not get ipykernel")
        env["PYTHONPATH"] = os.pathsep.join([str(old), os.environ.get("PYTHONPATH", "")])
    with Server(tmp_path, env=env) as server:
        yield server, request.param


def test_with_subshells_on_every_hook_still_runs_on_one_thread(other_server, open_lab):
    server, version = other_server
    threads = """
        import ipykernel, ipywidgets, threading
        hooks, callbacks = set(), set()
        game.on_key(lambda world, key: hooks.add(threading.get_ident()))
        box = ipywidgets.Checkbox(description="Box")
        box.observe(lambda _: callbacks.add(threading.get_ident()), "value")
        game.control("box", box)
    """
    lab = open_lab(cells=[WALKER, threads], server=server)
    lab.page.evaluate(f"{PANEL}.sessionContext.session.kernel.commsOverSubshells = 'perComm'")
    lab.show(0)
    lab.run(1)
    plays(lab)
    lab.page.keyboard.press("a")
    lab.page.get_by_label("Box", exact=True).check()
    lab.until(lambda: lab.ask("game.world.box and len(hooks)"))
    assert lab.ask("hooks == {threading.main_thread().ident}")
    assert version in ("installed", lab.ask("ipykernel.__version__"))
    if version == "7.1.0":  # it calls widgets' callbacks on the subshell's own thread
        assert lab.ask("bool(callbacks - hooks)")
