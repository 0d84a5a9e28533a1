"""Measuring from the page's side, and from outside the kernel."""

import contextlib
import random
import statistics
import time

import psutil
from rig.lab import Lab, write_notebook

CANVAS = ".jp-OutputArea canvas"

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
    window.addEventListener("keydown", async ({timeStamp}) => {
        const before = red();
        do await new Promise(requestAnimationFrame); while (red() === before);
        delays.push(performance.now() - timeStamp);
    }, true);
}"""


@contextlib.contextmanager
def notebook(browser, server, *cells, url=None):
    page = browser.new_page(viewport={"width": 1366, "height": 900})
    try:
        yield Lab(page, server, write_notebook(server.folder, *cells), url)
    finally:
        page.close()
        server.end_kernels()


def begin(lab, count=0):
    """Start the program that cell 0 defined, in cell 1."""
    canvas = lab.run(1, f"begin({count})").locator("canvas")
    canvas.wait_for()
    canvas.evaluate("canvas => canvas.scrollIntoView({block: 'center'})")
    return canvas


def frames_a_second(page, seconds):
    return page.evaluate(_COUNT_FRAMES, seconds)


def key_delays(lab, canvas, presses):
    """Milliseconds from each real key press to the screen refresh that shows its result."""
    canvas.evaluate(_TIME_KEYS)
    canvas.click()
    pauses = random.Random(1)
    for done in range(1, presses + 1):
        time.sleep(pauses.uniform(0.08, 0.16))
        lab.page.keyboard.press("a")
        time.sleep(0.1)
        lab.page.wait_for_function(f"delays.length >= {done}", polling=50)
    return lab.page.evaluate("delays")


def kernel_process(lab):
    return psutil.Process(lab.ask("__import__('os').getpid()"))


def core_percent(process, wait):
    """The share of one core that `process` used while `wait()` ran."""
    began, before = time.monotonic(), sum(process.cpu_times()[:2])
    wait()
    return 100 * (sum(process.cpu_times()[:2]) - before) / (time.monotonic() - began)


def median_ms(action, repeats):
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        action()
        times.append(1000 * (time.perf_counter() - began))
    return statistics.median(times)
