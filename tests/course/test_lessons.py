"""What must hold for every lesson."""

import re
from pathlib import Path

import nbformat
import pytest

from gridkit.coach import proof
from gridkit.course import catalog, parts
from gridkit.teacher import build, notebooks, shorthands, sources
from scripts import survivors

LESSONS = Path(__file__).parents[2] / "lessons"
SOURCES = {source.lesson: source for source in sources.find(LESSONS)}
NOTES = [
    "goal",
    "needs",
    "standards",
    "opener",
    "homework",
    "homework answer",
    "exit",
    "exit answer",
]
each_lesson = pytest.mark.parametrize("lesson", [n for n in SOURCES if n != catalog.EXAMPLES])


def cells(path, kind):
    return [cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == kind]


def written_code(lesson):
    return [text for kind, text in notebooks.read_cells(SOURCES[lesson].text) if kind == "code"]


@each_lesson
def test_answers_pass_and_known_mistakes_get_their_messages(lesson):
    plan = catalog.find(lesson)
    for step in plan.steps:
        assert step.mistakes and step.others, step.name
        assert list(proof.problems(plan, step)) == [], step.name


@pytest.mark.parametrize("lesson", SOURCES)
def test_the_committed_notebooks_and_pictures_are_current(lesson):
    products = (made for one in SOURCES[lesson].in_each_language() for made in build.products(one))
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
    found = parts.parts(text)
    assert [part.number for part in found] == list(range(1, text.count("\n## Part") + 1))
    for part in found:
        for words in ("**Predict, then run.**", "**Tweak it.**", "<!-- keep your work -->"):
            assert words in part.text, part.title
        assert list(part.notes) == NOTES, part.title
    right_choices = [choice for choice in shorthands.CHOICE.findall(text) if choice[0] == "x"]
    assert len(right_choices) == text.count("**Predict, then run.**")
    assert found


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
def test_the_first_cell_has_a_small_cover_picture(lesson):
    _, first = notebooks.read_cells(SOURCES[lesson].text)[0]
    name = f"{lesson}_cover.png"
    assert re.findall(r"!\[.*?\]\((.*?)\)", first)[:1] == [f"pictures/{name}"]
    assert name in catalog.find(lesson).pictures
    assert (LESSONS / "pictures" / name).stat().st_size < 60_000


@each_lesson
def test_the_name_cell_makes_no_game_and_comes_before_any_that_waits(lesson):
    code = written_code(lesson)
    [index] = [index for index, cell in enumerate(code) if "Lesson(" in cell]
    lines = [line for line in code[index].splitlines() if not re.match("from |import |$", line)]
    assert lines == [f'lesson = Lesson("{lesson}", learner="")']
    assert not re.search(r"^#! (after|needs|step) ", "\n".join(code[:index]), re.M)


@each_lesson
def test_every_step_has_a_cell_that_runs_after_it(lesson):
    text = "\n".join(written_code(lesson))
    for step in catalog.find(lesson).steps:
        rest = re.split(rf"^#! step {step.name}$", text, flags=re.M)[1]
        assert re.search(rf"^#! after .*\b{step.name}\b", rest, re.M), step.name


@each_lesson
def test_no_cell_is_guarded_by_a_check(lesson):
    assert [cell for cell in written_code(lesson) if re.search(r"\bif .*lesson\.check", cell)] == []


@pytest.mark.parametrize("lesson", catalog.COURSE)
def test_each_small_fault_in_an_answer_is_caught_or_known_to_be_harmless(lesson):
    assert survivors.survivors(lesson) == set(survivors.harmless(lesson))
