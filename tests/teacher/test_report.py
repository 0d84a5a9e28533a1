import copy
import html
import io
import json
import re
import zipfile
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from gridkit import cli
from gridkit.coach import source
from gridkit.course import catalog
from gridkit.notebooks import schema
from gridkit.teacher.report import files
from gridkit.teacher.start import bundled_lessons
from rig.classroom import SAID, mistake_of, read_sheet, save, work_through

SNAKE = catalog.find("snake").steps
WAYS = {way[0]: way for way in SAID}
CLASS = {
    name: [WAYS[letter] for letter in letters]
    for name, letters in {
        "Ada": "rrrrrrrrrrwrrrrrr",
        "Björn Ó'Neil": "rrrrrrwrrmmwrrwrm",
        "李明": "wwbbbwrrswrrbwrww",
        "ليلى": "rswwwmmwwmmmmmmmm",
        "Zed": "mmmmmmmmmmmmmmmmm",
    }.items()
}
ADA = {"welcome: next_row": "passed", "welcome: keep_inside": "not right yet"}
ADA["welcome: add_point"] = "not tried"


@pytest.fixture(scope="module")
def _ada():
    return work_through("00_welcome.ipynb", "Ada", ["right", "wrong", "missing"])


@pytest.fixture
def ada(_ada, here):
    return copy.deepcopy(_ada)


def report(*paths):
    assert cli.main(["report", *map(str, paths or ["in"])]) == 0
    return read_sheet("report.csv")


def page():
    return Path("report.html").read_text("utf-8")


def left_out():
    rows = re.findall(r'<td class="file">(.*?)</td><td class="file">(.*?)</td>', page())
    return {html.unescape(name): html.unescape(why) for name, why in rows}


def cell(notebook, name):
    return next(cell for cell in notebook.cells if cell.id == name)


def records(notebook):
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    return [o.data[schema.CHECK_TYPE] for o in outputs if schema.CHECK_TYPE in o.get("data", {})]


def renamed(notebook, name, later=100):
    """The same answers, from another learner at another time."""
    other = copy.deepcopy(notebook)
    for one in other.cells:
        one.source = one.source.replace("learner='Ada'", f"learner={name!r}")
    for saved in records(other):
        saved["at"] += later
    return other


def zipped(entries):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in entries.items():
            is_notebook = isinstance(content, dict)
            archive.writestr(name, nbformat.writes(content) if is_notebook else content)
    return data.getvalue()


def test_the_report_matches_a_class_that_really_ran_the_lesson(here):
    for number, (name, ways) in enumerate(CLASS.items()):
        save(work_through("01_snake.ipynb", name, ways), here / "in" / f"upload{number}.ipynb")
    expected = {
        name: {f"snake: {step.name}": SAID[way] for step, way in zip(SNAKE, ways)}
        for name, ways in CLASS.items()
    }
    assert dict(report()) == expected
    table = re.search(r'id="lesson-snake".*?<tbody>(.*?)</tbody>', page(), re.DOTALL)[1]
    for row in table.split("<tr>")[1:]:
        name = html.unescape(re.search("<bdi>(.*?)</bdi>", row)[1])
        assert re.findall(r'<td[^>]* title="(.*?)"', row) == list(expected.pop(name).values())
    assert expected == {}
    text = html.unescape(re.sub("</?code>", "`", page()))
    wrong = {step for ways in CLASS.values() for step, way in zip(SNAKE, ways) if way == "wrong"}
    for step in wrong:
        assert mistake_of(step).message in text
        assert mistake_of(step).code(step.answer) in text


def test_the_commonest_come_first(ada, here):
    save(ada, here / "in" / "a.ipynb")
    other = renamed(ada, "Bo")
    records(other)[0].update(result="borrowed")
    save(other, here / "in" / "b.ipynb")
    report()
    stuck = re.search(r'id="stuck".*?</table>', page(), re.DOTALL)[0]
    found = re.findall(r"<code>(\w+)</code></small></td><td>(\d)", stuck)
    assert found == [("keep_inside", "2"), ("next_row", "1")]


def test_code_edited_after_its_check_is_flagged_but_a_comment_is_not(ada, here):
    for step, more in [("next_row", "\n    return 0"), ("keep_inside", "\n\n    # I will ask")]:
        home = cell(ada, f"step-{step}")
        home.source = home.source.replace("\n\nlesson.check", f"{more}\n\nlesson.check")
    save(ada, here / "in" / "a.ipynb")
    assert report() == [("Ada", {**ADA, "welcome: next_row": "passed (edited since)"})]


def test_cells_may_be_copied_moved_split_and_given_new_ids(ada, here):
    ada.cells += [copy.deepcopy(cell(ada, "step-next_row"))]
    ada.cells.reverse()
    ada.cells.append(nbformat.v4.new_code_cell("def next_row(y, key):"))
    for number, one in enumerate(ada.cells):
        one.id = f"new{number}"
    del ada.metadata["gridkit"]
    save(ada, here / "in" / "a.ipynb")
    assert report() == [("Ada", ADA)]


