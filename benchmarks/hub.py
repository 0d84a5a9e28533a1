"""A real JupyterHub on loopback: a class plays Snake at once, one of them in a real browser.

It needs npm, for the hub's proxy. The browser comes in by a link from `gridkit links`.
"""

import argparse
import asyncio
import contextlib
import itertools
import statistics
import sys
import tempfile
import threading
import time
from collections import Counter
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


def part_of(process):
    """Which part of the test a process belongs to."""
    command = " ".join(process.cmdline())
    signs = {"ipykernel": "kernels", "singleuser": "servers", "chromium": "the browser"}
    signs |= {"http-proxy": "the hub", "hub.json": "the hub"}
    return next((part for sign, part in signs.items() if sign in command), "the test's clients")


def seconds_used():
    used = Counter()
    for process in [psutil.Process(), *psutil.Process().children(recursive=True)]:
        with contextlib.suppress(psutil.Error):
            used[part_of(process)] += sum(process.cpu_times()[:2])
    return used


def measure(hub, lab, pages, seconds, rounds):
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
        before, marks = seconds_used(), [time.time()]
        for _ in range(rounds):
            steer()
            marks.append(time.time())
        used = seconds_used() - before
        done.set()
        all_times = [*playing.result(), lab.ask("times")]
    means = []
    for began, ended in itertools.pairwise(marks):
        shares = [100 * on_time(times, began, ended) for times in all_times]
        means.append(statistics.mean(shares))
        print(f"Ticks on time: {means[-1]:.1f}%; the worst learner's: {min(shares):.1f}%")
    count, frames = len(all_times), statistics.mean(page.frames for page in pages)
    ticks = statistics.mean(map(len, all_times[:-1]))
    family = psutil.Process(hub.process.pid).children(recursive=True)
    memory = sum(process.memory_info().rss for process in family)
    print(f"{count} learners, median of {rounds} rounds: {statistics.median(means):.1f}% on time")
    for part, spent in used.most_common():
        print(f"  {part}: {100 * spent / (marks[-1] - marks[0]):.0f}% of a core")
    print(f"Frames that reached a light page, for each tick: {frames / ticks:.2f}")
    print(f"Each learner: {memory / count / 1e6:.0f} MB")
    return statistics.median(means)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=30, help="besides the one in the browser")
    parser.add_argument("--seconds", type=int, default=30, help="of one round")
    parser.add_argument("--rounds", type=int, default=3)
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
        sys.exit(measure(hub, lab, pages, args.seconds, args.rounds) < 99)


if __name__ == "__main__":
    main()
