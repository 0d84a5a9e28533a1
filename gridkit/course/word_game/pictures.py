"""The lesson's pictures."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from gridkit.core.screen import Screen
from gridkit.course.diagram import ACCENT, GRAY, Board, Diagram
from gridkit.course.tools import drawn
from gridkit.course.word_game import answers
from gridkit.language import tr, tr_in

if TYPE_CHECKING:
    from PIL.Image import Image

SECRET, CELL = "TIGER", 44
GREEN, GOLD, PALE = "#3cb371", "#ffd700", "#d3d3d3"


def cover() -> Image:
    def draw(screen: Screen) -> None:
        answers.draw_paper(screen)
        for y, guess in enumerate(["CLOUD", "STORM", "GREAT", SECRET]):
            answers.draw_marks(screen, answers.fair_marks(guess, SECRET), y)
            answers.draw_word(screen, guess, y)

    from gridkit.paint import frame_picture

    return frame_picture.paint(drawn(draw, 5, 5, 56))


def _row(diagram: Diagram, left: float, top: float, word: str, label: str = "") -> Board:
    """Add a word in boxes, with a label on its left."""
    board = diagram.board(left, top, len(word), 1, cell=CELL, numbers=False)
    for x, letter in enumerate(word):
        board.cell(x, 0, "#fff", letter)
    diagram.text(left - 12, top + CELL / 2, label, GRAY, align="end")
    return board


def _marked(diagram: Diagram, left: float, top: float, guess: str) -> None:
    """Add a guess as the game draws it, with each mark's name underneath."""
    board = _row(diagram, left, top, guess, tr_in("a word in the word game", "guess"))
    for x, mark in enumerate(answers.fair_marks(guess, SECRET)):
        if mark == "near":
            board.circle(x, 0, GOLD)
        else:
            board.cell(x, 0, GREEN if mark == "hit" else PALE)
        board.text(x, 0, guess[x])
        diagram.text(*board.at(x, 0.8), mark, size=14)


def indexes() -> Diagram:
    diagram = Diagram(420, 130)
    board = _row(diagram, 160, 43, SECRET)
    for y, label, first in [
        (-0.85, tr("from the front"), 0),
        (0.85, tr("from the back"), -len(SECRET)),
    ]:
        diagram.text(148, board.at(0, y)[1], label, GRAY, align="end")
        for x in range(len(SECRET)):
            diagram.text(*board.at(x, y), str(first + x), ACCENT, bold=True, code=True)
    return diagram


def marks() -> Diagram:
    diagram = Diagram(640, 160)
    for left, guess in [(76, "STORM"), (396, "TOWER")]:
        _row(diagram, left, 18, SECRET, tr_in("a word in the word game", "secret"))
        _marked(diagram, left, 76, guess)
    return diagram


def spare() -> Diagram:
    diagram, guess = Diagram(560, 200), "GREEN"
    board = _row(diagram, 76, 38, SECRET, tr_in("a word in the word game", "secret"))
    for x, letter in enumerate(SECRET):
        is_used = guess[x] == letter
        words, color = (
            (tr_in("a letter of the secret", "used"), ACCENT)
            if is_used
            else (tr_in("a letter of the secret", "spare"), GRAY)
        )
        diagram.text(*board.at(x, -0.8), words, color, size=13, bold=is_used)
        if is_used:
            board.arrow(x, 1.2, x, 0.55)
    _marked(diagram, 76, 116, guess)
    diagram.text(316, 60, tr("The hit uses up the only E."), align="start")
    diagram.paragraph(316, 138, tr("No E is spare, so the other E is a miss."), 26, align="start")
    return diagram


def split() -> Diagram:
    diagram = Diagram(480, 200)
    for y, value, kind in [
        (28, '"red hot sun"', tr("a string")),
        (100, '["red", "hot", "sun"]', tr("a list")),
        (172, '"red-hot-sun"', tr("a string")),
    ]:
        diagram.add("rect", x=100, y=y - 16, width=220, height=32, rx=6, fill="#fff", stroke=GRAY)
        diagram.text(210, y, value, code=True)
        diagram.text(88, y, kind, GRAY, align="end")
    for y, code in [(64, "words = text.split()"), (136, '"-".join(words)')]:
        diagram.arrow(210, y - 16, 210, y + 16)
        diagram.text(230, y, code, ACCENT, align="start", code=True)
    return diagram


ALL: dict[str, Callable[[], Any]] = {
    "word_game_cover.png": cover,
    **{f"word_game_{draw.__name__}.svg": draw for draw in (indexes, marks, spare, split)},
}
