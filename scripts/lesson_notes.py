"""Write docs/lesson-notes.md from the lessons themselves. A test fails when it is out of date."""

import re
from pathlib import Path

from gridkit.teacher import prose, sources

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "docs" / "lesson-notes.md"
_TOP = """<!-- Written by scripts/lesson_notes.py: change the lessons, and run that. -->
# Lesson notes

For use beside [the teacher's guide](teaching.md). Times are estimates, not measured in a class. The
stumbles are the steps whose checks know the most mistakes, each with what a check says to the
first two. Worked answers are in [the solution notebooks](../lessons/solutions).
"""
_PART = re.compile(r"^## (Part \d+: .*) \(about (\d+) minutes\)$", re.MULTILINE)


def lessons():
    """(file stem, text, plan) of each lesson."""
    for source in sources.find(ROOT / "lessons"):
        if (plan := source.plan()).steps:
            yield source.stem, source.text.read_text("utf-8"), plan


def readme_rows():
    for stem, text, plan in lessons():
        minutes = [int(minutes) for _, minutes in _PART.findall(text)]
        link = f"[{plan.title}](lessons/{stem}.ipynb)"
        yield f"| {link} | {plan.teaches} | {len(minutes)} | {sum(minutes)} |"


def _line(text):
    return " ".join(text.split())


def _notes(stem, text, plan):
    yield f"## {plan.title}\n"
    goals = re.search(r"\*\*You will learn:\*\* (.*)", text)[1]
    yield f"[{stem}.ipynb](../lessons/{stem}.ipynb). **Goals:** {goals}\n"
    yield "| Part | Minutes | Steps to write |\n|---|---|---|"
    parts = _PART.split(text)[1:]
    for title, minutes, body in zip(parts[::3], parts[1::3], parts[2::3]):
        steps = [plan.by_name[name] for name in re.findall(r"^#! step (\w+)", body, re.MULTILINE)]
        names = ", ".join(f"`{step.name}`" for step in steps if step.kind != "further")
        yield f"| {title} | {minutes} | {names or 'None'} |"
    if further := [f"`{step.name}`" for step in plan.steps if step.kind == "further"]:
        yield f"\nFor those who finish early: {', '.join(further)}, and the three challenges."
    yield "\n### Likely stumbles\n"
    core = [step for step in plan.steps if step.kind != "further"]
    hardest = sorted(core, key=lambda step: -len(step.mistakes))[:4]
    for step in (step for step in core if step in hardest):
        yield f"- **{step.title}** (`{step.name}`)"
        yield from (f"  - {_line(mistake.message)}" for mistake in step.mistakes[:2])
    yield "\n### Answers to the questions\n"
    for choice in prose.CHOICE.finditer(text):
        if choice[1] == "x":
            asked = text[: choice.start()].rpartition("**Predict, then run.**")[2]
            question = re.sub(r"Click your answer.*", "", asked.partition("\n- [")[0])
            yield f"- {_line(question)}\n  **{_line(choice[2])}.** {_line(choice[3])}"
    yield "\n### Exit questions\n"
    for number, (question, answer) in enumerate(plan.exit_questions, 1):
        yield f"{number}. {question}\n   **Answer:** {answer}"
    yield ""


def page():
    return "\n".join([_TOP, *(line for lesson in lessons() for line in _notes(*lesson))])


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
