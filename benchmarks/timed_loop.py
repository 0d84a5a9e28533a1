"""A beginner's loop with the time limit against without. This file runs in Pyodide too."""

import contextlib
import random
import statistics
import time

from gridkit.core.guard import guarded


def links(stars):
    found = []
    for index, (x, y) in enumerate(stars):
        for other in stars[:index]:
            if abs(x - other[0]) < 50 and abs(y - other[1]) < 50:
                found.append((x, y, *other))
    return found


def spin():
    while True:
        pass


def ratios():
    """For 100 and 500 stars. It never ends unless an endless loop is stopped too."""
    with contextlib.suppress(TimeoutError):
        guarded(spin, 0.1)
    return [_ratio(count, 60_000 // count) for count in (100, 500)]


def _ratio(count, turns):
    chance = random.Random(1)
    stars = [(chance.uniform(0, 800), chance.uniform(0, 500)) for _ in range(count)]
    pairs = []
    for _ in range(turns // 10):
        times = [time.perf_counter()]
        for call in (lambda: links(stars), lambda: guarded(lambda: links(stars), 5)):
            for _ in range(500 // count):
                call()
            times.append(time.perf_counter())
        pairs.append((times[2] - times[1]) / (times[1] - times[0]))
    return statistics.median(pairs)
