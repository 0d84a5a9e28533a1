"""The trace tables, the test papers and their answers, which come from running the code.

The questions are in scripts/questions/. A question's keys give its kind:

- `code` alone: say what it prints. `files` are the texts that it can open.
- `code` and `columns`: trace it, with a row each time that it reaches `# Write a row.`
- `code`, `calls` and `mend`: find the one call that shows a bug. `mend` replaces the faulty text.
- `answer`, `calls` and `points`: write code. Each point earns a mark.
"""

import contextlib
import io
import tempfile
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from scripts.course_plan import PAPERS, lessons

Question = dict[str, Any]
_ROW = "# Write a row."
_BLANK = "\\_" * 60 + "\n"


class Marked(NamedTuple):
    asked: str
    answer: str
    marks: int


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / "questions" / f"{name}.toml").read_text("utf-8"))


def traces() -> dict[str, Question]:
    return _read("traces")


def questions(paper: int) -> list[Question]:
    return list(_read(f"paper_{paper}")["question"])


def _run(code: str, question: Question) -> tuple[list[str], list[list[str]], list[str]]:
    """Return the lines that the code prints, the rows of its trace, and the calls' results."""
    rows: list[list[str]] = []
    names: dict[str, Any] = {"_row": lambda *values: rows.append([repr(v) for v in values])}
    printed = io.StringIO()
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for name, text in question.get("files", {}).items():
            Path(name).write_text(text, "utf-8")
        with contextlib.redirect_stdout(printed):
            exec(code.replace(_ROW, f"_row({', '.join(question.get('columns', []))})"), names)
        results = [repr(eval(call, names)) for call in question.get("calls", [])]
    return printed.getvalue().splitlines(), rows, results


def _block(text: str, language: str = "python") -> str:
    return f"~~~{language}\n{text.rstrip()}\n~~~\n"


def _table(columns: list[str], rows: list[list[str]]) -> str:
    head, *body = (
        "| " + " | ".join(f"`{cell}`" if cell else "&nbsp;" for cell in row) + " |"
        for row in [columns, *rows]
    )
    return "\n".join([head, "|---" * len(columns) + "|", *body, ""])


def marked(question: Question) -> Marked:
    """Return a question and its answer as Markdown, and its number of marks."""
    if "answer" in question:
        return _to_write(question)
    if "mend" in question:
        return _to_mend(question)
    printed, rows, _ = _run(question["code"], question)
    files = question.get("files", {}).items()
    shown = [f"`{name}` holds:\n\n{_block(text, 'text')}" for name, text in files]
    shown.append(_block(question["code"]))
    if columns := question.get("columns"):
        empty = _table(columns, [[""] * len(columns)] * (len(rows) + 2))
        ask = f"Fill in a row each time that the program reaches `{_ROW}` Some rows stay empty.\n"
        answer = f"One mark for each row.\n\n{_table(columns, rows)}"
        return Marked("\n".join([ask, *shown, empty]), answer, len(rows))
    asked = ["What does this print?\n", *shown, *[_BLANK] * len(printed)]
    answer = "One mark for each line.\n\n" + _block("\n".join(printed), "text")
    return Marked("\n".join(asked), answer, len(printed))


def _to_mend(question: Question) -> Marked:
    code, (old, new) = question["code"], question["mend"]
    results = zip(
        question["calls"], _run(code, question)[2], _run(code.replace(old, new), question)[2]
    )
    showing = [(call, got, right) for call, got, right in results if got != right]
    if len(showing) != 1:
        raise ValueError(f"Exactly one of these calls must show the bug: {question['calls']}")
    [(call, got, right)] = showing
    calls = ", ".join(f"`{one}`" for one in question["calls"])
    asked = [f"{question['ask']} It has a bug.\n", _block(code)]
    asked += [f"(a) Which call shows the bug? {calls}\n", _BLANK]
    asked += ["(b) Write an `assert` that fails now, and passes once the bug is mended.\n", _BLANK]
    asked += ["(c) Write the faulty line as it should be.\n", _BLANK]
    line = next(line for line in code.splitlines() if old in line).strip().replace(old, new)
    answer = (
        f"One mark each.\n\n- (a) `{call}`, which gives `{got}`.\n"
        f"- (b) `assert {call} == {right}`, or another that the bug fails.\n"
        f"- (c) `{line}`, or a line that does the same.\n"
    )
    return Marked("\n".join(asked), answer, 3)


def _to_write(question: Question) -> Marked:
    code, points = question["answer"], question["points"]
    results = zip(question["calls"], _run(code, question)[2])
    examples = " ".join(f"`{call}` gives `{result}`." for call, result in results)
    asked = [f"{question['ask']} {examples}\n", *[_BLANK] * (len(code.splitlines()) + 2)]
    answer = ["One mark each:\n", *(f"- {point}" for point in points), "\nOne way:\n", _block(code)]
    return Marked("\n".join(asked), "\n".join(answer), len(points))


def _traced() -> Iterator[tuple[str, Marked]]:
    return ((plan.title, marked(traces()[name])) for name, (_, plan, _) in lessons().items())


def trace_tables() -> Iterator[str]:
    yield """# Trace tables

To trace a program, follow it line by line on paper, and write down its variables as they change.
Hand out a table after its lesson's last part that is not optional. Each prints on its own page,
and [the answers](mark-schemes.md#trace-tables) are apart.
"""
    for title, one in _traced():
        yield f"---\n\n## {title}\n\nName: ____________________\n\n{one.asked}"


def paper(number: int) -> Iterator[str]:
    every = [marked(question) for question in questions(number)]
    yield f"# Test paper {number}\n"
    yield f"Name: ____________________ Marks: ______ of {sum(one.marks for one in every)}\n"
    yield "Answer every question, without a computer. You have 35 minutes.\n"
    for index, one in enumerate(every, 1):
        yield f"## Question {index} ({one.marks} marks)\n\n{one.asked}"


def mark_schemes() -> Iterator[str]:
    yield """# Mark schemes

Every printed line, table row and call's result here comes from running the question's code. The
papers have not been tried with a class, so their time is an estimate and there are no grades.

- Accept any code that works, and forgive a missing colon or quote if the meaning is clear.
- In a trace table, a slip costs one mark. Later rows that follow from it earn theirs.
- Take one mark off a table that has extra rows.

These answers are open to anyone who can open the repository. For a test that counts,
change the numbers in `scripts/questions/`, run `python -m scripts.lesson_notes`, and print from
that copy without publishing it.
"""
    for number in PAPERS:
        yield f"---\n\n## Test paper {number}\n\nFor [the paper](test-paper-{number}.md).\n"
        for index, question in enumerate(questions(number), 1):
            one = marked(question)
            yield f"### Question {index}: {question['topic']} ({one.marks} marks)\n\n{one.answer}"
    yield "---\n\n## Trace tables\n\nFor [the trace tables](trace-tables.md).\n"
    for title, one in _traced():
        yield f"### {title}\n\n{one.answer}"
