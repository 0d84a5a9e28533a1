"""Copies that were handed out: what `gridkit start` refreshes, and what `gridkit update` keeps."""

import contextlib
import json
import lzma
import os
import shutil
import subprocess
from copy import deepcopy
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from gridkit import cli, workbench
from gridkit.coach import Plan
from gridkit.course import catalog
from gridkit.notebooks import editions, schema
from gridkit.teacher import notebooks, sources, start
from gridkit.teacher.copies import disk
from gridkit.teacher.copies.folder import Folder
from rig.classroom import read_sheet
from scripts.freeze_release import RELEASED

WELCOME = Path("work/00_welcome.ipynb")
KEPT = Path("work/00_welcome.before-update.ipynb")
STEPS = catalog.find("welcome").by_name
# Two editions of a small lesson. A cell that begins with # and a space is text.
FIRST = [
    "# Title",
    'lesson = Lesson("welcome", learner="")\ngame = Game(4, 4)',
    "# Plan\n\nMy game is:",
    "#! step next_row",
    "@game.on_key\ndef press(world, key):\n    world.y = 1",
    "# Two",
    "#! step keep_inside",
    "@game.on_tick\ndef tick(world):\n    world.y = 2",
    "# Three\n\nMy notes:",
    "#! step add_point",
]
SECOND = [
    "# A better title",
    'lesson = Lesson("welcome", learner="")',
    "game = Game(4, 4)",
    *FIRST[2:4],
    "#! after next_row\n" + FIRST[4] + "\n# A new comment.",
    *FIRST[5:7],
    "#! after keep_inside\n" + FIRST[7].replace("2", "3"),
    "# Three\n\nWrite notes here:",
    FIRST[9],
]


@pytest.fixture(autouse=True)
def no_jupyter(here, monkeypatch):
    monkeypatch.setattr(start, "launch", lambda *_: None)


@pytest.fixture
def publish(here, monkeypatch):
    """Make these cells the Welcome lesson that gridkit comes with."""
    monkeypatch.setattr(start, "bundled_lessons", lambda: here / "lessons")
    (here / "lessons/pictures").mkdir(parents=True)

    def publish(cells, **pictures):
        parts = [cell if cell[:2] == "# " else f"```python\n{cell}\n```" for cell in cells]
        (here / "text.md").write_text("\n\n".join(parts))
        lesson = sources.Source(here / "text.md", "00_welcome", here / "lessons")
        built = notebooks.notebook(lesson, catalog.find("welcome"), solved=False)
        (here / "lessons/00_welcome.ipynb").write_bytes(built.encode())
        for name, content in pictures.items():
            (here / f"lessons/pictures/{name}.svg").write_text(content)

    return publish


@pytest.fixture
def run(capsys):
    def run(command, status=0):
        assert cli.main([command, "work"]) == status
        return "".join(capsys.readouterr())

    return run


def released():
    return nbformat.read(Path(__file__).with_name("welcome_bcb4474.json"), 4)


@pytest.fixture(params=[1, 2], ids=["format 1", "today"])
def old(request, publish, run):
    """An untouched copy of an earlier edition."""
    publish(FIRST)
    run("start")
    publish(SECOND)
    return released() if request.param == 1 else nbformat.read(WELCOME, 4)


only_today = pytest.mark.parametrize("old", [2], indirect=True)


def save(notebook, path=WELCOME, encoding="utf-8", newline="\n"):
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(notebook, indent=2), encoding, newline=newline)
    return path.read_bytes()


def load(path=WELCOME):
    nbformat.validate(json.loads(path.read_bytes()))
    return nbformat.read(path, 4)


def find(notebook, text):
    [found] = [c for c in notebook.cells if c.id == text] or [
        c for c in notebook.cells if text in c.source
    ]
    return found


def edit(notebook, old, new):
    cell = find(notebook, old)
    cell.source = cell.source.replace(old, new)


def add_after(notebook, text, cell):
    notebook.cells.insert(notebook.cells.index(find(notebook, text)) + 1, cell)


def card(step, result, at):
    saved = {"version": 1, "lesson": "welcome", "step": step, "result": result, "at": at}
    saved |= {"mistake": None, "code": None}
    return new_output("display_data", {schema.CHECK_TYPE: saved, "text/plain": result})


def files():
    return {path: path.read_bytes() for path in Path("work").rglob("*") if path.is_file()}


