"""The static site, under a sub-path of a plain file server, with every other host blocked."""

import contextlib
import json
import shutil
import tomllib
import zipfile

import nbformat
import pytest
from playwright.sync_api import expect

from gridkit import cli
from gridkit.course import catalog
from rig import plays, pyodide, safekeeping
from rig.board import Board
from rig.classroom import read_sheet
from rig.environments import ROOT, Environment
from rig.files import serving
from rig.lab import PANEL, Lab

WELCOME = catalog.find("welcome")
LAPTOP = {"width": 1366, "height": 680}
BALL = "def bounce(x, dx, columns):\n    return {0: 1, columns - 1: -1}.get(x, dx)"

# Saves a notebook where a site with no names kept it, when it was at another path.
AS_RELEASED = """content => new Promise(done => {
    const path = "00_welcome.ipynb", last_modified = new Date().toISOString();
    const file = {path, name: path, type: "notebook", format: "json", last_modified, content};
    const request = indexedDB.open("JupyterLite Storage - /last-year/");
    request.onupgradeneeded = () => request.result.createObjectStore("files").put(file, path);
    request.onsuccess = () => done(request.result.close());
})"""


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


class Computer:
    """A browser with storage of its own, which reaches nothing but the site's host."""

    def __init__(self, browser, site):
        self.site, self.outside = site, []
        self.context = browser.new_context(viewport=LAPTOP)
        host = site.removesuffix("school/games/")
        self.context.route(lambda url: not url.startswith(host), self._refuse)
        self.context.route(f"{site}jupyter-lite.json", self._expose_the_app)

    def _refuse(self, route):
        self.outside.append(route.request.url)
        route.abort()

    def _expose_the_app(self, route):
        config = route.fetch().json()
        config["jupyter-config-data"]["exposeAppInBrowser"] = True
        route.fulfill(json=config)

    def front(self, path=""):
        page = self.context.new_page()
        page.goto(self.site + path)
        return page

    def stay(self, name):
        """Choose this learner in every new tab, as they would by clicking their name."""
        page = self.front()
        say_name(page, name)
        expect(page.locator("#hello")).to_contain_text(name)
        chosen = page.evaluate("JSON.stringify(sessionStorage)")
        self.context.add_init_script(f"if (location.host) Object.assign(sessionStorage, {chosen})")
        page.close()


@pytest.fixture
def computer(site, browser):
    made = []
    yield lambda: made.append(Computer(browser, site)) or made[-1]
    for one in made:
        one.context.close()
        assert [url for url in one.outside if not url.endswith("favicon.ico")] == []


@pytest.fixture
def visit(site, computer):
    """One learner's browser. visit("01_snake.ipynb") opens a lesson in a new tab."""
    (own := computer()).stay("Ada")

    def visit(name="00_welcome.ipynb"):
        return Lab(own.context.new_page(), None, None, address=f"{site}lab/index.html?path={name}")

    return visit


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def say_name(page, name):
    page.get_by_label("Type your name").fill(name)
    page.keyboard.press("Enter")


def go_on(page, words):
    """Follow the front page's main button."""
    expect(page.locator("#continue")).to_have_text(words)
    address = page.locator("#continue").evaluate("link => link.href")
    return Lab(page, None, None, address=address)


def bring(page, path):
    with page.expect_file_chooser() as chooser:
        click(page, "Bring my work here")
    chooser.value.set_files(path)
    return page.locator("#said")


def welcome_card(page):
    return page.locator('[data-path="00_welcome.ipynb"] .progress')


def download(lab, button, folder):
    with lab.page.expect_download() as found:
        lab.page.get_by_role("button", name=button, exact=True).click()
    found.value.save_as(path := folder / found.value.suggested_filename)
    return path


def update(lab):
    click(lab.page, "Update")
    moving = lab.page.locator(".gk-notice", has_text="Moving your work")
    expect(moving).to_be_visible()
    expect(moving).to_have_count(0, timeout=90_000)
    lab.wait_for_kernel()


def saved(lab):
    lab.page.wait_for_function(f"!{PANEL}.model.dirty")


