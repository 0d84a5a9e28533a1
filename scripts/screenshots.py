"""Run a lesson in JupyterLab and photograph it from top to bottom, into screenshots/.

python -m scripts.screenshots solutions/01_snake.ipynb [--dark] [--no-run]
"""

import argparse
import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from rig import chromium
from rig.lab import Lab
from rig.server import Server
from rig.turns import my_turn

HEIGHT = 1900


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", nargs="+", help="paths inside lessons/")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--no-run", action="store_true")
    args = parser.parse_args()
    settings = {
        "apputils-extension/themes": {"theme": f"JupyterLab {'Dark' if args.dark else 'Light'}"},
        "notebook-extension/tracker": {"windowingMode": "none", "scrollPastEnd": False},
    }
    with (
        my_turn(),
        tempfile.TemporaryDirectory() as folder,
        Server(folder, settings=settings) as server,
        sync_playwright() as playwright,
    ):
        browser = chromium.launch(playwright)
        for name in args.notebooks:
            page = browser.new_page(viewport={"width": 1366, "height": HEIGHT})
            lab = Lab(page, server, name)
            if not args.no_run:
                lab.run_all()
            page.wait_for_timeout(2000)
            save(photograph(page), name.removesuffix(".ipynb").replace("/", "_"))
            page.close()


def photograph(page):
    scroller = page.locator(".jp-WindowedPanel-outer")
    height = scroller.evaluate("node => node.clientHeight")
    for top in range(0, scroller.evaluate("node => node.scrollHeight"), height - 40):
        scroller.evaluate("(node, top) => node.scrollTo(0, top)", top)
        page.wait_for_timeout(300)
        yield Image.open(io.BytesIO(page.screenshot(clip=scroller.bounding_box())))


def save(shots, name):
    """Two screens side by side in each file."""
    shots = list(shots)
    Path("screenshots").mkdir(exist_ok=True)
    for first in range(0, len(shots), 2):
        sheet = Image.new("RGB", (shots[0].width * 2, shots[0].height), "gray")
        for column, shot in enumerate(shots[first : first + 2]):
            sheet.paste(shot, (column * shot.width, 0))
        sheet.save(path := f"screenshots/{name}_{first // 2 + 1}.png")
        print(path)


if __name__ == "__main__":
    main()
