"""Measuring from the page's side, and from outside the kernel."""

import contextlib
import random
import time
from urllib.parse import quote

import psutil

from benchmarks.bare_page import BarePage
from rig.lab import PANEL, Lab, write_notebook

WINDOW = {"width": 1366, "height": 900}

# Every variant's frame reaches its visible canvas through drawImage. Several within one screen
# refresh count once, since only the last is seen.
_COUNT_FRAMES = """async seconds => {
    const pen = CanvasRenderingContext2D.prototype, drawImage = pen.drawImage;
    let changed = false, frames = 0;
    pen.drawImage = function (...args) {
        changed ||= this.canvas.isConnected;
        drawImage.apply(this, args);
    };
    await new Promise(requestAnimationFrame);
    const began = performance.now();
    while (performance.now() - began < seconds * 1000) {
        changed = false;
        await new Promise(requestAnimationFrame);
        frames += changed;
    }
    pen.drawImage = drawImage;
    return frames * 1000 / (performance.now() - began);
}"""

# Chromium holds back a page's messages after a key, if the key's own task asks for a refresh. So a
# notebook's probe asks just afterward. A page with no kernel paints before that, and cannot wait.
_TIME_KEYS = """() => {
    const canvas = document.querySelector("canvas"), box = canvas.getBoundingClientRect();
    const red = () => canvas.getContext("2d").getImageData(5, 5, 1, 1).data[0];
    window.delays = [];
    let before = red(); // not at each key, since a shared page has painted by then
    window.addEventListener("keydown", async ({timeStamp}) => {
        if (window.jupyterapp) await new Promise((done) => setTimeout(done));
        do await new Promise(requestAnimationFrame); while (red() === before);
        delays.push(performance.now() - timeStamp);
        before = red();
    }, true);
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""

_IS_READY = f"""window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status
    === "idle" && {PANEL}.context.isReady && !document.querySelector("#jupyterlab-splash")"""

_RUN = f"""async ([index, code]) => {{
    {PANEL}.model.cells.get(index).sharedModel.setSource(code);
    {PANEL}.content.activeCellIndex = index;
    await jupyterapp.commands.execute("notebook:run-cell");
}}"""


@contextlib.contextmanager
def notebook(browser, server, *cells, url=None):
    page = browser.new_page(viewport=WINDOW)
    try:
        yield Lab(page, server, write_notebook(server.folder, *cells), url)
    finally:
        page.close()
        server.end_kernels()


@contextlib.contextmanager
def program(browser, server, code):
    """Gives a function that calls the program's `begin`, and returns its page.

    With no server, the program is a page of its own.
    """
    address = f"data:text/html,{quote(code)}"
    if server:
        name = write_notebook(server.folder, "", "")
        address = f"{server.url}/lab/workspaces/{name[:-6]}/tree/{name}?token={server.token}"
    with BarePage(browser, address, **WINDOW) as page:

        def begin_with(count):
            if server:
                page.evaluate(_RUN, [1, f"begin({count})"])
            else:
                page.evaluate("count => begin(count)", count)
            page.wait_for_function("document.querySelector('canvas')")
            page.evaluate(
                "() => document.querySelector('canvas').scrollIntoView({block: 'center'})"
            )
            return page

        page.wait_for_function(_IS_READY if server else "window.begin")
        if server:
            page.evaluate(_RUN, [0, code])
        yield begin_with
    if server:
        server.end_kernels()


def begin(lab, argument):
    """Start the program that cell 0 defined, in cell 1."""
    canvas = lab.run(1, f"begin({argument!r})").locator("canvas")
    canvas.wait_for()
    canvas.evaluate("canvas => canvas.scrollIntoView({block: 'center'})")
    return canvas


def frames_a_second(page, seconds):
    return page.evaluate(_COUNT_FRAMES, seconds)


def key_delays(page, presses):
    """Milliseconds from each real key press to the screen refresh that shows its result."""
    page.mouse.click(*page.evaluate(_TIME_KEYS))
    pauses = random.Random(1)
    for done in range(1, presses + 1):
        time.sleep(pauses.uniform(0.08, 0.16))
        page.keyboard.press("a", delay=90)  # held for as long as a finger would
        page.wait_for_function(f"delays.length >= {done}", polling=50)
    return page.evaluate("() => delays")


def kernel_process(lab):
    return psutil.Process(lab.ask("__import__('os').getpid()"))


def core_percent(process, wait):
    """The share of one core that `process` used while `wait()` ran."""
    began, before = time.monotonic(), sum(process.cpu_times()[:2])
    wait()
    return 100 * (sum(process.cpu_times()[:2]) - before) / (time.monotonic() - began)


def message_counter(lab):
    """A function that gives the kernel messages, both ways, since its last call."""
    lab.page.evaluate(
        f"""() => {{
            window.messages = [];
            {PANEL}.sessionContext.session.kernel.anyMessage.connect(() => messages.push(1));
        }}"""
    )
    return lambda: lab.page.evaluate("messages.splice(0).length")
