"""`gridkit new --from`: a teacher's own copy of a lesson of the course."""

import ast
import builtins
import re
from pathlib import Path

import nbformat
import pytest

import gridkit
from gridkit import cli, coach
from gridkit.coach import proof, source
from gridkit.course import catalog, folder, parts
from gridkit.teacher import notebooks, sources
from rig.classroom import read_sheet, save, work_through

pytestmark = pytest.mark.usefixtures("here")
CHECKS = Path("lessons/mine_checks.py")


def copy(lesson, numbers=None, name="mine"):
    assert cli.main(["new", name, "--from", lesson, *["--parts", numbers] * bool(numbers)]) == 0
    [made] = sources.find(Path(f"lessons/source/{name}.md"))
    return made


def cells(lesson, solved):
    return nbformat.reads(notebooks.notebook(lesson, lesson.plan(), solved), 4).cells


def data_of(step):
    cases = step.cases() if callable(step.cases) else step.cases
    return (
        (step.name, step.title, step.kind, step.answer, step.starter, step.seconds),
        (list(step.hints), [source.tidy(code) for code in step.others]),
        [(m.name, m.code(step.answer), m.message, m.endless) for m in step.mistakes],
        ([case.story for case in cases], step.watch, step.trial, step.board),
    )


@pytest.mark.parametrize("name", catalog.COURSE)
def test_a_whole_copy_is_the_same_lesson_with_files_of_its_own_and_no_private_name(name):
    mine = copy(name)
    [course] = [one for one in sources.course(Path("none")) if one.lesson == name]
    assert [*map(data_of, mine.plan().steps)] == [*map(data_of, course.plan().steps)]

    def texts(lesson):
        found = (cell.source for cell in cells(lesson, solved=False))
        return [re.sub(r'pictures/\w+|Lesson\("\w+"', "", text) for text in found]

    assert texts(mine) == texts(course)
    for picture in re.findall(r"\]\((pictures/.*?)\)", mine.text.read_text("utf-8")):
        assert picture.startswith("pictures/mine_") and Path("lessons", picture).is_file()
    public = {"gridkit": gridkit.__all__, "gridkit.coach": coach.__all__}
    for home, names in re.findall(r"from (gridkit\S*) import ([\w, ]+)", CHECKS.read_text("utf-8")):
        assert set(names.strip().split(", ")) <= set(public[home])


def unbound(code):
    nodes = list(ast.walk(ast.parse(code)))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    bound = {name.id for name in names if not isinstance(name.ctx, ast.Load)}
    bound |= {getattr(n, key, None) for n in nodes for key in ("name", "asname", "arg")}
    return {name.id for name in names} - bound - set(dir(builtins))


@pytest.mark.parametrize("name", catalog.COURSE)
def test_each_part_alone_has_all_the_code_that_it_uses(name):
    [course] = [one for one in sources.course(Path("none")) if one.lesson == name]

    def program(lesson):
        code = (cell.source for cell in cells(lesson, solved=True) if cell.cell_type == "code")
        return "\n".join(filter(source.parses, code))

    on_purpose = unbound(program(course))
    for part in parts.parts(folder.path(name).read_text("utf-8")):
        mine = copy(name, str(part.number), f"part{part.number}")
        plan = mine.plan()
        assert list(plan.by_name) == part.steps
        assert unbound(program(mine)) <= on_purpose, part.title
        assert unbound("\n".join([plan.given, *(step.answer for step in plan.steps)])) == set()


def test_a_later_part_builds_runs_and_is_reported(here):
    mine = copy("snake", "2")
    assert cli.main(["build"]) == 0
    first, second = mine.plan().steps[:2]
    notebook = work_through(here / "lessons/mine.ipynb", "Ada", ["right", "wrong"], [mine.out])
    assert "teacher" not in "".join(re.findall("<!--.*", str(notebook.cells)))
    assert [o for c in notebook.cells for o in c.get("outputs", []) if "ename" in o] == []
    assert cli.main(["report", str(save(notebook, here / "in" / "a.ipynb"))]) == 0
    [(name, row)] = read_sheet("report.csv")
    results = [row[f"mine: {step.name}"] for step in (first, second)]
    assert (name, results) == ("Ada", ["passed", "not right yet"])


def test_the_teachers_own_case_is_tried_after_the_courses():
    mine = copy("welcome")
    own = 'cases=[Case("a tall board.", 99, "up")],'
    CHECKS.write_text(CHECKS.read_text("utf-8").replace("cases=[],", own, 1), "utf-8")
    step = mine.plan().by_name["next_row"]
    step.others = [step.answer.replace("y - 1", "y % 50 - 1")]
    [problem] = proof.problems(mine.plan(), step)
    assert "a tall board. Expected 98, got 48." in problem


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--from snaek", "Did you mean snake?"),
        ("--parts 1", "--from snake"),
        ("--from snake --parts 1,9", "  2: "),
        ("--from snake --parts=", "  2: "),
    ],
)
def test_a_choice_that_does_not_exist_is_refused(words, said, capsys):
    assert cli.main(["new", "mine", *words.split()]) == 1
    assert said in capsys.readouterr().err and not Path("lessons").exists()