def test_a_deleted_check_and_cleared_outputs_are_not_run_and_the_code_still_shows(ada, here):
    first = cell(ada, "step-next_row")
    first.update(source=first.source.replace('lesson.check("next_row")', ""), outputs=[])
    cell(ada, "step-keep_inside").outputs = []
    save(ada, here / "in" / "a.ipynb")
    [(_, row)] = report()
    assert list(row.values()) == ["not run", "not run", "not tried"]
    assert "def next_row" in page()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_windows(ada, here, encoding):
    for one in ada.cells:
        one.source = one.source.replace("\n", "\r\n")
    (here / "work.ipynb.txt").write_text(nbformat.writes(ada), encoding, newline="\r\n")
    assert report("work.ipynb.txt") == [("Ada", ADA)]


def test_a_zip_from_a_learning_platform(ada, here):
    newer = copy.deepcopy(ada)
    records(newer)[1].update(result="passed", mistake=None, at=records(ada)[1]["at"] + 9)
    folder = "{}_12345_assignsubmission_file_/".format
    entries = {
        folder("Ada L") + "00_welcome.ipynb": ada,
        folder("Ada L") + "00_welcome (1).ipynb": newer,
        folder("Ada L") + ".ipynb_checkpoints/00_welcome-checkpoint.ipynb": renamed(ada, "No"),
        "__MACOSX/._00_welcome.ipynb": b"\0\5",
        folder("Мария") + "my-lessons.zip": zipped({"my-lessons/x.ipynb": renamed(ada, "")}),
        folder("Cy") + "00_welcome.ipynb": nbformat.writes(ada)[:900],
        folder("Cy") + "essay.docx": b"PK",
        folder("Cy") + "empty.ipynb": b"",
        folder("Cy") + "math.ipynb": nbformat.v4.new_notebook(),
        folder("Cy") + "games.ipynb": (bundled_lessons() / "09_examples.ipynb").read_bytes(),
        folder("Cy") + "broken.zip": b"PK\3\4",
        folder("Cy") + "key.ipynb": (bundled_lessons() / "solutions/00_welcome.ipynb").read_bytes(),
    }
    (here / "class.zip").write_bytes(zipped(entries))
    passed = {**ADA, "welcome: keep_inside": "passed"}
    assert report("class.zip") == [("Ada", passed), ("Мария", ADA)]
    assert sorted(why.split(".")[0] for why in left_out().values()) == [
        "It is a damaged zip, or not a zip",
        "It is a notebook, but not of a gridkit lesson",
        "It is a solution notebook",
        "It is an older copy of 00_welcome (1)",
        "It is damaged or cut short",
        "It is empty",
        "It is not a notebook",
    ]
    assert {path.name for path in here.iterdir()} == {"class.zip", "report.csv", "report.html"}


@pytest.mark.parametrize(
    ("places", "name", "rows"),
    [
        (["a/00_welcome.ipynb", "b/00_welcome.ipynb"], "Sam", ["Sam (a)", "Sam (b)"]),
        (["x.ipynb", "x (1).ipynb"], "Sam", ["Sam (x (1).ipynb)", "Sam (x.ipynb)"]),
        (["Kim/my-lessons/00_welcome.ipynb", "Lee/00_welcome.ipynb"], "", ["Kim", "Lee"]),
        (["Kim_00_welcome.ipynb", "00_welcome - Lee.ipynb"], "", ["Kim", "Lee"]),
    ],
)
def test_two_learners_are_two_rows(ada, here, places, name, rows):
    for number, place in enumerate(places):
        save(renamed(ada, name, 100 * number), here / "in" / place)
    assert [learner for learner, _ in report()] == rows


def test_one_learner_with_two_lessons_is_one_row(ada, here):
    save(ada, here / "in" / "week 1" / "a.ipynb")
    text = (bundled_lessons() / "01_snake.ipynb").read_text("utf-8")
    text = text.replace(r"learner=\"\"", "learner='ada'")
    (here / "in" / "b.ipynb").write_text(text, "utf-8")
    [(_, row)] = report()
    assert row == {**ADA, **{f"snake: {step.name}": "not run" for step in SNAKE}}


@pytest.mark.parametrize("name", ["=1+1", "@SUM(A1)", "+1", "-1", "3/4", "<img src=x>", "a;=1"])
def test_names_and_code_stay_text(ada, here, name):
    other = renamed(ada, name)
    cell(other, "step-next_row").source += "\n# </pre><script>alert(1)</script>"
    records(other)[1]["mistake"] = "<script>"
    save(other, here / "in" / "a.ipynb")
    [(written, _)] = report()
    assert written == ("a;'=1" if name == "a;=1" else f"'{name}")
    assert (here / "report.csv").read_bytes().startswith(b"\xef\xbb\xbfLearner,")
    assert "<script" not in page() and "<img" not in page()
    assert f"<bdi>{html.escape(name)}</bdi>" in page()


