"""Measure gridkit beside its baselines, and print the tables of docs/performance.md."""

import argparse
import statistics
import sys
import tempfile
from collections import defaultdict

from playwright.sync_api import sync_playwright

from benchmarks import core, kernel, page, shared
from rig import chromium
from rig.server import STOCK, Server
from rig.turns import my_turn

SECTIONS = {
    section.__name__: section
    for section in [
        *(page.keys, page.stars, page.pairs, page.sprites, page.network, page.startup, page.load),
        *(shared.opening, shared.ticks, shared.shared),
        *(core.limit, core.history, core.tiles),
        *(kernel.clicks, kernel.opponent, kernel.checks, kernel.report),
    ]
}


def table(results):
    columns = list(dict.fromkeys(column for row in results.values() for column in row))
    yield f"| Measure | {' | '.join(columns)} |"
    yield "|---" * (len(columns) + 1) + "|"
    for name, row in results.items():
        figures = [f"{statistics.median(row[c]):,.2f}" if c in row else "" for c in columns]
        yield f"| {name} | {' | '.join(figures)} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--only", action="append", help="a column of the keys and stars rows")
    args = parser.parse_args()
    if unknown := set(args.sections) - set(SECTIONS):
        parser.error(f"no such section: {', '.join(unknown)}")
    results = defaultdict(lambda: defaultdict(list))
    with (
        my_turn(),
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as tuned,
        Server(folder, STOCK) as stock,
        Server(
            folder, [*STOCK, '--ServerApp.jpserver_extensions={"gridkit.server": False}']
        ) as off,
        sync_playwright() as playwright,
    ):
        bench = page.Bench(chromium.launch(playwright), tuned, stock, off, args.only)
        for _ in range(args.repeats):
            for name in args.sections or SECTIONS:
                for row, column, value in SECTIONS[name](bench):
                    results[row][column].append(value)
                    print(f"{row}: {column}: {value:.1f}", file=sys.stderr)
        print(f"Chromium {bench.browser.version}, Python {sys.version.split()[0]}\n")
    print(*table(results), sep="\n")


if __name__ == "__main__":
    main()
