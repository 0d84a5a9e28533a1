"""The site's report page: from hand-ins to the report, and to a game played from the arcade."""

import shutil
import zipfile

from playwright.sync_api import expect

from gridkit.notebooks import schema
from gridkit.teacher import report_site
from rig import pyodide
from rig.classroom import made_up, report_on, shown
from rig.files import serving

GAME = """
from gridkit import *
lesson = Lesson("welcome")
moth = Game(6, 6, title="<b>Moth")
@moth.on_start
def start(world):
    world.word = "asleep"
@moth.on_key
def key(world, key):
    world.word = open("word.txt").read()
@moth.on_draw
def draw(world, screen):
    screen.image("apple", 1, 1)
    screen.status(world.word)
"""
STORED = "() => { try { return localStorage.getItem('work') } catch (error) { return error.name } }"


def test_from_a_platforms_zip_to_a_game_in_the_arcade(browser, here, notebook):
    (here / "word.txt").write_text("awake")
    notebook(GAME)
    game = notebook("lesson.hand_in(moth, about='Press a key.')").shown[-1][schema.HAND_IN_TYPE]
    older = {key: value for key, value in game.items() if key != "page"} | {"title": "Old"}
    class_ = [made_up(f"Kid {n}", ["right", "wrong"], "snake", at=n) for n in range(28)]
    for name, record in [("Ana Ruiz", game), ("Bo Li", older)]:
        class_.append(made_up(name))
        class_[-1].cells[-1].outputs = [shown({schema.HAND_IN_TYPE: record})]
        class_[-1].cells[-1].cell_type = "code"
    report_on({f"K{n}_{n}_assignsubmission_file/a.ipynb": one for n, one in enumerate(class_)})
    site = here / "www"
    shutil.copytree(pyodide.distribution(), site / "static" / "pyodide")  # which has no Pillow
    report_site.write(site)

    with serving(site) as address, browser.new_context() as context:
        asked = []
        context.on("request", lambda one: asked.append((one.method, one.url)))
        context.route("https://**", lambda route: route.abort())
        page = context.new_page()

        def download(label):
            with page.expect_download() as file:
                page.get_by_role("button", name=label).click()
            return file.value.path()

        page.goto(f"{address}report/")
        page.evaluate("localStorage.setItem('work', 'mine')")
        page.set_input_files("#files", "word.txt")
        expect(page.locator("#status")).to_contain_text("word.txt: It is not a", timeout=90_000)
        page.set_input_files("#files", shutil.make_archive("class", "zip", "in"))
        expect(page.locator("#status")).to_contain_text("Learners: 30.", timeout=60_000)
        expect(page.frame_locator("iframe").locator("#first")).to_contain_text("Kid 0")
        assert download("the spreadsheet").read_bytes() == (here / "report.csv").read_bytes()
        expect(page.locator("#games label", has_text="Old")).to_contain_text("older gridkit")
        page.get_by_role("button", name="Tick all").click()
        with zipfile.ZipFile(download("the arcade")) as arcade:
            assert arcade.namelist() == ["arcade/index.html", "arcade/game-1.html"]
            assert not any(b"Ruiz" in arcade.read(name) for name in arcade.namelist())
            arcade.extractall(site)
        page.get_by_label("Show learners' names").check()
        with zipfile.ZipFile(download("the arcade")) as arcade:
            assert b"Ana Ruiz" in arcade.read("arcade/index.html")

        page.goto(f"{address}arcade/")
        page.get_by_role("link", name="<b>Moth").click()
        frame = page.frame_locator("iframe")
        frame.locator(".gk-stage[data-mode]").wait_for(timeout=60_000)
        frame.locator(".gk-board").click()
        page.keyboard.press("x")
        expect(frame.locator(".gk-status")).to_have_text("awake")
        assert [one.evaluate(STORED) for one in page.frames] == ["mine", "SecurityError"]
        assert {method for method, _ in asked} <= {"GET", "HEAD"}
        assert all(url.startswith((address, "blob:", "data:")) for _, url in asked)
