"""The static site, under a sub-path of a plain file server, with every other host blocked."""

import contextlib
import json
import shutil
import tomllib

import nbformat
import pytest
from playwright.sync_api import expect

from gridkit import cli
from gridkit.course import catalog
from rig import plays, pyodide
from rig.classroom import read_sheet
from rig.environments import ROOT, Environment
from rig.files import serving
from rig.lab import PANEL, Lab

WELCOME = catalog.find("welcome")
LAPTOP = {"width": 1366, "height": 680}
BALL = "def bounce(x, dx, columns):\n    return {0: 1, columns - 1: -1}.get(x, dx)"


class Teacher:
    """Has a lesson of their own, and builds the site from the folder that holds it."""

    def __init__(self, folder):
        project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
        extra = project["optional-dependencies"]["site"]
        self.folder, self.site = folder, folder / "www" / "school" / "games"
        self._tools = Environment.layered(folder / "lite", *extra)
        self._tools.variables["JUPYTER_DATA_DIR"] = str(folder / "jupyter")

    def run(self, *words):
        return self._tools.run("python", "-m", "gridkit", *words, cwd=self.folder)

    def publish(self):
        self.run("site", self.site, "--pyodide", pyodide.distribution(pyodide.FOR_THE_SITE))


@pytest.fixture(scope="module")
def teacher(tmp_path_factory):
    teacher = Teacher(tmp_path_factory.mktemp("teacher"))
    teacher.publish()
    return teacher


@pytest.fixture(scope="module")
def site(teacher):
    with serving(teacher.folder / "www") as address:
        yield f"{address}school/games/"


@pytest.fixture
def visit(site, browser):
    """One learner's browser. visit("01_snake.ipynb") opens a lesson, and visit() the front page."""
    outside = []

    def refuse(route):
        outside.append(route.request.url)
        route.abort()

    def expose_the_app(route):
        config = route.fetch().json()
        config["jupyter-config-data"]["exposeAppInBrowser"] = True
        route.fulfill(json=config)

    with contextlib.closing(browser.new_context(viewport=LAPTOP)) as context:
        context.route(lambda url: not url.startswith(site), refuse)
        context.route(f"{site}jupyter-lite.json", expose_the_app)

        def visit(name=None):
            address = f"{site}lab/index.html?path={name}" if name else site
            return Lab(context.new_page(), None, None, address=address)

        yield visit
    assert [url for url in outside if not url.endswith("favicon.ico")] == []


def download(lab, button, folder):
    with lab.page.expect_download() as found:
        lab.page.get_by_role("button", name=button, exact=True).click()
    found.value.save_as(path := folder / found.value.suggested_filename)
    return path


def saved(lab):
    lab.page.wait_for_function(f"!{PANEL}.model.dirty")


def test_from_the_link_to_the_report(visit, here):
    lab = visit()
    expect(lab.page.locator("#gk-on-http")).to_be_hidden()
    line = 'lesson = Lesson("welcome", learner="")'
    lab.run(line, lab.sources()[lab.index(line)][1].replace('learner=""', 'learner="Ada"'))
    step = WELCOME.by_name["next_row"]
    card = lab.write(step.name, step.mistakes[0].code(step.answer))
    expect(card).to_contain_text(step.mistakes[0].message.replace("`", ""))
    card = lab.write(step.name, step.answer.replace("y - 1", "y - 2"))  # which no list has
    expect(card).to_contain_text("Line 5")
    card = lab.write(step.name, f"{step.def_line}\n    while True:\n        pass")
    expect(card).to_contain_text("still running after")
    plays.first_lesson_step(lab)
    expect(lab.page.locator(".gk-dock canvas")).to_be_in_viewport(ratio=1)
    lab.run(plays.own_cell(lab), "1 / 0")  # Continue must go on past it
    lab.run("step-keep_inside").get_by_role("button", name="Borrow").click()
    lab.until(lambda: lab.progress().startswith("✓⇄"))
    lab.settle()
    saved(lab)

    lab.page.reload()
    lab.wait_for_kernel()
    assert plays.ANSWER in dict(lab.sources())["step-next_row"]
    assert lab.progress().startswith("✓⇄")
    lab.page.get_by_role("button", name="Continue", exact=True).click()
    lab.until(lambda: lab.canvas.is_visible() and lab.cells("tomato", 16), 90)
    lab.settle()
    assert lab.ask("[next_row(3, 'up'), keep_inside(9, 8)]") == [2, 7]
    assert lab.ask("__import__('os').path.exists('pictures/stars_sky.png')")
    assert "def next_row" in lab.share(here).read_text("utf-8")
    picture = lab.select("](pictures/").locator("img").first
    lab.until(lambda: picture.evaluate("picture => picture.naturalWidth"))

    assert cli.main(["report", str(download(lab, "Download", here))]) == 0
    [(name, row)] = read_sheet("report.csv")
    assert (name, row["welcome: next_row"]) == ("Ada", "passed")
    assert row["welcome: keep_inside"] == "borrowed"
    plays.endless_loop(lab, 0)

    lab.page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
    lab.page.get_by_role("button", name="Continue", exact=True).click()
    assert lab.ask("next_row(3, 'up')") == 2


