"""No Python is used before it is taught, and each term leads to its meaning."""

import re

import nbformat
import pytest

from gridkit.course import catalog, glossary
from scripts import taught
from scripts.course_plan import ROOT, TOPICS, all_parts, periods


@pytest.mark.parametrize("part", all_parts())
def test_a_part_uses_only_what_it_or_the_parts_that_it_needs_have_taught(part):
    assert taught.faults(part) == []


def test_the_warm_up_teaches_all_that_later_lessons_take_as_known():
    words = taught.words_of(["welcome 1", "warm_up 1", "warm_up 2"])
    assert [piece for piece in taught.BASICS if not taught.teaches(words, piece)] == []


def test_a_part_that_is_taken_too_early_is_caught():
    assert [line for line in taught.faults("snake 2", ["welcome 1"]) if line.endswith(": slice")]


@pytest.mark.parametrize(
    ("code", "piece", "enough", "too_little"),
    [
        ("if a:\n  b\nelif c:\n  d", "elif", "`elif`", "`if`, `else` and elif"),
        ("a > b", ">", "`a > b`", "`a >= b`"),
        ("a / b", "/", "`/`", "`//`"),
        ("a if b else c", "a if b else c", "`1 if on else 0`", "`if` and `else`"),
        ("a[1:]", "slice", "a **slice**", "a slice"),
        ("min(a)", "min()", "`min(1, 2)`", "`mines`"),
        ("a.split()", ".split()", "`text.split()`", "split it"),
        ("(a := 1)", "NamedExpr", "`NamedExpr`", "`a = 1`"),
    ],
)
def test_a_piece_is_found_in_code_and_in_words(code, piece, enough, too_little):
    assert piece in taught.used(code)
    assert taught.teaches(enough, piece) and not taught.teaches(too_little, piece)


@pytest.mark.parametrize("topic", TOPICS)
def test_one_term_teaches_each_topic_where_the_plan_says(topic):
    part, piece = TOPICS[topic]
    assert part in periods("one term")
    assert taught.teaches(taught.words_of([part]), piece)


def test_only_a_terms_first_use_in_prose_is_linked():
    linker = glossary.Linker()
    kept = "## A loop\n\n`loop` ![a[0] loop](a.png) [loop](b)\n\n~~~\nloop\n~~~\n\nSet loopy. "
    text = linker.link(kept + "**Loops** loop, in a **set**.")
    assert re.findall(r"\[(\w+)\]\(#Glossary", text) == ["Loops", "set"]
    assert text.startswith(kept) and glossary.unlinked(text).endswith(
        "**Loops** loop, in a **set**."
    )
    assert linker.link("A loop.") == "A loop."
    assert f"| loop | {glossary.TERMS['loop']} | [Back](#A-loop) |" in linker.section()


@pytest.mark.parametrize("stem", catalog.COURSE.values())
def test_a_notebooks_glossary_has_a_row_for_each_link_and_a_way_back(stem):
    cells = nbformat.read(ROOT / "lessons" / f"{stem}.ipynb", 4).cells
    *texts, last = (cell.source for cell in cells if cell.cell_type == "markdown")
    anchors = {re.sub("^#+ ", "", text.partition("\n")[0]).replace(" ", "-") for text in texts}
    ways_back = re.findall(r"\[Back\]\(#(.*)\) \|", last)
    assert last.startswith(glossary.HEADING) and set(ways_back) <= anchors
    assert len(ways_back) == "".join(texts).count("](#Glossary ") > 0
