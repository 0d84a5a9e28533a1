"""Play for ten minutes and re-run the game's cell 200 times, and see that nothing grows."""

import argparse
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


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=10)
    parser.add_argument("--reruns", type=int, default=200)
    parser.add_argument("--without-us", action="store_true", help="re-run plain widgets instead")
    args = parser.parse_args()
    grew, code = [], WITHOUT_US if args.without_us else GAME
    with (
        my_turn(),
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        sync_playwright() as playwright,
        probes.notebook(chromium.launch(playwright), server, code) as lab,
    ):
        stages = [rerun(lab, args.reruns, not args.without_us)]
        if not args.without_us:
            lab.show(0)
            stages.insert(0, play(lab, args.minutes))
        for stage in stages:
            samples = []
            for when in stage:
                samples.append(sample(lab))
                print(
                    when, {name: round(value, 1) for name, value in samples[-1].items()}, flush=True
                )
            grew += [
                n
                for n, slack in SLACK.items()
                if samples and samples[-1][n] > samples[0][n] + slack
            ]
        saved = lab.save().stat().st_size / 1e6
    print(f"Saved notebook: {saved:.2f} MB. Grew: {', '.join(grew) or 'nothing'}.")
    sys.exit(bool(grew) or saved >= 2)


if __name__ == "__main__":
    main()
