"""Small pieces of HTML for a notebook. Whatever comes from a learner is escaped here."""

from html import escape
from typing import Any
from urllib.parse import quote

from gridkit.core.errors import Explanation
from gridkit.core.frame import Frame
from gridkit.language import tr
from gridkit.paint import bitmaps, svg

# Styles are inline so that a saved notebook looks right with no kernel. Only the edge is colored,
# so the text keeps the theme's contrast.
_EDGES = {"good": "#2e9e5b", "bad": "#e0533d", "calm": "#4a8fe0"}
_CODE = (
    "margin:4px 0;padding:6px 10px;white-space:pre-wrap;overflow-x:auto;"
    "overflow-wrap:normal;line-height:1.4;"
    "font-family:var(--jp-code-font-family,monospace);background:rgba(128,128,128,.14);"
    "border-radius:4px"
)


def card(tone: str, title: str, body: str = "") -> str:
    style = (
        f"border-left:5px solid {_EDGES[tone]};background:rgba(128,128,128,.07);padding:8px 12px;"
        "margin:4px 0;border-radius:4px;line-height:1.5;overflow-wrap:anywhere"
    )
    # The two ignore classes keep MathJax from reading a learner's $ as mathematics.
    return (
        f'<div class="gk-card tex2jax_ignore mathjax_ignore" style="{style}">'
        f"<strong>{escape(title)}</strong>{body}</div>"
    )


def words(text: str) -> str:
    """A paragraph in which `backticks` mark code."""
    parts = escape(text).split("`")
    parts[1::2] = [f"<code>{part}</code>" for part in parts[1::2]]
    return f'<div style="margin:4px 0">{"".join(parts)}</div>' if text else ""


def marked(name: str, html: str) -> str:
    """A part of a card that the workbench can find by its class."""
    return f'<div class="{name}">{html}</div>'


def line(number: int, text: str) -> str:
    """One line of the learner's, with its number."""
    where = escape(tr("Line {line}", line=number))
    return f'<pre style="{_CODE}"><b>{where}:</b> {escape(text[:200])}</pre>'


def lines(text: str) -> str:
    """Return HTML for a message of several lines, of which the indented ones are code."""
    return "".join(code(one.strip()) if one[:1] == " " else words(one) for one in text.splitlines())


def code(text: str) -> str:
    return f'<pre style="{_CODE}">{escape(text)}</pre>'


def details(explanation: Explanation) -> str:
    places = "".join(words(f"{where}:") + code(line) for where, line in explanation.places)
    return places + words(explanation.values) + words(explanation.advice)


def picture(shown: Any, alt: str, style: str = "max-width:100%") -> str:
    """Return an <img> of a Frame or a Pillow image. An untrusted notebook would lose an <svg>."""
    if isinstance(shown, Frame):
        address = "data:image/svg+xml," + quote(svg.of(shown), " '=/:;,()+")
    else:
        address = bitmaps.address(bitmaps.of_image(shown))
    return f'<img src="{address}" alt="{escape(alt)}" style="{style}">'
