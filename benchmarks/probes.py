"""Measuring from the page's side, and from outside the kernel."""

import contextlib
import random
import time

import psutil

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

_TIME_KEYS = """canvas => {
    const red = () => canvas.getContext("2d").getImageData(5, 5, 1, 1).data[0];
    window.delays = [];
    let before = red(); // not at each key, since a shared page has painted by then
    window.addEventListener("keydown", async ({timeStamp}) => {
        do await new Promise(requestAnimationFrame); while (red() === before);
        delays.push(performance.now() - timeStamp);
        before = red();
    }, true);
}"""


@contextlib.contextmanager
def notebook(browser, server, *cells, url=None):
    page = browser.new_page(viewport=WINDOW)
    try:
        yield Lab(page, server, write_notebook(server.folder, *cells), url)
    finally:
        page.close()
        server.end_kernels()


def begin(lab, argument):
    """Start the program that cell 0 defined, in cell 1."""
    canvas = lab.run(1, f"begin({argument!r})").locator("canvas")
    canvas.wait_for()
    canvas.evaluate("canvas => canvas.scrollIntoView({block: 'center'})")
    return canvas


def frames_a_second(page, seconds):
    return page.evaluate(_COUNT_FRAMES, seconds)


def key_delays(canvas, presses):
    """Milliseconds from each real key press to the screen refresh that shows its result."""
    canvas.evaluate(_TIME_KEYS)
    canvas.click()
    pauses = random.Random(1)
    for done in range(1, presses + 1):
        time.sleep(pauses.uniform(0.08, 0.16))
        canvas.page.keyboard.press("a", delay=90)  # held for as long as a finger would
        canvas.page.wait_for_function(f"delays.length >= {done}", polling=50)
    return canvas.page.evaluate("delays")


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
