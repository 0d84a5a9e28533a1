"""A real JupyterHub on loopback: a class plays Snake at once, one of them in a real browser.

It needs npm, for the hub's proxy. The browser comes in by a link from `gridkit links`.
"""

import argparse
import asyncio
import itertools
import statistics
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from benchmarks import probes
from benchmarks.light_page import LightPage
from gridkit.teacher.links import links
from rig import chromium, plays
from rig.hub import REPO, Hub
from rig.lab import Lab
from rig.turns import my_turn

TICK, SLACK = 0.1, 0.025  # a tick is on time if it comes TICK ± SLACK seconds after the last
SNAKE = """
import time
from gridkit import games
game, times = games.snake(), []
rules = game._engine.hooks["on_tick"].function

@game.on_tick
def tick(world):
    times.append(time.time())
    rules(world)
    if world.ended:
        game.restart()

game.show()
"""


def on_time(times, began, ended):
    """The share of the ticks that were due, so a tick that never came counts as late."""
    gaps = [now - last for last, now in itertools.pairwise(times) if began <= now < ended]
    return min(1, sum(abs(gap - TICK) <= SLACK for gap in gaps) / ((ended - began) / TICK))


def enter(browser, hub):
    link = next(line for line in links(REPO, None, hub.url) if "Hub:" in line).split()[1]
    page = browser.new_page(viewport=probes.WINDOW)
    page.goto(link)
    page.get_by_label("Username").fill("browser")
    page.get_by_label("Password").fill(hub.token)
    page.keyboard.press("Enter")
    page.wait_for_url("**/lessons/00_welcome.ipynb*", timeout=120_000)
    lab = Lab(page, None, None, address=page.url)
    lab.run(cell := plays.own_cell(lab), SNAKE)
    lab.show(cell)
    return lab


def measure(hub, lab, pages, seconds):
    async def everyone(action, *args):
        return await asyncio.gather(*(action(page, *args) for page in pages))

    def steer():
        for key in ["ArrowDown", "ArrowLeft", "ArrowUp", "ArrowRight"] * round(seconds / 2):
            lab.page.keyboard.press(key)
            time.sleep(0.5)

    async def play():
        await everyone(LightPage.show, SNAKE)
        ready.set()
        await everyone(LightPage.play, done)
        return await everyone(LightPage.ask, "times")

    ready, done = threading.Event(), threading.Event()
    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(asyncio.run, play())
        while not ready.wait(0.1) and not playing.done():
            pass
        lab.canvas.click()
        time.sleep(5)
        family = psutil.Process(hub.process.pid).children(recursive=True)
        used = sum(sum(process.cpu_times()[:2]) for process in family)
        psutil.cpu_percent()
        began = time.time()
        steer()
        ended, busy = time.time(), psutil.cpu_percent()
        used = sum(sum(process.cpu_times()[:2]) for process in family) - used
        done.set()
        all_times = [*playing.result(), lab.ask("times")]
    shares = [100 * on_time(times, began, ended) for times in all_times]
    count, frames = len(shares), statistics.mean(page.frames for page in pages)
    ticks = statistics.mean(map(len, all_times[:-1]))
    memory = sum(process.memory_info().rss for process in family)
    print(f"{count} learners for {ended - began:.0f} s; the machine was {busy:.0f}% busy")
    print(f"Ticks on time: {statistics.mean(shares):.1f}%")
    print(f"  the worst learner's: {min(shares):.1f}%; the browser's: {shares[-1]:.1f}%")
    print(f"Frames that reached a light page, for each tick: {frames / ticks:.2f}")
    print(f"Each learner: {100 * used / (ended - began) / count:.1f}% of a core")
    print(f"Each learner: {memory / count / 1e6:.0f} MB")
    return statistics.mean(shares)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=30, help="besides the one in the browser")
    parser.add_argument("--seconds", type=int, default=60)
    args = parser.parse_args()
    with (
        my_turn(),
        tempfile.TemporaryDirectory() as folder,
        Hub(Path(folder)) as hub,
        sync_playwright() as playwright,
    ):
        lab = enter(chromium.launch(playwright), hub)
        with ThreadPoolExecutor(2) as pool:
            urls = pool.map(hub.new_kernel, [f"learner{n}" for n in range(args.learners)])
        pages = [LightPage(url, hub.token) for url in urls]
        sys.exit(measure(hub, lab, pages, args.seconds) < 95)


if __name__ == "__main__":
    main()