def is_fresh(path=WELCOME):
    return path.read_bytes() == (start.bundled_lessons() / WELCOME.name).read_bytes()


SAVED_FORMS = [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
TOUCHES = {
    "typed": lambda n: n.cells[0].update(source=n.cells[0].source + " "),
    "named": lambda n: edit(n, '"welcome", learner=""', '"welcome", learner="Al"'),
    "added": lambda n: n.cells.append(new_code_cell()),
    "deleted": lambda n: n.cells.pop(),
    "moved": lambda n: n.cells.append(n.cells.pop(0)),
    "made raw": lambda n: n.cells[0].update(cell_type="raw"),
    "run": lambda n: find(n, "step-next_row").update(execution_count=1),
}


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_start_refreshes_a_copy_that_was_only_opened_and_saved(old, run, form):
    old.metadata.language_info["version"] = "3.12"
    for cell in old.cells:
        cell.metadata["trusted"] = True
        cell.source = cell.source.replace("\n", form[1])
    save(old, WELCOME, *form)
    said = run("start")
    assert is_fresh() and "1 refreshed" in said and "update" not in said
    assert not KEPT.exists()


@pytest.mark.parametrize("touch", TOUCHES)
def test_start_never_changes_a_touched_copy(old, run, touch):
    TOUCHES[touch](old)
    for form in SAVED_FORMS:
        before = save(old, WELCOME, *form)
        assert run("start").count("gridkit update") == 1
        assert WELCOME.read_bytes() == before


def test_only_our_own_pictures_are_refreshed(publish, run):
    publish(FIRST, a="1", b="1", c="1")
    run("start")
    pictures = Path("work/pictures")
    (pictures / "b.svg").write_text("mine")
    (pictures / "c.svg").unlink()
    (pictures / "d.svg").write_text("mine")
    publish(FIRST, a="2", b="2", c="2", d="2")
    run("start")
    assert [path.read_text() for path in sorted(pictures.iterdir())] == ["2", "mine", "2", "mine"]


def test_the_lesson_last_worked_on_is_known_even_after_an_update(old, run):
    def last():
        found = Folder(Path("work"), start.bundled_lessons()).last_worked_on()
        return found and found.name

    save(old)
    assert last() is None
    TOUCHES["named"](old)
    current = load(start.bundled_lessons() / WELCOME.name)
    TOUCHES["run"](current)
    for time, (name, notebook) in enumerate({"z": old, "m": current}.items(), 1):
        save(notebook, Path(f"work/{name}.ipynb"))
        os.utime(f"work/{name}.ipynb", (time * 1000, time * 1000))
    assert last() == "m.ipynb"
    run("update")
    os.utime("work/z.before-update.ipynb")
    assert last() == "m.ipynb"


def test_a_days_work_in_format_1_reaches_the_real_lesson(run):
    old = released()
    edit(old, '"welcome", learner=""', """"welcome", learner='Zoë \\'1\\' 李'""")
    find(old, "step-next_row").update(source=STEPS["next_row"].answer, execution_count=3)
    check = find(old, "check-next_row")
    check.outputs = [card("next_row", "passed", 2)]
    check.source += '\nprint(next_row(1, "up"))'
    own = new_code_cell('lesson.check("next_row")', outputs=[card("next_row", "not_right", 1)])
    add_after(old, "check-next_row", own)
    find(old, "step-keep_inside").source = "def keep_inside(y, rows)\n    return y"
    edit(old, '#lesson.hint("keep_inside")', 'lesson.hint("keep_inside")')
    hint = new_output("display_data", {"text/plain": "Hint 2 of 3: Stay on the board"})
    find(old, "check-keep_inside").outputs = [card("keep_inside", "not_right", 3), hint]
    find(old, "step-2-stay-on-the-board-3").update(
        source='lesson.borrow("keep_inside")', outputs=[card("keep_inside", "borrowed", 4)]
    )
    before = save(old)
    said = run("update")
    assert KEPT.read_bytes() == before and KEPT.name in said and "open in JupyterLab" in said
    assert "Could not" not in said

    new, current = load(), load(start.bundled_lessons() / WELCOME.name)
    assert new.metadata.gridkit == current.metadata.gridkit
    lessons = [cell for cell in new.cells if "gridkit" in cell.metadata]
    changed = [
        cell.source for cell, now in zip(lessons, current.cells) if cell.source != now.source
    ]
    assert len(lessons) == len(current.cells) and len(changed) == 3
    passed, lent = find(new, "step-next_row"), find(new, "step-keep_inside")
    assert passed.source == STEPS["next_row"].answer + '\n\nlesson.check("next_row")'
    at = new.cells.index(passed)
    assert [c.source for c in new.cells[at + 1 : at + 3]] == [
        'print(next_row(1, "up"))',
        own.source,
    ]
    assert passed.execution_count == 3 and "borrowed" not in passed.metadata.gridkit
    assert (lent.metadata.gridkit.borrowed, lent.metadata.gridkit.hints) == (lent.source, 2)
    assert lent.outputs[0].data[schema.CHECK_TYPE]["hints"] == 2
    run("report")
    [(name, row)] = read_sheet("report.csv")
    assert (name, list(row.values())) == ("Zoë '1' 李", ["passed", "borrowed", "not run"])


@pytest.mark.parametrize("release", sorted(RELEASED.glob("*/")), ids=lambda path: path.name)
def test_every_released_lesson_takes_its_answers_along(release, run):
    code = json.loads(lzma.decompress((release / "notebooks.json.xz").read_bytes()))
    table = json.loads(
        lzma.decompress((editions.RELEASED / f"{release.name}{editions.SUFFIX}").read_bytes())
    )
    answers = {}
    for lesson, (number, rows) in table["notebooks"].items():
        if lesson in catalog.COURSE:
            name = f"{catalog.COURSE[lesson]}.ipynb"
            answers[name] = {row[0]: code[f"solutions/{name}"][row[0]] for row in rows if row[4]}
            cells = [new_code_cell(t, id=at) for at, t in (code[name] | answers[name]).items()]
            for cell in cells if number > 1 else ():
                [row] = [row for row in rows if row[0] == cell.id]
                cell.metadata.gridkit = {"original": row[2]} | ({"step": row[4]} if row[4] else {})
            about = {"gridkit": {"format": number, "lesson": lesson, "solution": False}}
            save(new_notebook(cells=cells, metadata=about), Path("work", name))
    assert "Could not" not in run("update") and answers
    for name, steps in answers.items():
        new = load(Path("work", name))
        assert len(new.cells) == len(load(start.bundled_lessons() / name).cells)
        assert all(find(new, at).source.startswith(answer) for at, answer in steps.items())


@only_today
@pytest.mark.parametrize("has_table", [True, False])
def test_edits_go_where_the_lesson_is_unchanged_and_are_set_aside_elsewhere(old, run, has_table):
    if not has_table:
        shutil.rmtree("work/.gridkit")
    edit(old, "My game is:", "My game is: about owls")
    edit(old, "My notes:", "My notes: go slowly")
    edit(old, "world.y = 2", 'world.y = "```"')
    add_after(old, "def tick", new_code_cell("after_tick = 1"))
    save(old)
    assert run("update").count("Could not place") == 2
    new = load()
    assert find(new, "about owls").id == "plan-1"
    texts = [cell.source for cell in new.cells]
    at = texts.index(find(new, "world.y = 3").source)
    assert new.cells[at + 1].cell_type == "markdown"
    assert texts[at + 1].endswith("````python\n" + FIRST[7].replace("2", '"```"') + "\n````")
    assert texts[at + 2 : at + 4] == ["after_tick = 1", SECOND[9]]
    assert "earlier copy" in texts[at + 4] and "go slowly" in texts[at + 4]


@only_today
def test_tweaks_survive_a_split_cell_and_new_comments(old, run):
    edit(old, 'learner="")\ngame = Game(4, 4)', 'learner="Al")\ngame = Game(9, 9)')
    add_after(old, "Game(9, 9)", new_code_cell("game.show()"))
    edit(old, "world.y = 1", "world.y = 7")
    save(old)
    assert "Could not" not in run("update")
    new = load()
    assert [cell.source for cell in new.cells[1:4]] == [
        'lesson = Lesson("welcome", learner="Al")',
        "game = Game(9, 9)",
        "game.show()",
    ]
    waits = '# This cell runs after step "next_row".\n'
    assert find(new, "def press").source == waits + FIRST[4].replace("1", "7")


@only_today
def test_marks_are_carried_and_a_loan_that_is_over_stays_over(old, run):
    lent, ended = find(old, "step-next_row"), find(old, "step-keep_inside")
    lent.source = "deff next_row(y, key):"
    lent.metadata.gridkit.update(hints=1, answer=True, borrowed=lent.source)
    ended.metadata.gridkit.borrowed = ended.source
    ended.source, ended.outputs = (
        "def keep_inside(y, rows): 1",
        [card("keep_inside", "borrowed", 1)],
    )
    save(old)
    run("update")
    lent, ended = find(load(), "step-next_row"), find(load(), "step-keep_inside")
    assert lent.source == 'deff next_row(y, key):\n\nlesson.check("next_row")'
    assert {"hints": 1, "answer": True, "borrowed": lent.source}.items() <= (
        lent.metadata.gridkit.items()
    )
    assert "lesson.todo" in ended.metadata.gridkit.borrowed


def test_pasted_and_retyped_steps_are_found(old, run):
    twin = deepcopy(find(old, "step-next_row"))
    twin.update(id="0123456789abcdef", source="def next_row(y, key):\n    return 1")
    add_after(old, "step-next_row", twin)
    old.cells[old.cells.index(find(old, "step-keep_inside"))] = new_code_cell(
        "def keep_inside(y, rows):\n    return 2"
    )
    save(old)
    run("update")
    new = load()
    assert "gridkit" not in find(new, twin.id).metadata
    assert new.cells.index(find(new, twin.id)) == new.cells.index(find(new, "step-next_row")) + 1
    assert find(new, "return 2").id == "step-keep_inside"


@only_today
def test_a_step_that_has_gone_is_kept_as_text(old, run):
    gone = new_code_cell("def gone(): 1", id="step-gone", outputs=[card("gone", "passed", 1)])
    gone.metadata["gridkit"] = {"original": "0", "step": "gone"}
    old.cells.append(gone)
    save(old)
    said = run("update")
    assert 'your changes to the step "gone"' in said and "the result of 'gone'" in said
    assert find(load(), "def gone").cell_type == "markdown"


def test_nothing_is_overwritten_and_a_second_run_changes_nothing(old, run):
    TOUCHES["named"](old)
    old.cells.append(new_markdown_cell("Half an emoji: \ud83d"))
    mine = Path("work/my game #1.ipynb")
    before = save(old, mine)
    taken = Path("work/my game #1.before-update.ipynb")
    taken.write_bytes(before + b" ")
    run("update")
    assert taken.read_bytes() == before + b" "
    assert Path("work/my game #1.before-update-2.ipynb").read_bytes() == before
    assert load(mine).cells[-1].source == "Half an emoji: \ud83d" and is_fresh()
    after = files()
    assert "Updated: 0. Already current: 2." in run("update")
    assert "update" not in run("start").replace(str(Path.cwd()), "")
    assert files() == after


def test_tries_and_a_hand_in_outlast_a_change_to_the_lesson(publish, run):
    publish([*FIRST, 'lesson.hand_in(game, about="")'])
    run("start")
    old = load(WELCOME)
    game = {"lesson": "welcome", "title": "Moth", "about": "Fly.", "code": "", "at": 5}
    old.cells[-1].outputs = [new_output("display_data", {schema.HAND_IN_TYPE: game})]
    find(old, "step-next_row").metadata.gridkit.update(tried=["a", "b"], jumble=True)
    old.metadata.gridkit.sittings = ["pc-a"]
    save(old)
    publish([*SECOND, 'lesson.hand_in(mine, about="")'])
    run("update")
    new = load(WELCOME)
    marks = find(new, "step-next_row").metadata.gridkit
    assert (marks.tried, marks.jumble) == (["a", "b"], True)
    assert new.metadata.gridkit.sittings == ["pc-a"]
    assert [one.data[schema.HAND_IN_TYPE] for one in new.cells[-1].outputs] == [game]


def test_the_report_counts_the_old_file_only_if_work_went_on_in_it(old, run):
    TOUCHES["typed"](old)
    save(old)
    run("update")
    run("report")
    assert len(read_sheet("report.csv")) == 1
    assert "older copy of 00_welcome.ipynb" in Path("report.html").read_text("utf-8")
    find(old, "step-next_row").outputs = [card("next_row", "passed", 5)]
    save(old, KEPT)
    run("report")
    assert [row["welcome: next_row"] for _, row in read_sheet("report.csv")] == ["passed"]


@only_today
@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda n: n.metadata.gridkit.update(format=4), "newer gridkit"),
        (lambda n: n.metadata.gridkit.update(lesson="chess"), "no lesson called 'chess'"),
        (lambda n: n.update(cells=5), "damaged"),
        (lambda n: n.cells[1].update(outputs=[5]), "damaged"),
        (lambda n: n.cells[1].update(source=None), "damaged"),
        (lambda n: n.clear(), "damaged"),
    ],
)
def test_an_unfit_notebook_stays_and_the_rest_are_updated(old, run, spoil, words):
    spoil(old)
    before = save(old, Path("work/0.ipynb"))
    assert words in run("update", status=1) and is_fresh()
    run("start")
    assert Path("work/0.ipynb").read_bytes() == before


