"""Learners' notebooks, made by really running a lesson with the answers that each one gives."""

import csv

import nbformat
from nbclient import NotebookClient

from gridkit.course import catalog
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


def save(notebook, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(notebook, path)
    return path


def read_sheet(path):
    """[(learner, {column: result})]"""
    with open(path, encoding="utf-8-sig", newline="") as file:
        return [(row.pop("Learner"), row) for row in csv.DictReader(file)]
