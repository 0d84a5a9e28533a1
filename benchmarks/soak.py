"""Play for ten minutes, re-run a game's cell 200 times, and see what gridkit makes grow.

IPython keeps each run's code and outputs, and JupyterLab each closed widget's remains. So the
re-runs are measured beside those of a plain notebook with a canvas, buttons and a slider.
"""

import argparse
import statistics
import sys
import tempfile
import time

from playwright.sync_api import sync_playwright

from benchmarks import probes
from rig import chromium
from rig.server import Server
from rig.turns import my_turn

GAME = """
from gridkit import games
import ipywidgets
game = games.stars(100)
game.control("spare", ipywidgets.IntSlider(description="Spare"))
game.on_key(lambda world, key: print(world.ticks, key))
game
"""
# A board and its controls, made and closed at each run, with nothing of gridkit's.
WITHOUT_US = """
import ipycanvas, ipywidgets
from IPython.display import HTML
ipywidgets.Widget.close_all()
board, sky = (ipycanvas.Canvas(_canvas_manager=ipycanvas.canvas._CanvasManager()) for _ in "ab")
buttons = [ipywidgets.Button(description="Step" if n == 0 else str(n)) for n in range(8)]
display(HTML("<p>A picture</p>"))
ipywidgets.VBox([board, ipywidgets.HBox(buttons), ipywidgets.IntSlider(description="Spare")])
"""
# How much each figure may grow from the first sample of a stage to its last, and still be flat.
SLACK = {"kernel MB": 8, "page MB": 8, "widgets": 0}


def sample(lab):
    tools = lab.page.context.new_cdp_session(lab.page)
    tools.send("HeapProfiler.collectGarbage")
    lab.ask("__import__('gc').collect()")
    return {
        "kernel MB": probes.kernel_process(lab).memory_info().rss / 1e6,
        "page MB": tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6,
        "widgets": lab.ask("len(ipywidgets.widgets.widget._instances)"),
    }


def play(lab, minutes):
    lab.show(0)
    lab.canvas.click()
    for minute in range(1, minutes + 1):
        until = time.monotonic() + 60
        while time.monotonic() < until:
            lab.page.keyboard.press("a")
            lab.page.mouse.move(*lab.point(time.monotonic() * 50 % 800, 250, 800))
            time.sleep(0.2)
        assert lab.stage.get_attribute("data-mode") == "playing"
        if minute > 1:  # the history takes a minute to fill
            yield f"minute {minute}"


def rerun(lab, count, is_ours):
    for run in range(1, count + 1):
        lab.show(0) if is_ours else lab.run(0)
        lab.page.get_by_role("button", name="Step", exact=True).click()
        if run % 40 == 0:
            yield f"re-run {run}"


def growth(browser, server, code, stage):
    """Return how much each figure grew, from the first pause of `stage(lab)` to its last."""
    with probes.notebook(browser, server, code) as lab:
        first, *_, last = (sample(lab) for _ in stage(lab))
        assert lab.save().stat().st_size < 2e6, "The saved notebook is too large."
    return {name: last[name] - first[name] for name in SLACK}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=10, help="0, or at least 3")
    parser.add_argument("--reruns", type=int, default=200)
    parser.add_argument("--repeats", type=int, default=3, help="of the re-runs")
    args = parser.parse_args()
    stages = {
        "gridkit": (GAME, lambda lab: rerun(lab, args.reruns, is_ours=True)),
        "plain": (WITHOUT_US, lambda lab: rerun(lab, args.reruns, is_ours=False)),
    }
    with (
        my_turn(),
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        sync_playwright() as playwright,
    ):
        browser, grown = chromium.launch(playwright), {}
        for name, (code, stage) in stages.items():
            rounds = [growth(browser, server, code, stage) for _ in range(args.repeats)]
            grown[name] = {key: statistics.median(one[key] for one in rounds) for key in SLACK}
        grown["added"] = {key: grown["gridkit"][key] - grown["plain"][key] for key in SLACK}
        if args.minutes:
            grown["play"] = growth(browser, server, GAME, lambda lab: play(lab, args.minutes))
    for name, figures in grown.items():
        print(name, {key: round(value, 1) for key, value in figures.items()})
    judged = [grown[name] for name in ("added", "play") if name in grown]
    sys.exit(any(figures[key] > slack for figures in judged for key, slack in SLACK.items()))


if __name__ == "__main__":
    main()
