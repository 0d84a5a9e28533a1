"""The routes through the course, and the teacher's pages that span lessons. See lesson_notes.py."""

import math
import re
from functools import cache
from pathlib import Path

from gridkit.course import catalog, glossary, parts
from gridkit.teacher import rubric, sources

ROOT = Path(__file__).parent.parent
# A period is one part of a lesson. The route "two terms" is every part that is not optional.
ROUTES = {
    1: "welcome 1",
    6: "welcome 1, snake 1 2 3, first_game 1 2",
    15: "welcome 1, warm_up 1 2, snake 1 2 3, first_game 1 2, minesweeper 1 2 3, your_game 1 2 3 4",
    "one term": "welcome 1, warm_up 1 2, snake 1 2 3, first_game 1 2, word_game 1 2 3, "
    "minesweeper 1 2 3, side_scroller 1 2 3, your_game 1 2 3 4, beyond 1",
}
PAPERS = (1, 2)
# The lesson that each test paper follows.
TERMS = {"one term": ("word_game", "beyond"), "two terms": ("gomoku", "beyond")}
# The part that teaches each topic of a first course, and a piece of Python that shows it.
TOPICS = {
    "sequence": ("warm_up 1", "variable"),
    "selection": ("warm_up 1", "else"),
    "loops": ("warm_up 1", "for"),
    "lists": ("warm_up 2", "list"),
    "functions": ("warm_up 2", "return"),
    "strings": ("word_game 1", ".upper()"),
    "testing": ("word_game 2", "assert"),
    "files": ("word_game 3", "open()"),
    "classes": ("side_scroller 2", "class"),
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
    if route == "two terms":
        return [name for name, part in all_parts().items() if not part.is_optional]
    stops = (stop.split() for stop in ROUTES[route].split(", "))
    return [f"{lesson} {number}" for lesson, *numbers in stops for number in numbers]


def timetable(route):
    """Return what each period of a term holds. A part of over 45 minutes gets two periods."""
    rows = [n for n in periods(route) for _ in range(math.ceil(all_parts()[n].minutes / 45))]
    for number, lesson in zip(PAPERS, TERMS[route]):
        last = max(index for index, name in enumerate(rows) if name.split()[0] == lesson)
        rows.insert(last + 1, f"paper {number}")
    return rows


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


def _weeks(rows):
    yield "| Week | Period | Goal |\n|---|---|---|"
    for index, name in enumerate(rows):
        week = "" if index % 2 else index // 2 + 1
        kind, number = name.split()
        if kind == "paper":
            scheme = f"[the mark scheme](mark-schemes.md#test-paper-{number})"
            paper = f"[Test paper {number}](test-paper-{number}.md)"
            yield f"| {week} | {paper} | Mark it with {scheme}. |"
        elif name in rows[:index]:
            yield f"| {week} | {_link(name)} | Finish this longer part, and catch up. |"
        else:
            yield f"| {week} | {_link(name)} | {all_parts()[name].notes['goal']} |"


def term_plan():
    both, one = timetable("two terms"), timetable("one term")
    split = both.index("paper 1") + 1
    yield f"""# Plans for one term or two

A period is about 45 minutes, and there are two a week. Times are estimates, not measured in a
class, and classes often need longer: **Borrow** lets anyone begin the next period with a game that
plays.

Each link gives the period's five-minute opener, exit question and homework, which needs no
computer. End each lesson with its [trace table](trace-tables.md), and judge the project with
[the rubric](rubric.md). A class that is sure of its Python can give the warm-up's periods to the
project.

## One term

These {len(one)} periods cover the topics of a first course.

| Topic | Taught in |
|---|---|"""
    yield from (f"| {name.capitalize()} | {_link(part)} |" for name, (part, _) in TOPICS.items())
    yield ""
    yield from _weeks(one)
    yield f"\n## Two terms\n\nThese {len(both)} periods have every game.\n\n### The first term\n"
    yield from _weeks(both[:split])
    yield "\n### The second term\n"
    yield from _weeks(both[split:])
    yield "\n## Shorter routes\n\n| Periods | Lessons and parts |\n|---|---|"
    yield from (
        f"| {count} | {_in_words(periods(count))} |" for count in ROUTES if count not in TERMS
    )
    spare = [name for name in all_parts() if name not in both]
    yield f"""
Each route holds every part that a later one needs, and the 6 and the 15 end with a game of the
learner's own. The 6 has no warm-up, so it is for learners who have met loops and lists. For quick
learners, there is: {_in_words(spare)}.
To hand out less of a lesson, [make your own copy](writing-a-lesson.md)."""


def standards():
    yield """# Standards

Which parts give practice in the CSTA's 2017 standards for Algorithms and Programming in grades 6
to 8. The summaries are ours, and the match is model-labelled: the CSTA has not reviewed it. The
numbers in brackets are parts. A part counts only if learners do the thing themselves.

| Standard | In our words | In one term | There, but only partly | Other parts |
|---|---|---|---|---|"""
    for code, words in STANDARDS.items():
        whole, partly, others = [], [], []
        for name, part in all_parts().items():
            listed, is_in_term = part.listed("standards"), name in periods("one term")
            if code in listed:
                (whole if is_in_term else others).append(name)
            elif code + _PARTLY in listed and is_in_term:
                partly.append(name)
        cells = (_in_words(names) or "None" for names in (whole, partly, others))
        yield f"| {code} | {words} | {' | '.join(cells)} |"
    yield "\n2-AP-15 and 2-AP-18 need a partner, so someone who works alone does not meet them."
    yield """
## England, key stage 3

These are the points about programming in the national curriculum's computing programme of study
(2013), in our words. The match is model-labelled. The course does not cover the other points, such
as hardware, binary and online safety.

| Pupils are taught to | Where | What is missing |
|---|---|---|
| Model the state and behavior of real systems | Stars: bouncing | Other models are games. |
| Understand and compare key algorithms | Minesweeper: two flood fills | Sorting and searching |
| Use two or more languages, at least one textual | Every lesson | A second language |
| Use data structures | Snake: lists and dictionaries; Minesweeper and Tetris: grids | |
| Design modular programs with functions | Every game; Your own game | |
| Understand Boolean logic and its uses | Snake: `and`, `or` and `not` | Circuits |"""


def glossary_page():
    yield """# Glossary

In a lesson, a term's first use is a link. Point at it to read its meaning, or click it to go to the
glossary at the end of that notebook.

| Term | Meaning |
|---|---|"""
    yield from (f"| {term} | {meaning} |" for term, meaning in glossary.TERMS.items())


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
