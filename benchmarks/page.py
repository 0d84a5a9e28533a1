"""What is measured in a browser. Each function makes one round, and yields (row, column, value)."""

import statistics
import time
from typing import NamedTuple

from benchmarks import probes, programs
from rig.proxy import Proxy

COUNTS = (1_000, 3_000, 10_000)
_RED_CORNER = """async () => {
    const began = performance.now();
    jupyterapp.commands.execute("notebook:run-cell");
    const red = () => document.querySelector(".jp-OutputArea canvas")
        ?.getContext("2d").getImageData(5, 5, 1, 1).data[0] > 200;
    do await new Promise(requestAnimationFrame); while (!red());
    return performance.now() - began;
}"""


class Bench(NamedTuple):
    browser: object
    tuned: object  # the server of `gridkit start`
    stock: object  # a plain `jupyter lab`
    off: object  # the same, with the server setting turned off
    only: list[str]

    def variants(self, *rows):
        """Each name, with a function that starts its program and returns its page."""
        for name, server, code in rows:
            if not self.only or name in self.only:
                with probes.program(self.browser, server, code) as begin:
                    yield name, begin

    def kits(self):
        return [("gridkit", self.tuned), ("gridkit, setting off", self.off)]


def keys(bench):
    rows = (
        ("gridkit", bench.tuned, programs.GRIDKIT),
        ("gridkit, jupyter lab", bench.stock, programs.GRIDKIT),
        ("gridkit, setting off", bench.off, programs.GRIDKIT),
        ("ipycanvas", bench.tuned, programs.EXPERT),
        ("ipycanvas, answering at once", bench.tuned, programs.ECHO),
        ("ipycanvas, setting off", bench.off, programs.EXPERT),
        ("native", None, programs.NATIVE),
    )
    # At 60 a second, frames keep one phase against the screen's refresh, and luck would decide.
    drifting = ((name, server, code.replace("1 / 60", "1 / 59")) for name, server, code in rows)
    for name, begin in bench.variants(*drifting):
        page = begin(100)
        time.sleep(1.5)
        delays = probes.key_delays(page, 60)
        yield "Key press to changed pixel, ms", name, statistics.median(delays)


def _frame_rates(bench, what, counts, gridkit, ipycanvas=None, native=None):
    rows = [("gridkit", bench.tuned, gridkit), ("ipycanvas", bench.tuned, ipycanvas)]
    for name, begin in bench.variants(*(r for r in [*rows, ("native", None, native)] if r[2])):
        for count in counts:
            page = begin(count)
            time.sleep(1.5)
            yield f"Frames a second, {count:,} {what}", name, probes.frames_a_second(page, 3)


def stars(bench):
    ways = programs.GRIDKIT, programs.EXPERT, programs.NATIVE
    yield from _frame_rates(bench, "stars, sorted", COUNTS, *ways)


def pairs(bench):
    yield from _frame_rates(bench, "stars, every pair", [1_000], programs.LOOPS, programs.PLAIN)


def sprites(bench):
    native = programs.NATIVE_SPRITES
    yield from _frame_rates(bench, "turned sprites", [500], programs.SPRITES, native=native)


def network(bench):
    for name, server in bench.kits():
        with (
            Proxy(server.port, 0.15) as proxy,
            probes.notebook(bench.browser, server, programs.GRIDKIT, "", url=proxy.url) as lab,
        ):
            lab.run(0)
            probes.begin(lab, 100)
            time.sleep(2)
            clock = "[game.world.ticks, __import__('time').monotonic()]"
            ticks, began = lab.ask(clock)
            delays = probes.key_delays(lab.page, 40)
            more, ended = lab.ask(clock)
            share = (more - ticks) / (ended - began) / 60
            yield "150 ms round trip: ticks, % of the set rate", name, 100 * share
            for half, some in [("first", delays[:20]), ("last", delays[20:])]:
                row = f"150 ms round trip: key to pixel, {half} 20 presses, ms"
                yield row, name, statistics.median(some)


def load(bench):
    with probes.notebook(bench.browser, bench.tuned, programs.ENDLESS, "") as lab:
        kernel, messages = probes.kernel_process(lab), probes.message_counter(lab)
        lab.run(0)

        def at_rest(state):
            time.sleep(1)
            messages()
            percent = probes.core_percent(kernel, lambda: time.sleep(4))
            yield f"A {state} game: messages in 4 s", "gridkit", messages()
            yield f"A {state} game: % of a core", "gridkit", percent

        def press_keys():
            for key in ["ArrowDown", "ArrowLeft", "ArrowUp", "ArrowRight"] * 6:
                lab.page.keyboard.press(key)
                time.sleep(0.33)

        for game in ("snake", "tetris"):
            canvas = probes.begin(lab, game)
            if game == "snake":
                yield from at_rest("waiting")
            canvas.click()
            percent = probes.core_percent(kernel, press_keys)
            assert lab.stage.get_attribute("data-mode") == "playing"
            yield f"{game.title()} in play: % of a core", "gridkit", percent
            yield f"{game.title()} in play: kernel MB", "gridkit", kernel.memory_info().rss / 1e6
        lab.button("Pause").click()
        yield from at_rest("paused")
        lab.button("Play").click()
        lab.command("launcher:create")  # another tab covers the notebook
        yield from at_rest("hidden")


def startup(bench):
    for name, code in [("gridkit", programs.FIRST_GAME), ("plain", programs.FIRST_CANVAS)] * 4:
        with probes.notebook(bench.browser, bench.tuned, code) as lab:
            lab.select(0)
            time.sleep(1.5)
            yield "From import to the first pixel, ms", name, lab.page.evaluate(_RED_CORNER)
