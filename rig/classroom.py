"""Learners' notebooks, made by really running a lesson with the answers that each one gives.

`made_up` is quicker, for tests of what the report does with the records.
"""

import csv
import html
import json
import re
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from gridkit import cli
from gridkit.coach import source
from gridkit.course import catalog
from gridkit.language import speaking
from gridkit.notebooks import schema
from gridkit.teacher.handouts import files_in
from gridkit.teacher.start import bundled_lessons

SAID = {
    "right": "passed",
    "wrong": "not right yet",
    "missing": "not tried",
    "borrowed": "borrowed",
    "skipped": "not run",
}


def mistake_of(step):
    """A known mistake that ends, and that is not the bug which a hunt begins with."""
    ending = (mistake for mistake in step.mistakes if not mistake.endless)
    return next((m for m in ending if m.code(step.answer) not in step.starter), None)


def work_through(path, learner, ways, folders=()):
    """`ways` holds a key of SAID for each step, in order. Returns the notebook, with outputs."""
    path = bundled_lessons() / path
    notebook = nbformat.read(path, 4)
    cells = {cell.id: cell for cell in notebook.cells}
    plan = catalog.find(notebook.metadata.gridkit.lesson, folders)
    for step, way in zip(plan.steps, ways):
        cell = cells[f"step-{step.name}"]
        if way in ("right", "skipped"):
            cell.source = cell.source.replace(step.starter, step.answer)
        elif way == "wrong":
            cell.source = cell.source.replace(step.starter, mistake_of(step).code(step.answer))
        elif way == "borrowed":
            cell.source += f'\nlesson.borrow("{step.name}")'
        check = f'lesson.check("{step.name}")'
        if way == "skipped":
            cell.source = cell.source.replace(check, "")
        for other in notebook.cells:
            if way == "skipped" and check in other.source:
                other.metadata.tags = ["skip-execution"]
    for cell in notebook.cells:
        cell.source = cell.source.replace('learner=""', f"learner={learner!r}")
    NotebookClient(notebook, timeout=120, allow_errors=True, store_widget_state=False).execute(
        cwd=path.parent
    )
    return notebook


def made_up(
    learner="", ways=("right",), lesson="welcome", at=0, sittings=(), language="en", **records
):
    """The lesson, with records for its first steps. `records` has more keys for a step, by name."""
    path = files_in(bundled_lessons(), language)[Path(f"{catalog.COURSE[lesson]}.ipynb")]
    with speaking(language):
        steps = catalog.find(lesson).steps
    notebook = nbformat.from_dict(json.loads(path.read_bytes()))
    for cell in notebook.cells:
        cell.source = "".join(cell.source).replace('learner=""', f"learner={learner!r}")
    cells = {cell.id: cell for cell in notebook.cells}
    results = {"right": "passed", "wrong": "not_right", "borrowed": "borrowed"}
    for number, (step, way) in enumerate(zip(steps, ways)):
        if way not in results:
            continue
        mistake = mistake_of(step) if way == "wrong" else None
        code = mistake.code(step.answer) if mistake else step.answer
        saved = {"version": schema.CHECK_VERSION, "lesson": lesson, "step": step.name}
        saved |= {"result": results[way], "mistake": mistake and mistake.name}
        saved["code"] = source.fingerprint(source.definitions(code)[step.function_name])
        saved |= {"at": 1_798_000_000 + at + number / 100, **records.get(step.name, {})}
        cell = cells[f"step-{step.name}"]
        cell.outputs = [shown({schema.CHECK_TYPE: saved})]
        if way != "borrowed":
            cell.source = cell.source.replace(step.starter, code)
    if sittings:
        notebook.metadata.gridkit["sittings"] = list(sittings)
    return notebook


def shown(data):
    return nbformat.from_dict({"output_type": "display_data", "metadata": {}, "data": data})


def hand_in(notebooks, folder="in"):
    """Save each notebook under its path."""
    for name, notebook in notebooks.items():
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_text(json.dumps(notebook), "utf-8")


def report_on(notebooks, *options):
    """The spreadsheet's rows, by learner."""
    hand_in(notebooks)
    assert cli.main(["report", "in", *options]) == 0
    return dict(read_sheet("report.csv"))


def words_in(section):
    """The text of one section of report.html."""
    page = Path("report.html").read_text("utf-8")
    found = re.search(rf'<section[^>]* id="{section}.*?</section>', page, re.DOTALL)
    text = re.sub("<.*?>", " ", re.sub("</?code>", "`", found[0] if found else ""))
    return " ".join(html.unescape(text).split())


def save(notebook, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(notebook, path)
    return path


def read_sheet(path):
    """[(learner, {column: result})]"""
    with open(path, encoding="utf-8-sig", newline="") as file:
        return [(row.pop("Learner"), row) for row in csv.DictReader(file)]
