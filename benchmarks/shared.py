"""Shared pages beside native JavaScript, opened as files, with Pyodide on loopback."""

import contextlib
import runpy
import statistics
import tempfile
import time
from pathlib import Path

from benchmarks import probes, programs
from gridkit.share import html
from rig import pyodide
from rig.files import serving

_STARS = programs.GRIDKIT.replace("game.show()", "").replace("game.play()", "")
_IN_A_WORKER = """([code, kit]) => new Promise((done, failed) => {
    const script = `import { loadPyodide } from "${new URL("pyodide.mjs", location)}";
        onmessage = async ({data: [code, kit]}) => {
            const python = await loadPyodide();
            python.unpackArchive(Uint8Array.fromBase64(kit), "zip");
            postMessage(python.runPython(code).toJs());
        };`;
    const address = URL.createObjectURL(new Blob([script], {type: "text/javascript"}));
    const worker = new Worker(address, {type: "module"});
    [worker.onmessage, worker.onerror] = [({data}) => done(data), failed];
    worker.postMessage([code, kit]);
})"""
# It begins again by itself, and writes down when each tick came.
_TIMED = """
import time
from gridkit import games
from gridkit.core.engine import engine_of
game = games.{}(seed=1)
rules, times = engine_of(game).hooks["on_tick"].function, []

@game.on_tick
def tick(world):
    times.append(time.monotonic())
    rules(world)
    if world.ended:
        game.restart()
    if len(times) % 100 == 0:
        gaps = [b - a for a, b in zip(times[-100:], times[-99:])]
        print(100 * sum(abs(gap - world.interval) < 0.025 for gap in gaps) / len(gaps))
"""


_ONLY_PYODIDE = """<script type="module">
const {{ loadPyodide }} = await import("{runtime}pyodide.mjs");
const python = await loadPyodide({{ packages: {packages} }});
for (const name of {packages}) python.pyimport(name);
document.body.innerHTML = '<p class="gk-stage" data-mode>Ready</p>';
</script>"""


@contextlib.contextmanager
def _timed(bench, write):
    """The page that `write(path, runtime)` makes, once it is ready, and how long that took."""
    with tempfile.TemporaryDirectory() as folder, serving(pyodide.distribution()) as runtime:
        write(path := Path(folder, "game.html"), runtime)
        with bench.browser.new_page(viewport={"width": 840, "height": 720}) as page:
            began = time.monotonic()
            page.goto(path.as_uri())
            page.wait_for_function("document.querySelector('.gk-stage[data-mode]')", polling=10)
            yield page, time.monotonic() - began


def _opened(bench, code):
    def write(path, runtime):
        (script := path.with_suffix(".py")).write_text(code)
        runpy.run_path(script)["game"].share(path, runtime=runtime)

    return _timed(bench, write)


def _only_pyodide(bench, packages):
    def write(path, runtime):
        path.write_text(_ONLY_PYODIDE.format(runtime=runtime, packages=packages))

    return _timed(bench, write)


def in_pyodide(bench, code):
    """The value of a program's last line, in a worker, as JupyterLite and its kernel run it."""
    with serving(pyodide.distribution()) as runtime, bench.browser.new_page() as page:
        page.goto(f"{runtime.rstrip('/')}/package.json")
        return page.evaluate(_IN_A_WORKER, [code, html.kit()])


def _measure(page, name):
    time.sleep(1.5)
    yield "Shared: frames a second, 1,000 stars", name, probes.frames_a_second(page, 3)
    delays = probes.key_delays(page, 25)
    yield "Shared: key to pixel, 1,000 stars, ms", name, statistics.median(delays)


def opening(bench):
    pages = {
        "Pyodide alone": _only_pyodide(bench, []),
        "Snake": _opened(bench, "from gridkit import games\ngame = games.snake()"),
        "Pyodide and numpy": _only_pyodide(bench, ["numpy"]),
        "Tetris": _opened(bench, "from gridkit import games\ngame = games.tetris()"),
    }
    for name, page in pages.items():
        with page as (_, seconds):
            yield "Shared: seconds until it can be played", name, seconds


def ticks(bench):
    for name in ("snake", "tetris"):
        with _opened(bench, _TIMED.format(name)) as (page, _):
            page.locator("canvas").click()
            share = page.locator("#printed:not(:empty)").inner_text()
            yield f"Shared {name.title()}: % of ticks within 25 ms", "gridkit", float(share)


def shared(bench):
    with _opened(bench, _STARS + "begin(1000)") as (page, _):
        page.locator("canvas").click()
        yield from _measure(page, "gridkit")
    with bench.browser.new_page(viewport=probes.WINDOW) as page:
        page.set_content(programs.NATIVE)
        page.evaluate("begin(1000)")
        yield from _measure(page, "native")