def test_a_failed_write_leaves_the_folder_as_it_was(old, run, monkeypatch):
    TOUCHES["named"](old)
    save(old)
    before = files()

    def fail(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    assert "No space left" in run("update", status=1)
    assert files() == before


def test_a_save_during_the_update_wins(old, run, monkeypatch):
    TOUCHES["named"](old)
    save(old)
    keep = disk.keep
    monkeypatch.setattr(disk, "keep", lambda *args: (keep(*args), WELCOME.write_text("later"))[0])
    assert "saved during the update" in run("update", status=1)
    assert WELCOME.read_text() == "later"


def test_a_wrong_folder_gets_an_error_and_no_files(run):
    assert "There is no folder work" in run("update", status=1)
    before = save(new_notebook(), Path("work/math.ipynb"))
    assert "no lesson's notebook" in run("update", status=1)
    assert files() == {Path("work/math.ipynb"): before}


@only_today
def test_a_deleted_step_comes_back_with_its_last_code_and_versions(old, run):
    run("update")
    notebook = load()
    gone = find(notebook, "step-next_row")
    above = notebook.cells[notebook.cells.index(gone) - 1].id
    notebook.cells.remove(gone)
    gone.source = "def next_row(y, key): 7"
    gone.metadata.gridkit.versions = [{"code": "first", "at": 1}]
    notebook.metadata.gridkit.deleted = [gone | {"above": above, "isOwn": False}]
    save(notebook)
    run("update")
    back = find(load(), "step-next_row")
    assert back.source.startswith(gone.source) and back.metadata.gridkit.versions[0].code == "first"
    assert "deleted" not in load().metadata.gridkit


@pytest.mark.parametrize("is_edited", [True, False])
def test_a_function_that_has_become_a_step_still_plays(publish, run, monkeypatch, is_edited):
    whole = catalog.find("welcome")
    with monkeypatch.context() as patch:
        patch.setattr(catalog, "find", lambda *_: Plan("Old", whole.steps[:2]))
        publish([*FIRST[:-1], "def add_point(world):\n    world.score += 1"])
    run("start")
    old = load()
    old.cells[-1].update(execution_count=1, source=old.cells[-1].source + "0" * is_edited)
    save(old)
    publish(FIRST)
    run("update")
    step = find(load(), "step-add_point")
    assert ("+= 10" in step.source, "borrowed" in step.metadata.gridkit) == (
        is_edited,
        not is_edited,
    )


def test_start_names_a_damaged_notebook_and_brings_back_its_checkpoint(old, run):
    WELCOME.write_text("")
    assert "00_welcome.ipynb is empty or cut short. Put a downloaded" in run("start")
    TOUCHES["named"](old)
    work = save(old, Path("work/.ipynb_checkpoints/00_welcome-checkpoint.ipynb"))
    assert "open 00_welcome.recovered.ipynb" in run("start")
    assert WELCOME.with_suffix(".recovered.ipynb").read_bytes() == work


def test_on_a_hub_a_merge_leaves_the_copy_whole_and_the_fetched_lesson_is_found(here, publish):
    def git(*words, cwd="lessons"):
        who = "-c", "user.name=T", "-c", "user.email=t@example.org"
        subprocess.run(["git", *who, *words], cwd=cwd, check=True, capture_output=True)

    publish(FIRST)
    shutil.copy(RELEASED.parents[1] / ".gitattributes", "lessons")
    for words in (["init"], ["add", "."], ["commit", "-m", "First"], ["clone", ".", "../work"]):
        git(*words)
    WELCOME.write_text(mine := WELCOME.read_text().replace("My notes:", "My notes: mine"))
    publish(SECOND)
    for folder in ("lessons", "work"):
        git("commit", "-am", "Changed", cwd=folder)
    git("pull", "--no-rebase", "--no-edit", "-Xours", cwd="work")
    with contextlib.chdir("work"):
        assert "A better title" in str(workbench.QUESTIONS["fetched"](WELCOME.name))
    assert WELCOME.read_text() == mine
