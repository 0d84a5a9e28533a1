"""A translation is built from the English, and can change neither code nor the lesson's shape."""

import ast
import re
from pathlib import Path

import pytest
from babel.messages import Catalog, Message
from hypothesis import given
from hypothesis import strategies as st

from gridkit import language
from gridkit.coach import proof
from gridkit.course import catalog, translated, translated_text
from gridkit.notebooks import code_lines, reader
from gridkit.teacher import sources
from gridkit.teacher.translating import catalogs
from scripts import translations

LESSONS = Path(__file__).parents[2] / "lessons"
TRANSLATED = [
    pytest.param(one, id=f"{one.language}/{one.lesson}")
    for source in sources.course(LESSONS)
    for one in source.in_each_language()[1:]
]


def without_comments(code):
    bare = code_lines.COMMENT.sub(lambda found: "" if found["comment"] else found[0], code)
    return [line.rstrip() for line in bare.splitlines() if line.strip()]


def test_the_committed_catalogs_are_current():
    stale = [path.name for path, data in catalogs.products() if not catalogs.is_current(path, data)]
    assert stale == [], "Run: gridkit build"


@pytest.mark.parametrize("source", TRANSLATED)
def test_each_language_has_the_same_cells_and_the_same_code(source):
    english, theirs = (reader.read(one / f"{source.stem}.ipynb") for one in (LESSONS, source.out))
    assert [cell["id"] for cell in theirs.cells] == [cell["id"] for cell in english.cells]
    assert without_comments(theirs.code) == without_comments(english.code)
    assert {reader.marks(cell)["language"] for cell in theirs.code_cells} == {source.language}
    assert theirs.about.get("untranslated", False) == (source.written_in == "en")
    assert theirs.cells[0]["source"] != english.cells[0]["source"]
    words = "\n".join(cell["source"] for cell in theirs.cells if cell["cell_type"] == "markdown")
    assert [n for n in re.findall(r"pictures/[\w.]+", words) if not (source.out / n).exists()] == []
    headings = {one.replace(" ", "-") for one in re.findall(r"(?m)^#+ (.*)", words)}
    assert set(re.findall(r"\]\(#(\S+?)(?: \"|\) \||\)[ .,:]|\)$)", words, re.M)) <= headings


@pytest.mark.parametrize("source", [one for one in TRANSLATED if one.values[0].written_in != "en"])
def test_translated_answers_pass_and_known_mistakes_get_their_messages(source):
    with language.speaking(source.language):
        plan = catalog.find(source.lesson)
        assert [problem for step in plan.steps for problem in proof.problems(plan, step)] == []
    assert plan.steps[0].hints != catalog.find(source.lesson).steps[0].hints


@given(st.text(min_size=1))
def test_no_translation_of_a_comment_changes_the_code(said):
    code = 'def f():\n    # One line,\n    # and more.\n    return "# no comment"  # The end.\n'
    done = translated.comments(code, lambda _: said.replace("\0", ""))
    assert ast.dump(ast.parse(done)) == ast.dump(ast.parse(code))


def test_text_is_translated_a_piece_at_a_time_and_its_links_follow():
    cells = [
        ("markdown", "## One\n\nTwo\nlines, and [on](#One).\n\n- [x] Yes | Good\n  still\n1. `x`"),
        ("markdown", "~~~python\nx = 1  # Set it.\n~~~\n<!-- keep your work -->"),
        ("code", "#! after move\n# Go on.\nprint('Go on.')"),
    ]
    words = {"One": "Uno", "Two lines, and [on](#One).": "Dos [y](#One).", "Set it.": "Ponlo."}
    words |= {"Yes | Good still": "Sí | Bien", "Go on.": "Sigue."}
    assert [cell for _, cell in translated_text.cells(cells, words.__getitem__)] == [
        "## Uno\n\nDos [y](#Uno).\n\n- [x] Sí | Bien\n1. `x`",
        "~~~python\nx = 1  # Ponlo.\n~~~\n<!-- keep your work -->",
        "#! after move\n# Sigue.\nprint('Go on.')",
    ]


@pytest.mark.parametrize(
    ("english", "spanish", "why"),
    [
        ("Hello, {name}", "Hola, {name}", ""),
        ("Hello, {name}", "Hola, {nombre}", "gaps"),
        ("Use `if`.", "Usa `si`.", "code"),
        ("[Snake](01_snake.ipynb)", "[Snake](01_serpiente.ipynb)", "links"),
        ("Yes | Good", "Sí. Bien", "bars"),
        (("{count} step", "{count} steps"), ("Un paso", "{count} pasos"), ""),
        (("{count} step", "{count} steps"), ("", ""), "not translated"),
        (("{count} step", "{count} steps"), ("Une étape", "{count} étapes", ""), "3 plural forms"),
    ],
)
def test_a_translation_that_would_break_something_is_not_used(english, spanish, why):
    fault = catalogs.fault(Message(english, spanish))
    assert why in fault and bool(fault) == bool(why)


def test_a_changed_sentence_shows_in_english_and_is_listed(tmp_path, monkeypatch, capsys):
    def english(*messages):
        template = Catalog()
        for message in messages:
            template.add(message, locations=[("gridkit/play/board.js", 0)])
        return {"kit": template, "snake": Catalog()}

    for module in (catalogs, translations):
        monkeypatch.setattr(module, "FOLDER", tmp_path)
    monkeypatch.setattr(catalogs, "templates", lambda: english("Click the board.", "Play"))
    translations.main(["fr", "kit"])
    begun = catalogs.read("fr", catalogs.templates())["kit"]
    begun["Click the board."].string, begun["Play"].string = "Clique.", "Jouer"
    (tmp_path / "fr/kit.po").write_bytes(catalogs.as_po(begun))
    capsys.readouterr()

    monkeypatch.setattr(catalogs, "templates", lambda: english("Click the new board.", "Play"))
    translations.main(["fr"])
    assert capsys.readouterr().out.splitlines() == [
        "kit: 1 of 2 messages missing",
        "  the English has changed: 'Click the new board.'",
        "snake: not begun, 0 messages",
    ]
    *_, (_, for_scripts) = catalogs.compiled("fr", catalogs.read("fr", catalogs.templates()))
    assert b"Jouer" in for_scripts and b"Clique" not in for_scripts