def test_nothing_that_was_handed_in_is_run(ada, here):
    trap = f"open({str(here / 'ran')!r}, 'w')"
    cell(ada, "step-next_row").source += f"\n{trap}"
    save(ada, here / "a.ipynb")
    (here / "welcome_checks.py").write_text(trap)
    assert report(".") == [("Ada", ADA)]
    assert not (here / "ran").exists()


@pytest.mark.parametrize("junk", [None, 5, "x", [], {"a": 1}, [[1]]])
def test_a_damaged_part_never_spoils_the_rest(ada, here, junk):
    def damaged(where, key):
        notebook = json.loads(json.dumps(renamed(ada, "Bo")))
        check = next(one for one in notebook["cells"] if one["id"] == "step-next_row")
        parts = [notebook, notebook["metadata"], notebook["metadata"]["gridkit"], check]
        parts += [check["outputs"][0], check["outputs"][0]["data"][schema.CHECK_TYPE]]
        parts[where][key] = junk
        return json.dumps(notebook)

    save(ada, here / "in" / "a.ipynb")
    keys = ["cells metadata", "gridkit", "lesson format", "source outputs id metadata", "data"]
    for where, names in enumerate([*keys, " ".join(records(ada)[0])]):
        for key in names.split():
            (here / "in" / f"{where}{key}.ipynb").write_text(damaged(where, key))
    assert ("Ada", ADA) in report()


def test_limits_are_stated(ada, here, monkeypatch):
    save(ada, here / "in" / "a.ipynb")
    with open(here / "in" / "huge.ipynb", "wb") as file:
        file.write(b"{")
        file.truncate(files.FILE_BYTES + 1)
    nested = zipped({"a.ipynb": ada})
    for _ in range(3):
        nested = zipped({"z.zip": nested})
    (here / "in" / "deep.zip").write_bytes(nested)
    monkeypatch.setattr(files._ZipBudget, "count", 5)
    (here / "in" / "many.zip").write_bytes(zipped({f"{n}.ipynb": b"" for n in range(6)}))
    assert report() == [("Ada", ADA)]
    assert ["limit" in why for why in left_out().values()] == [True] * 3


def test_bad_arguments_get_a_clear_error_and_nothing_is_overwritten(ada, here, capsys):
    save(ada, here / "in" / "a.ipynb")
    (here / "none").mkdir()
    (here / "report.csv").write_text("my grades")
    for words, error in [
        ("missing --out out", "There is no file or folder missing"),
        ("none --out out", "no learner's notebook"),
        ("in", "is not a gridkit report"),
    ]:
        assert cli.main(["report", *words.split()]) == 1
        assert error in capsys.readouterr().err
    assert (here / "report.csv").read_text() == "my grades"
    for _ in range(2):
        assert cli.main(["report", "in", "--out", "out/new"]) == 0


def run_cells(lesson, *cells):
    first = f"from gridkit import Lesson\nlesson = Lesson({lesson!r}, learner='Ada')"
    notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, [first, *cells])])
    NotebookClient(notebook, allow_errors=True).execute()
    return notebook


def test_a_card_that_was_updated_in_place_gives_its_last_result(here):
    step = catalog.find("welcome").steps[0]
    notebook = run_cells("welcome", f'{step.starter}\n\nlesson.check("{step.name}")', step.answer)
    assert len(records(notebook)) == 1
    [(_, row)] = report(save(notebook, here / "a.ipynb"))
    assert row[f"welcome: {step.name}"] == "passed"


def test_a_given_function_that_stands_in_for_a_step_is_not_the_learners_work(here):
    lesson, step, given = next(
        (lesson, step, given)
        for lesson in catalog.COURSE
        for step in catalog.find(lesson).steps
        if (given := source.definitions(catalog.find(lesson).given).get(step.function_name))
        and given not in step.answer
    )
    notebook = run_cells(lesson, given, f'{step.starter}\n\nlesson.check("{step.name}")')
    [(_, row)] = report(save(notebook, here / "a.ipynb"))
    assert row[f"{lesson}: {step.name}"] == "not tried"
    assert f"def {step.function_name}" not in page()


def test_a_record_saved_in_format_1_is_read(here):
    """Spelled out, so that it stays the same whatever the library comes to write."""
    saved = {"version": 1, "lesson": "welcome", "step": "next_row", "result": "not_right"}
    saved |= {"mistake": "prints", "code": "83654f36784d8fcc", "at": 1798000000.0}
    output = nbformat.v4.new_output("display_data", {"application/vnd.gridkit.check+json": saved})
    code = nbformat.v4.new_code_cell("def next_row(y, key):\n    print(y)", outputs=[output])
    save(nbformat.v4.new_notebook(cells=[code]), here / "Kim.ipynb")
    [(name, row)] = report("Kim.ipynb")
    assert (name, row["welcome: next_row"]) == ("Kim", "not right yet")
