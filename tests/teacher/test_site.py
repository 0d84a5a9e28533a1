"""What needs no JupyterLite. tests/browser/test_site.py builds the site and plays in it."""

import re
import shutil
import subprocess
import sys
import urllib.request
import zipfile
from pathlib import Path

from gridkit import cli
from gridkit.notebooks import reader
from gridkit.teacher import notebooks, site, site_lessons, sources, start, wheels
from gridkit.teacher.front import pages, papers


def test_a_folder_with_other_files_is_refused(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert cli.main(["site", str(tmp_path)]) == 1
    assert "is not empty" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_clone_that_has_changed_since_it_was_installed_is_refused(here, capsys):
    (here / "gridkit" / "course").mkdir(parents=True)
    (here / "gridkit" / "course" / "catalog.py").write_text("# corrected")
    assert cli.main(["site", "public"]) == 1
    assert "pip install -e" in capsys.readouterr().err


def test_the_sites_own_server_sends_scripts_as_scripts_whatever_the_system_says(tmp_path):
    script = shutil.copy(Path(site.__file__).parent / "template" / site.TRY_IT, tmp_path)
    (tmp_path / "a.js").touch()
    as_on_windows = "import mimetypes, runpy, sys; mimetypes.add_type('text/plain', '.js')"
    command = [sys.executable, "-c", f"{as_on_windows}; runpy.run_path(sys.argv[1])", script]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            [address] = re.findall(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(f"{address}a.js") as reply:
                assert reply.headers["Content-Type"] == "text/javascript"
        finally:
            server.kill()


def test_every_link_of_a_printable_page_leads_somewhere_on_the_site():
    texts = {paper.path: paper.html for paper in papers.every()}
    links = [(path, link) for path in texts for link in re.findall('href="(.*?)"', texts[path])]
    assert ("term-plan.html", "lesson-notes.html#welcome-part-1") in links
    for path, link in links:
        name, _, anchor = link.partition("#")
        if lesson := name.partition("../lab/index.html?path=")[2]:
            assert (start.bundled_lessons() / lesson).exists()
        elif "://" not in link:
            assert link and (f'id="{anchor}"' if anchor else "<h1") in texts[name or path], link


def test_learners_find_no_mark_scheme_on_the_site(here):
    pages.write_teachers(here)
    assert (here / "teachers/test-paper-1.html").exists()
    assert not (here / "teachers/mark-schemes.html").exists()


def test_each_lesson_and_game_has_a_card_with_a_picture():
    folder = start.bundled_lessons()
    cards = pages.lessons(folder)
    assert [card.path for card in cards] == sorted(path.name for path in folder.glob("*.ipynb"))
    assert cards[0].title == "Welcome" and all(card.picture for card in cards)
    covers = {f"pictures/{lesson}_cover.png" for _, lesson in pages.GAMES.values()}
    assert covers <= {card.picture for card in cards}


def test_a_site_has_each_language_and_its_files_are_in_the_first(tmp_path):
    addresses = site_lessons.write(tmp_path, tmp_path / "none", "es")["snake"]
    notebooks = {code: reader.read(tmp_path / path) for code, path in addresses.items()}
    assert all(one.language == code and one.about["edition"] for code, one in notebooks.items())
    assert "en" in notebooks
    assert reader.read(tmp_path / "files/01_snake.ipynb").about == notebooks["es"].about
    assert not list(tmp_path.glob("files/*/*.ipynb"))


def test_the_sites_python_has_compiled_catalogs_and_the_scripts_that_it_packs(tmp_path):
    with zipfile.ZipFile(tmp_path / wheels.pack("gridkit", tmp_path)) as wheel:
        names = {Path(name).name for name in wheel.namelist()}
    assert {"kit.mo", "course.mo", "es.json", "language.js", "dom.js", "watch_view.js"} <= names
    assert not [name for name in names if name.endswith((".po", ".pot", "workbench.js"))]


def test_only_a_lesson_of_the_course_is_marked_as_still_in_english(here):
    assert cli.main(["new", "mine"]) == 0
    [own] = sources.own(Path("lessons"))
    Path("mine.ipynb").write_bytes(notebooks.notebook(own, own.plan(), solved=False).encode())
    for name in ("01_snake.ipynb", "02_stars.ipynb"):
        shutil.copy(start.bundled_lessons() / "es" / name, here)
    assert [card.path for card in pages.lessons(here) if card.is_untranslated] == ["02_stars.ipynb"]