@pytest.mark.slow
def test_all_five_games_play_and_a_jumble_shows(visit):
    lab = visit()
    plays.all_five(lab, plays.own_cell(lab))
    lab.run("step-next_row")
    lab.run(0, 'lesson.jumble("next_row")')
    expect(lab.page.locator(".gk-jumble li").first).to_be_visible()


@pytest.mark.slow
def test_a_corrected_lesson_is_published_and_offered_and_the_work_goes_along(teacher, visit):
    teacher.run("new", "ball")
    teacher.run("build")
    teacher.publish()
    lab = visit("ball.ipynb")
    expect(lab.write("bounce", BALL)).to_contain_text("Passed")
    saved(lab)
    lab.page.close()

    text = teacher.folder / "lessons/source/ball.md"
    text.write_text(text.read_text("utf-8").replace("come back?", "return?"), "utf-8")
    teacher.run("build")
    teacher.publish()
    lab = visit("ball.ipynb")
    assert "return?" not in str(lab.sources())
    with lab.page.expect_navigation():
        lab.page.get_by_role("button", name="Update", exact=True).click()
    lab.wait_for_kernel()
    assert "return?" in str(lab.sources()) and BALL in dict(lab.sources())["step-bounce"]
    expect(lab.page.get_by_role("button", name="Continue", exact=True)).to_be_visible()
    assert lab.progress() == "✓"
    read = "name => jupyterapp.serviceManager.contents.get(name, {content: true})"
    old = lab.page.evaluate(read, "ball.before-update.ipynb")
    assert "come back?" in str(old) and "columns - 1: -1" in str(old)


@pytest.mark.slow
def test_a_notebook_of_the_first_release_is_carried_too(visit):
    old = json.loads((ROOT / "tests/teacher/welcome_bcb4474.json").read_bytes())
    [cell] = [cell for cell in old["cells"] if cell["id"] == "step-next_row"]
    cell["source"] = plays.ANSWER
    lab = visit("01_snake.ipynb")
    lab.page.evaluate(
        "content => jupyterapp.serviceManager.contents"
        ".save('00_welcome.ipynb', {type: 'notebook', format: 'json', content})",
        old,
    )
    lab.page.close()
    lab = visit()
    with lab.page.expect_navigation():
        lab.page.get_by_role("button", name="Update", exact=True).click()
    lab.wait_for_kernel()
    assert lab.page.evaluate(f"{PANEL}.model.getMetadata('gridkit').format") == 2
    expect(lab.run("step-next_row")).to_contain_text("Passed")


@pytest.mark.slow
def test_a_page_on_plain_http_says_that_it_needs_https(browser, site):
    def from_loopback(route):
        route.fulfill(response=route.fetch(url=route.request.url.replace(school, site)))

    school = "http://school.invalid/"
    with contextlib.closing(browser.new_context()) as context:
        context.route("**/*", lambda route: route.abort())
        context.route(f"{school}**", from_loopback)
        page = context.new_page()
        page.goto(school)
        page.locator(".jp-Notebook").wait_for(timeout=60_000)
        expect(page.get_by_role("alert").filter(has_text="https://")).to_be_in_viewport()
        context.unroute_all(behavior="ignoreErrors")


@pytest.mark.slow
def test_the_default_site_from_a_wheel_has_the_lessons_and_keeps_other_files(tmp_path):
    builder, site = Environment.of(tmp_path / "builder", ".[site]"), tmp_path / "site"
    builder.run("gridkit", "site", site)
    (site / "CNAME").write_text("games.example.org")
    shutil.copytree(ROOT / "lessons", tmp_path / "lessons")
    builder.run("gridkit", "new", "mine", "--from", "snake", "--parts", "2", cwd=tmp_path)
    builder.variables["JUPYTER_DATA_DIR"] = str(tmp_path / "jupyter")
    builder.run("gridkit", "build", cwd=tmp_path)
    builder.run("gridkit", "site", site, cwd=tmp_path)
    assert (site / "CNAME").exists() and (site / "files" / "mine_checks.py").exists()

    def cells(paths):
        return {path.name: nbformat.read(path, 4).cells for path in paths}

    assert cells(site.glob("files/**/*.ipynb")) == cells(tmp_path.glob("lessons/*.ipynb"))
    assert not [path for path in site.rglob("*") if "pillow" in path.name.lower()]
    config = json.loads((site / "jupyter-lite.json").read_bytes())["jupyter-config-data"]
    kernel = config["litePluginSettings"]["@jupyterlite/pyodide-kernel-extension:kernel"]
    assert "pyodideUrl" not in kernel and "pillow" not in kernel["loadPyodideOptions"]["packages"]
