"""The papers ask only for what has been taught, and their answers are what the code gives."""

import pytest

from gridkit.course import catalog
from scripts import assessment, taught
from scripts.course_plan import PAPERS, TERMS, TOPICS, all_parts, timetable


def untaught(question, parts):
    words = taught.words_of(parts)
    pieces = taught.used(question.get("answer") or question["code"])
    return sorted(piece for piece in pieces if not taught.teaches(words, piece))


@pytest.mark.parametrize("lesson", catalog.COURSE)
def test_each_lesson_has_a_trace_table_that_its_learners_can_do(lesson):
    question = assessment.traces()[lesson]
    own = [n for n, part in all_parts().items() if n.split()[0] == lesson and not part.is_optional]
    parts = {*own, *(before for name in own for before in taught.needed_by(name))}
    assert set(untaught(question, parts)) <= taught.known_in(lesson)
    assert 3 <= assessment.marked(question).marks <= 8


@pytest.mark.parametrize("route", TERMS)
@pytest.mark.parametrize("paper", PAPERS)
def test_a_paper_asks_only_what_comes_before_it(route, paper):
    rows = timetable(route)
    before = rows[: rows.index(f"paper {paper}")]
    parts = [name for name in before if name in all_parts()]
    assert [piece for one in assessment.questions(paper) for piece in untaught(one, parts)] == []


def test_the_papers_cover_every_topic():
    assert {one["topic"] for n in PAPERS for one in assessment.questions(n)} == set(TOPICS)


def test_a_row_keeps_a_list_as_it_was_and_the_learners_table_is_empty():
    code = "a = []\nfor n in [7, 8]:\n    a.append(n)\n    # Write a row.\n"
    asked, answer, marks = assessment.marked({"code": code, "columns": ["a"]})
    assert marks == 2 and "| `[7]` |\n| `[7, 8]` |" in answer and "`[7" not in asked


def test_a_question_can_read_its_file():
    question = {"code": "print(open('a.txt').read() * 2)", "files": {"a.txt": "ho"}}
    assert "\nhoho\n" in assessment.marked(question).answer


def test_a_bug_that_no_call_shows_is_refused():
    question = {"code": "def f(x):\n    return x * 2", "mend": ["*", "+"], "calls": ["f(2)"]}
    with pytest.raises(ValueError, match="must show the bug"):
        assessment.marked(question)
