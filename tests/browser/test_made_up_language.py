"""In a language that marks every translated word, no English is left but code and Python's own."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gridkit.course import catalog
from gridkit.notebooks import code_lines
from rig.made_up_language import CODE, marked
from rig.server import STOCK, Server

ROOT = Path(__file__).parents[2]
STEPS = catalog.find("welcome").by_name
# All that is shown or read aloud in these parts of the page, but for what is set as code
WORDS_IN = """selector => [...document.querySelectorAll(selector)].flatMap(part => {
    const nodes = [part, ...part.querySelectorAll("*")]
        .filter(node => !node.closest("code, style, script, .jp-InternalAnchorLink"));
    const names = ["title", "aria-label", "aria-description", "alt", "placeholder"];
    return nodes.flatMap(node => [
        ...[...node.childNodes].filter(one => one.nodeType === 3).map(one => one.data),
        ...names.map(name => node.getAttribute(name) ?? ""),
        node.type === "text" ? node.value : "",
        ...["::before", "::after"].map(side => getComputedStyle(node, side).content)
            .filter(content => content.startsWith('"')),
    ]);
})"""
IN_A_LESSON = ".gk-bench, .jp-OutputArea-output, .gk-board-line, .jp-RenderedMarkdown"
# A language's own name, a button, the end of a file's name, and ipywidgets' tooltip for no tooltip
NAMES = {"English", "Aa", "html", "null"}
PYTHONS = "ZeroDivisionError: division by zero"


@pytest.fixture
def translated(tmp_path):
    """A plain JupyterLab, as on a hub, with a gridkit that a translator has added a language to."""
    for folder in ("gridkit", "rig"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("es"))
    (tmp_path / "lessons").mkdir()
    env = {"PYTHONPATH": os.pathsep.join([str(tmp_path), os.environ["PYTHONPATH"]])}
    for command in ("rig.made_up_language kit welcome", "gridkit build welcome"):
        run = [sys.executable, "-m", *command.split()]
        subprocess.run(run, cwd=tmp_path, env=os.environ | env, check=True)
    extensions = f"--LabApp.extra_labextensions_path={tmp_path / 'gridkit/labextension'}"
    with Server(tmp_path / "lessons", [*STOCK, extensions], env=env) as server:
        yield server


def test_a_lesson_and_its_shared_game_have_no_english(translated, open_lab, open_page, runtime):
    lab = open_lab(f"{CODE}/00_welcome.ipynb", server=translated, as_it_is=True)
    page, english = lab.page, set()
    code = "\n".join([*(step.answer for step in STEPS.values()), PYTHONS, "space left right"])
    code += "".join(
        code_lines.COMMENT.sub(lambda found: "" if found["comment"] else found[0], text)
        for _, text in lab.sources()
        if re.search(r"(?m)^(def |from |game|lesson)", text)
    )

    def look(where=page, selector=IN_A_LESSON):
        found = where.evaluate(WORDS_IN, selector)
        assert len(re.findall("[а-я]+", " ".join(found))) > 20
        allowed = NAMES | set(re.findall("[A-Za-z]+", code))
        english.update(one for one in found if set(re.findall("[A-Za-z]{2,}", one)) - allowed)

    def press(label, then):
        page.get_by_role("button", name=marked(label), exact=True).last.click()
        lab.settle()
        page.locator(then).last.wait_for()
        look()

    look()
    lab.show(2)
    expect(lab.write("next_row", STEPS["next_row"].answer)).to_contain_text(marked("Passed"))
    press("Inspect", ".gk-time")
    for wrong in ("return y +", "return y", "return max(0, min(y, rows + 1))"):
        card = lab.write("keep_inside", f"def keep_inside(y, rows):\n    {wrong}")
        expect(card).to_contain_text(marked("Not right yet"))
        code += f" {wrong} Cell In[5], line 2 SyntaxError: invalid syntax"
        look()
    press("Watch it run", ".gk-host-watch input")
    press("Hint", ".gk-hint")
    press("Jumble", ".gk-jumble li")
    press("Show answer", ".gk-answer")
    press("Borrow", f".gk-card:has-text('{marked('Borrowed')}')")
    press("Earlier versions", ".gk-host-versions pre")
    press("Code", ".gk-host-code pre")
    lab.run("lesson.progress()").locator(".gk-card").wait_for()
    look()

    press("Game", ".gk-stage")
    press("Share", ".gk-share-panel")
    shared = lab.share(translated.folder, marked("Download the page"))
    lab.settle()
    look()
    lab.run(2, dict(enumerate(lab.sources()))[2][1].replace("% 16", "/ 0", 1))
    lab.settle()
    press("Step", ".gk-notes .gk-card")
    expect(lab.notes).to_contain_text(PYTHONS)

    friend = open_page(shared)
    friend.canvas.click()
    friend.wait_for_mode("playing")
    code += " game py"
    look(friend.page, "body")
    assert (sorted(english), lab.errors) == ([], [])
