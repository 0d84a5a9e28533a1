"""The pages of the manual that the static site offers to print."""

from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt
from mdit_py_plugins.anchors import anchors_plugin

from gridkit.core.files import KIT

# Each file of docs/ that is on the teacher's page, and what the page says of it. Learners can
# open that page, so the mark schemes are not among them.
PAPERS = {
    "teaching.md": "A first lesson in ten minutes, and the questions to expect",
    "term-plan.md": "One term, two terms, and routes of 1, 6 and 15 periods",
    "lesson-notes.md": "Each period's goal, opener, exit question and homework",
    "trace-tables.md": "A program to follow on paper, for each lesson",
    "test-paper-1.md": "A short test: sequence, selection, loops, lists, strings and functions",
    "test-paper-2.md": "A short test for the end of the course, with files and classes",
    "rubric.md": "One page for judging the project",
    "standards.md": "The match to CSTA's standards, and to England's key stage 3",
    "glossary.md": "For learners: what the course's terms mean",
    "reference.md": "For learners: everything that a game can use",
}


@dataclass
class Paper:
    path: str
    title: str
    about: str
    html: str


def every() -> list[Paper]:
    docs = KIT / "_docs" if (KIT / "_docs").is_dir() else KIT.parent / "docs"
    return [_paper(docs / name, about) for name, about in PAPERS.items()]


def _paper(source: Path, about: str) -> Paper:
    markdown = MarkdownIt().enable("table").use(anchors_plugin, max_level=6)
    tokens = markdown.parse(source.read_text("utf-8"))
    for words in (token.children or [] for token in tokens):
        opened = [word for word in words if word.type == "link_open"]
        closed = [word for word in words if word.type == "link_close"]
        for start, end in zip(opened, closed):
            address = _on_the_site(str(start.attrs["href"]))
            start.attrs["href"] = address
            start.hidden = end.hidden = not address
    title = next(b.content for a, b in pairwise(tokens) if a.type == "heading_open")
    html = markdown.renderer.render(tokens, markdown.options, {})
    return Paper(f"{source.stem}.html", title, about, html)


def _on_the_site(link: str) -> str:
    """Return where a link of the manual leads on the site, or "" if the site lacks that page."""
    name, mark, anchor = link.partition("#")
    folder, _, file = name.rpartition("/")
    if name in PAPERS:
        return f"{name.removesuffix('.md')}.html{mark}{anchor}"
    if folder == "../lessons" and file.endswith(".ipynb"):
        return f"../lab/index.html?path={file}"
    return link if not name or "://" in name else ""
