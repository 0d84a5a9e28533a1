"""Write the teacher's pages, and the README's table of lessons, from the lessons themselves.

A test fails when any is out of date.
"""

import re
from functools import partial

from gridkit.teacher import shorthands
from scripts import assessment, course_plan
from scripts.course_plan import ROOT

_MADE = (
    "<!-- Written by scripts/lesson_notes.py: change the lessons or questions, and run that. -->"
)
_TABLE = re.compile(r"(?:^\| \[[^\n]*\]\(lessons/.*\n)+", re.MULTILINE)


def readme_rows():
    for source, plan, parts in course_plan.lessons().values():
        optional = sum(part.is_optional for part in parts)
        count = f"{len(parts) - optional}" + f", and {optional} optional" * bool(optional)
        link = f"[{plan.title}](lessons/{source.stem}.ipynb)"
        yield f"| {link} | {plan.teaches} | {count} |\n"


def _line(text):
    return " ".join(text.split())


def _part(name, part, plan):
    notes, steps = part.notes, [plan.by_name[step] for step in part.steps]
    needs = "; ".join(map(course_plan.heading, part.listed("needs"))) or "nothing"
    yield f"### {course_plan.heading(name)}\n"
    length = "optional, " * part.is_optional + f"{part.minutes} minutes"
    yield f"**{part.title}** ({length}). {notes['goal']}\n"
    yield f"- **Needs:** {needs}."
    if steps:
        yield f"- **Steps:** {', '.join(f'`{step.name}`' for step in steps)}"
    yield f"- **Opener:** {notes['opener']}"
    if hardest := max(steps, key=lambda step: len(step.mistakes), default=None):
        yield f"- **A likely stumble,** at `{hardest.name}`: {_line(hardest.mistakes[0].message)}"
    for choice in shorthands.CHOICE.finditer(part.text):
        if choice[1] == "x":
            asked = part.text[: choice.start()].rpartition("**Predict, then run.**")[2]
            question = _line(re.sub(r"~~~\w*", "`", asked.partition("\n- [")[0]))
            yield f"- **The prediction:** {question}\n  - {_line(choice[2])}. {_line(choice[3])}"
    yield f"- **Exit question:** {notes['exit']}\n  - {notes['exit answer']}"
    yield f"- **Homework:** {notes['homework']}\n  - {notes['homework answer']}\n"


def notes():
    yield """# Lesson notes

What to prepare for each period of [the term plan](term-plan.md). Answers stand under their
questions, and worked code is in [the solution notebooks](../lessons/solutions).
"""
    for lesson, (source, plan, parts) in course_plan.lessons().items():
        yield f"## {plan.title}\n"
        further = [f"`{step.name}`" for step in plan.steps if step.kind == "further"]
        early = f"{', '.join(further)}, and " * bool(further)
        link = f"[{source.stem}.ipynb](../lessons/{source.stem}.ipynb)"
        yield f"{link}. For those who finish early: {early}the three challenges.\n"
        for part in parts:
            yield from _part(f"{lesson} {part.number}", part, plan)


def pages():
    """Each file, and what it should hold."""
    for name, lines in {
        "lesson-notes": notes,
        "term-plan": course_plan.term_plan,
        "standards": course_plan.standards,
        "rubric": course_plan.rubric_page,
        "glossary": course_plan.glossary_page,
        "trace-tables": assessment.trace_tables,
        **{f"test-paper-{n}": partial(assessment.paper, n) for n in course_plan.PAPERS},
        "mark-schemes": assessment.mark_schemes,
    }.items():
        yield ROOT / "docs" / f"{name}.md", "\n".join([_MADE, *lines()]).rstrip() + "\n"
    readme = ROOT / "README.md"
    yield readme, _TABLE.sub(lambda _: "".join(readme_rows()), readme.read_text("utf-8"))


if __name__ == "__main__":
    for path, text in pages():
        path.write_text(text, "utf-8")
