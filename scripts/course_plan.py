"""The routes through the course, and the teacher's pages that span lessons. See lesson_notes.py."""

import re
from functools import cache
from pathlib import Path

from gridkit.course import catalog, parts
from gridkit.teacher import rubric, sources

ROOT = Path(__file__).parent.parent
# By their number of periods. A period is one part of a lesson.
ROUTES = {
    1: "welcome 1",
    6: "welcome 1, snake 1 2 3, first_game 1 2",
    15: "welcome 1, warm_up 1 2, snake 1 2 3, first_game 1 2, minesweeper 1 2 3, your_game 1 2 3 4",
    24: "welcome 1, warm_up 1 2, snake 1 2 3, first_game 1 2, minesweeper 1 2 3 4, "
    "tetris_falling 1 2 3 4, tetris_rules 1 2 3 4, your_game 1 2 3 4",
}
STANDARDS = {
    "2-AP-10": "Plan an algorithm as pseudocode or a flowchart",
    "2-AP-11": "Keep values of several types in well-named variables",
    "2-AP-12": "Combine loops and conditions, nested and compound",
    "2-AP-13": "Split a problem into smaller ones",
    "2-AP-14": "Write functions with parameters, and reuse them",
    "2-AP-15": "Ask users or teammates for feedback, and act on it",
    "2-AP-16": "Build on others' code, media and libraries, with credit",
    "2-AP-17": "Test with a range of cases, and improve",
    "2-AP-18": "Share out a team's tasks, and keep to a timeline",
    "2-AP-19": "Document a program so that others can follow it",
}
_PARTLY = " (partly)"


@cache
def lessons():
    """Each lesson's source, plan and parts, by its name."""
    found = [one for one in sources.course(ROOT / "lessons") if one.lesson in catalog.COURSE]
    return {
        one.lesson: (one, one.plan(), parts.parts(one.text.read_text("utf-8"))) for one in found
    }


def all_parts():
    """By names such as "snake 2", which is how one part says that it needs another."""
    return {f"{name} {part.number}": part for name, (*_, own) in lessons().items() for part in own}


def periods(route):
    stops = (stop.split() for stop in ROUTES[route].split(", "))
    return [f"{lesson} {number}" for lesson, *numbers in stops for number in numbers]


def _short_title(lesson):
    return lessons()[lesson][1].title.partition(":")[0]


def heading(name):
    lesson, number = name.split()
    return f"{_short_title(lesson)}, part {number}"


def _link(name):
    anchor = re.sub(r"[^\w -]", "", heading(name).lower()).replace(" ", "-")
    return f"[{heading(name)}](lesson-notes.md#{anchor})"


def _in_words(names):
    numbers = {}
    for lesson, number in map(str.split, names):
        numbers.setdefault(_short_title(lesson), []).append(number)
    return "; ".join(f"{title} ({', '.join(some)})" for title, some in numbers.items())


def term_plan():
    yield """# A term plan, and shorter routes

A period is one part of a lesson, about 45 minutes. Times are estimates, not measured in a class,
and classes often need longer: **Borrow** lets anyone begin the next period with a game that plays.

## Twelve weeks, two periods a week

Each link gives the period's five-minute opener, exit question and homework, which needs no
computer. A class that is sure of its Python can give the warm-up's periods to the project.

| Week | Period | Goal |
|---|---|---|"""
    for index, name in enumerate(periods(24)):
        week = "" if index % 2 else index // 2 + 1
        yield f"| {week} | {_link(name)} | {all_parts()[name].notes['goal']} |"
    yield "\nJudge the project with [the rubric](rubric.md).\n\n## Shorter routes\n"
    yield "| Periods | Lessons and parts |\n|---|---|"
    yield from (f"| {count} | {_in_words(periods(count))} |" for count in ROUTES if count < 24)
    spare = [name for name in all_parts() if name not in periods(24)]
    yield f"""
Each route holds every part that a later one needs, and the 6 and the 15 end with a game of the
learner's own. For quick learners, or a longer term, there is: {_in_words(spare)}.
To hand out less of a lesson, [make your own copy](writing-a-lesson.md)."""


def standards():
    yield """# Standards

Which parts give practice in the CSTA's 2017 standards for Algorithms and Programming in grades 6
to 8. The summaries are ours, and the match is model-labelled: the CSTA has not reviewed it. The
numbers in brackets are parts. A part counts only if learners do the thing themselves.

| Standard | In our words | In the twelve weeks | There, but only partly | Other parts |
|---|---|---|---|---|"""
    for code, words in STANDARDS.items():
        whole, partly, others = [], [], []
        for name, part in all_parts().items():
            listed, is_in_term = part.listed("standards"), name in periods(24)
            if code in listed:
                (whole if is_in_term else others).append(name)
            elif code + _PARTLY in listed and is_in_term:
                partly.append(name)
        cells = (_in_words(names) or "None" for names in (whole, partly, others))
        yield f"| {code} | {words} | {' | '.join(cells)} |"
    yield "\n2-AP-15 and 2-AP-18 need a partner, so someone who works alone does not meet them."


def rubric_page():
    yield """# A rubric for the learner's own game

Name: ____________________ Game: ____________________

Tick one box in each row; a level includes those before it. Show it to learners before they begin.
For the two-period first game, use the first two rows and the last.
"""
    yield f"| | {' | '.join(rubric.LEVELS)} |\n|---|---|---|---|"
    for name, levels in rubric.RUBRIC.items():
        yield f"| **{name}** | {' | '.join(f'☐ {words}' for words in levels)} |"
    yield """
One thing that works well: ________________________________________

One thing to try next: ____________________________________________

Play the shared game for two minutes, and ask the learner to explain one function. [The class
report](report.md) shows each game's picture, words and code beside this rubric."""
