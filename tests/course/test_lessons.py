"""What must hold for every lesson."""

import ast
import re
from pathlib import Path

import nbformat
import pytest

from gridkit.coach import proof
from gridkit.course import catalog
from gridkit.teacher import build, prose, sources

LESSONS = Path(__file__).parents[2] / "lessons"
SOURCES = {source.lesson: source for source in sources.find(LESSONS)}
each_lesson = pytest.mark.parametrize("lesson", SOURCES)


def cells(path, kind):
    return [cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == kind]


@each_lesson
def test_answers_pass_and_known_mistakes_get_their_messages(lesson):
    plan = catalog.find(lesson)
    for step in plan.steps:
        assert step.mistakes and step.others, step.name
        assert list(proof.problems(plan, step)) == [], step.name


@each_lesson
def test_the_committed_notebooks_and_pictures_are_current(lesson):
    products = build.products(SOURCES[lesson])
    stale = [path.name for path, content in products if not build.is_current(path, content)]
    assert stale == [], "Run: gridkit build"


@each_lesson
def test_the_lesson_has_every_part_of_the_frame(lesson):
    text = SOURCES[lesson].text.read_text("utf-8")
    for words in (
        "**You will learn:**",
        "**You need:**",
        "estimate",
        "### Key points",
        'learner=""',
    ):
        assert words in text
    assert re.search(r"### Challenges\n\n1\. .*\n2\. .*\n3\. ", text)
    parts = [part for part in text.split("\n## ") if part.startswith("Part")]
    assert parts
    for part in parts:
        title = part.splitlines()[0]
        assert re.fullmatch(r"Part \d: .+ \(about \d+ minutes\)", title)
        for words in ("**Predict, then run.**", "**Tweak it.**", "<!-- keep your work -->"):
            assert words in part, title
    right_choices = [choice for choice in prose.CHOICE.findall(text) if choice[0] == "x"]
    assert len(right_choices) == text.count("**Predict, then run.**")
    assert len(catalog.find(lesson).exit_questions) == 2


@each_lesson
@pytest.mark.parametrize("folder", [LESSONS, LESSONS / "solutions"], ids=["learner", "solution"])
def test_cells_are_short_words_are_plain_and_pictures_exist(lesson, folder):
    path = folder / f"{SOURCES[lesson].stem}.ipynb"
    assert [code for code in cells(path, "code") if len(code.splitlines()) > 25] == []
    text = "\n".join(cells(path, "markdown"))
    assert not re.search(r"\b(simply|just|obviously|colour|neighbour|centre)\b", text, re.I)
    for alt, picture in re.findall(r"!\[(.*?)\]\((.*?)\)", text):
        assert len(alt) > 20
        assert (folder / picture).exists()


@each_lesson
def test_deleting_only_the_hash_leaves_a_line_that_runs(lesson):
    for code in cells(LESSONS / f"{SOURCES[lesson].stem}.ipynb", "code"):
        ast.parse(re.sub(r"^#(?= ?\w+\.\w+\(.*\)$)", "", code, flags=re.M))