def test_from_the_link_to_the_report(computer, here):
    school = computer()
    page = school.front()
    say_name(page, "Ada")
    expect(page.locator("#trouble")).to_be_hidden()
    lab = go_on(page, "Start: Welcome")
    line = 'lesson = Lesson("welcome", learner="")'
    lab.run(line, lab.sources()[lab.index(line)][1].replace('learner=""', 'learner="Ada"'))
    step = WELCOME.by_name["next_row"]
    card = lab.write(step.name, step.mistakes[0].code(step.answer))
    expect(card).to_contain_text(step.mistakes[0].message.replace("`", ""))
    card = lab.write(step.name, step.answer.replace("y - 1", "y - 2"))  # which no list has
    expect(card).to_contain_text("Line 5")
    card = lab.write(step.name, f"{step.def_line}\n    while True:\n        pass")
    expect(card).to_contain_text("This loop never ends")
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

    # Ada's last words are in a draft alone, as if her tab had been closed before it could save.
    lab.settle()
    saved(lab)
    page.evaluate(f"() => {{ {PANEL}.context.save = async () => {{}} }}")
    lab.select("step-add_point").locator(".cm-content").click()
    page.keyboard.insert_text("# only a draft")
    lab.until(lambda: "only a draft" in page.evaluate("JSON.stringify(localStorage)"))
    page.close()

    page = school.front("lab/index.html?path=00_welcome.ipynb")  # a link to one lesson
    say_name(page, " ada")
    expect(page.locator("#said")).to_contain_text("Ada is already on this computer")
    say_name(page, "Bo <b>")
    expect(page.locator(".gk-notice")).to_contain_text("Python is starting", timeout=60_000)
    texts = page.evaluate(f"{PANEL}.model.toString()")
    assert "only a draft" not in texts and 'learner=\\"Ada' not in texts
    page.locator(".jp-CodeCell .cm-content").first.click()
    page.keyboard.insert_text("# by Bo")
    click(page, "All lessons (Bo <b>)")
    expect(welcome_card(page)).to_have_text("0 of 3 passed")
    click(page, "Change name")
    click(page, "Ada")
    expect(welcome_card(page)).to_have_text("1 of 3 passed")
    expect(page.locator("#copied")).to_contain_text("not taken a copy")
    copy = download(Board(page), "Take my work home", here)
    expect(page.locator("#copied")).to_contain_text("It has all your work")
    assert "by Bo" not in copy.read_text("utf-8")

    home = computer().front()
    expect(bring(home, here / "00_welcome.ipynb")).to_contain_text("nothing was changed")
    expect(bring(home, copy)).to_have_text("Your work is here.")
    lab = go_on(home, "Continue: Welcome")
    assert "only a draft" in dict(lab.sources())["step-add_point"]
    card = lab.write("keep_inside", safekeeping.ANSWERS["keep_inside"])
    expect(card).to_contain_text("Passed")
    click(home, "All lessons (Ada)")
    expect(home.locator("#copied")).to_contain_text("done more since")
    expect(bring(home, copy)).to_contain_text("nothing was changed")
    expect(welcome_card(home)).to_have_text("2 of 3 passed")
    newer = download(Board(home), "Take my work home", here)
    expect(bring(page, newer)).to_have_text("Your work is here.")
    expect(welcome_card(page)).to_have_text("2 of 3 passed")


def test_work_with_no_name_is_found_and_the_site_can_move(teacher, computer):
    old = json.loads((ROOT / "tests/teacher/welcome_bcb4474.json").read_bytes())
    school = computer()
    school.context.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    page = school.front()
    page.evaluate(AS_RELEASED, old)
    say_name(page, "Ada")
    click(page, "That is my work")
    expect(page.locator("#continue")).to_have_text("Continue: Welcome")
    expect(page.locator("#unnamed")).to_be_empty()
    assert page.evaluate("asked")

    with zipfile.ZipFile(teacher.site / "gridkit-site.zip") as archive:
        archive.extractall(teacher.site.with_name("moved"))
    page = school.front("../moved/")
    click(page, "Ada")
    expect(page.locator("#continue")).to_have_text("Continue: Welcome")
    page.get_by_role("link", name="For teachers").click()
    page.get_by_role("link", name="A rubric").click()
    expect(page.get_by_role("cell", name="Tidy code")).to_be_visible()


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("Object.defineProperty(window, 'localStorage', {get() { throw Error() }})", "save your"),
        ("indexedDB.open = () => { throw Error() }", "save your"),
        ("delete Navigator.prototype.serviceWorker", "private window"),
    ],
)
def test_a_window_in_which_lessons_cannot_work_says_so(computer, script, words):
    (private := computer()).context.add_init_script(script)
    page = private.front("lab/index.html?path=00_welcome.ipynb")
    expect(page.get_by_role("alert")).to_contain_text(words)


