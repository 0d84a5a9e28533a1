"""The manual's examples run, its links lead somewhere, and what it copies is current."""

import importlib
import re
import shlex
from pathlib import Path

import nbformat
import pytest
from traitlets.config import Config

from gridkit import cli
from gridkit.coach import proof
from gridkit.teacher import sources
from scripts import lesson_notes, public_names

ROOT = Path(__file__).parents[2]
README = ROOT / "README.md"
DOCS = sorted((ROOT / "docs").glob("*.md"))
LESSON_TEXTS = {s.text: s.out / f"{s.stem}.ipynb" for s in sources.find(ROOT / "lessons")}
TOP = [README, ROOT / "CHANGELOG.md", ROOT / "CONTRIBUTING.md"]
each_page = pytest.mark.parametrize("page", [*TOP, *DOCS], ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


def anchors(page):
    if page.suffix == ".ipynb":  # Jupyter keeps a heading's capitals
        firsts = [cell.source.partition("\n")[0] for cell in nbformat.read(page, 4).cells]
        return {line.lstrip("# ").replace(" ", "-") for line in firsts if line.startswith("#")}
    titles = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", [p for p in DOCS if blocks(p, "python")], ids=lambda p: p.name)
def test_the_python_examples_run(page, here):
    namespace = {"c": Config()}
    for block in blocks(page, "python"):
        exec(block, namespace)
    if game := namespace.get("game"):
        game.step(3)
        assert len(game.picture().getcolors(10_000)) > 1
    if plan := namespace.get("PLAN"):
        assert [line for step in plan.steps for line in proof.problems(plan, step)] == []


@each_page
def test_each_command_exists(page):
    text = page.read_text("utf-8")
    for line in "".join(blocks(page, "sh")).replace("&&", "\n").splitlines():
        words = shlex.split(line, comments=True)
        if words and words[0].endswith("gridkit"):
            cli._parser().parse_args(words[1:])
    named = re.findall(r"\b(?:tests|gridkit|binder|scripts|benchmarks|rig)/[\w/]+\.\w+", text)
    modules = re.findall(r"-m (scripts|benchmarks)\.(\w+)", text)
    named += [f"{folder}/{name}.py" for folder, name in modules]
    assert [name for name in named if not (ROOT / name).exists()] == []


@pytest.mark.parametrize(
    "page", [*TOP, *DOCS, *LESSON_TEXTS], ids=lambda page: f"{page.parent.name}/{page.name}"
)
def test_no_link_is_dead(page):
    folder = ROOT / "lessons" if page in LESSON_TEXTS else page.parent
    text = re.sub(r"```.*?```|`.*?`", "", page.read_text("utf-8"), flags=re.S)
    for link in re.findall(r'(?:\]\(|src=")([^)"]+)', text):
        name, _, anchor = link.partition("#")
        target = folder / name if name else LESSON_TEXTS.get(page, page)
        assert target.exists() and (not anchor or anchor in anchors(target)), link


def test_the_readme_lists_every_page_and_lesson():
    text = README.read_text("utf-8")
    assert [page.name for page in DOCS if f"(docs/{page.name})" not in text] == []
    assert "".join(lesson_notes.readme_rows()) in text


def test_the_teachers_pages_are_current():
    stale = [path.name for path, text in lesson_notes.pages() if path.read_text("utf-8") != text]
    assert stale == [], "Run: python -m scripts.lesson_notes"


def test_the_reference_has_every_name_for_learners():
    text = (ROOT / "docs/reference.md").read_text("utf-8")
    assert [
        name for name, _ in public_names.for_learners() if not re.search(rf"{name}\b", text, re.I)
    ] == []


@pytest.mark.parametrize("folder", ["benchmarks", "scripts"])
def test_what_is_run_by_hand_can_still_be_loaded(folder):
    paths = sorted((ROOT / folder).glob("*.py"))
    assert [importlib.import_module(f"{folder}.{path.stem}") for path in paths]


def test_the_map_of_the_tutorials_names_real_steps_and_each_lesson_gives_credit():
    sections = (ROOT / "docs/tutorials.md").read_text("utf-8").split("\n## ")[1:]
    assert len(sections) == 7
    for section in sections:
        lesson = re.search(r"lessons/\d+_(\w+)", section)[1]
        text = (ROOT / "gridkit/course" / lesson / "lesson.md").read_text("utf-8")
        assert "**This lesson follows**" in text
        steps = re.findall(r"((?:Step|Further) \d+) `(\w+)`", section)
        assert steps
        for label, name in steps:
            assert f"#! step {name}\n" in text.partition(f"### {label}:")[2].split("\n### ")[0]