@pytest.mark.slow
def test_a_learner_chooses_spanish_and_later_takes_their_work_into_english(computer):
    school = computer()
    asked = []
    school.context.on("request", lambda request: asked.append(request.url))
    page = school.front("lab/index.html?path=00_welcome.ipynb")
    expect(page.locator("#said")).to_contain_text("First say who you are")
    assert not [url for url in asked if "/locale/" in url]
    page.get_by_role("link", name="Español").click()
    expect(page.locator("#said")).to_contain_text("Primero di quién eres")
    page = school.front()
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page.locator("footer")).to_contain_text("ningún hablante nativo")
    page.get_by_label("Tu nombre").fill("Ada")
    click(page, "Soy yo")
    expect(page.locator("#continue")).to_contain_text("Empezar")
    page.locator("#continue").click()
    expect(page.get_by_label("Idioma")).to_have_value("es", timeout=60_000)
    expect(page.get_by_role("menuitem", name="Archivo")).to_be_visible()
    lab = Lab(page, None, None, address=f"{school.site}lab/index.html?path=00_welcome.ipynb")
    expect(page.get_by_label("Idioma")).to_have_value("es")
    expect(lab.write("next_row", plays.ANSWER)).to_contain_text("Superado")
    lab.run(plays.own_cell(lab), 'lesson.watch("next_row")')
    expect(page.locator(".jp-Notebook .gk-watch")).to_contain_text("Siguiente")

    with page.expect_navigation(timeout=60_000):
        page.get_by_label("Idioma").select_option(label="English")
    lab.wait_for_kernel()
    expect(page.get_by_role("menuitem", name="File")).to_be_visible()
    expect(page.locator(".gk-notice")).to_contain_text("Welcome back")
    assert plays.ANSWER in dict(lab.sources())["step-next_row"] and lab.progress()[0] == "✓"
    click(page, "All lessons (Ada)")
    expect(welcome_card(page)).to_have_text("1 of 3 passed")

    page.get_by_role("link", name="Español").click()
    page.locator('[data-path="00_welcome.ipynb"]').click()
    expect(page.locator(".gk-notice")).to_contain_text("¿Cambiar el idioma", timeout=90_000)
    click(page, "Cambiar idioma")
    expect(page.locator(".gk-notice")).to_contain_text("Hola de nuevo", timeout=90_000)
    expect(page.locator(".gk-count")).to_have_text("1 de 3 superados")
    click(page, "Todas las lecciones (Ada)")
    page.locator('a[href="play/snake.es.html"]').click()
    expect(page.get_by_role("button", name="Reiniciar")).to_be_visible(timeout=60_000)


@pytest.mark.slow
def test_two_tabs_and_a_tab_that_is_closed_at_once_lose_nothing(site, visit):
    address = f"{site}lab/index.html?path=00_welcome.ipynb"
    safekeeping.closed_at_once(safekeeping.two_tabs(visit(), address), address)


@pytest.mark.slow
def test_a_minute_without_the_host_loses_nothing(visit):
    lab = visit()
    expect(lab.write("next_row", plays.ANSWER)).to_contain_text("Passed")
    lab.select("step-add_point").locator(".cm-content").click()
    lab.page.context.set_offline(True)
    lab.page.keyboard.insert_text("# offline")
    lab.page.wait_for_timeout(60_000)
    lab.page.close()
    lab.page.context.set_offline(False)
    again = visit()
    again.until(lambda: "# offline" in dict(again.sources())["step-add_point"])
    assert again.progress()[0] == "✓"


@pytest.mark.slow
def test_a_game_of_the_front_page_plays(computer):
    page = computer().front()
    page.locator('a[href="play/snake.html"]').click()
    page.locator(".gk-stage[data-mode]").wait_for(timeout=60_000)
    board = Board(page)
    board.canvas.click()
    page.keyboard.press("ArrowUp")
    board.until(lambda: [y for _, y in board.cells("red", 20) if y < 9])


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
    update(lab)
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
    update(lab)
    assert lab.page.evaluate(f"{PANEL}.model.getMetadata('gridkit').format") == 3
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
