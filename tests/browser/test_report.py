"""From a learner's keys to the teacher's page, with the files that JupyterLab itself writes."""

import json
import shutil
from pathlib import Path

from playwright.sync_api import expect

from gridkit.course import catalog
from gridkit.notebooks import schema
from gridkit.notebooks.reader import marks
from gridkit.teacher.report import watch
from rig.classroom import hand_in, made_up, mistake_of, report_on, words_in

FIRST, SECOND = catalog.find("welcome").steps[:2]
OWN = """
from gridkit import Game
mine = Game(6, 6, title="Moth")
mine.on_draw(lambda world, screen: screen.cell(1, 2, "plum"))
lesson.hand_in(mine, about="Fly to the lamp.")
"""


def download(lab, path):
    with lab.page.expect_download() as file:
        lab.page.locator(".gk-download-now").click()
    file.value.save_as(path)


def test_two_days_of_work_and_a_game_reach_the_report(open_lab, here):
    lab = open_lab("00_welcome.ipynb")
    expect(lab.page.locator(".gk-notice")).to_contain_text("saved for your teacher")
    card = lab.write(FIRST.name, mistake_of(FIRST).code(FIRST.answer))
    expect(card).to_contain_text("saved for your teacher")
    card.get_by_role("button", name="Hint").click()
    expect(card).to_contain_text("Hint 1 of")
    lab.settle()
    download(lab, "in/00_welcome.ipynb")
    lab.save()
    lab.page.close()
    lab.server.end_kernels()

    lab = open_lab(lab.name, as_it_is=True)
    lab.page.locator(".gk-notice").get_by_role("button", name="Continue").click()
    expect(lab.page.locator(".gk-notice")).to_be_hidden(timeout=60_000)
    expect(lab.write(FIRST.name, FIRST.answer)).to_contain_text("Passed")
    lab.select(f"step-{FIRST.name}")
    lab.command("notebook:insert-cell-below")
    expect(lab.run(lab.index(f"step-{FIRST.name}") + 1, OWN)).to_contain_text("Ready to hand in")
    download(lab, "in/00_welcome (1).ipynb")

    [row] = report_on({}).values()
    assert (row[f"welcome: {FIRST.name}"], row["welcome: own game"]) == ("passed", "handed in")
    assert f"passed 2 tries, 1 of {len(FIRST.hints)} hints" in words_in("learner")
    lab.page.goto((here / "report.html").as_uri())
    expect(lab.page.locator(".learner")).to_contain_text("Fly to the lamp.")
    assert lab.page.locator(".game img").evaluate("picture => picture.naturalWidth") > 0


def test_what_a_teacher_did_in_a_hand_out_is_nobodys(open_lab, here):
    lab = open_lab("00_welcome.ipynb")
    card = lab.write(FIRST.name, mistake_of(FIRST).code(FIRST.answer))
    card.get_by_role("button", name="Show answer").click()
    lab.settle()
    expect(lab.write(FIRST.name, FIRST.answer)).to_contain_text("Passed")
    with lab.page.expect_download() as clean:
        lab.run("lesson.progress()").get_by_role("button", name="for handing out").click()
    cells = json.loads(clean.value.path().read_bytes())["cells"]
    assert not any(one.get("outputs") or schema.learners("cell", marks(one)) for one in cells)
    download(lab, "in/Bo.ipynb")
    for name in ("in/Cy.ipynb", "in/Di.ipynb", lab.server.folder / "handed_out.ipynb"):
        shutil.copy("in/Bo.ipynb", name)

    lab = open_lab("handed_out.ipynb")
    lab.write(SECOND.name, mistake_of(SECOND).code(SECOND.answer))
    download(lab, "in/Ana.ipynb")
    rows = report_on({})
    assert [row[f"welcome: {FIRST.name}"] for row in rows.values()] == ["in the hand-out"] * 4
    assert f"Ana Stuck on {SECOND.title}" in words_in("first") and "1 try" in words_in("first")
    assert "saw the answer" not in Path("report.html").read_text("utf-8")


def test_a_watched_page_follows_saves_and_keeps_its_place(browser, here):
    hand_in({f"{n}.ipynb": made_up(f"Kid {n}", ["wrong"], at=n) for n in range(9)})
    rounds = watch.rounds([Path("in")], Path(), [])
    next(rounds)
    with browser.new_context(viewport={"width": 1366, "height": 680}) as context:
        page = context.new_page()
        page.goto((here / "report.html").as_uri())
        page.get_by_text("3 more").click()
        page.get_by_label("feedback slips").check()
        theirs = page.locator(".learner", has_text="Kid 5")
        theirs.evaluate("node => node.scrollIntoView()")
        top = theirs.bounding_box()["y"]
        hand_in({"5.ipynb": made_up("Kid 5", ["right", "wrong"]), "new.ipynb": made_up("<i>Al")})
        next(rounds)
        expect(theirs).to_contain_text(SECOND.answer.splitlines()[0])
        assert abs(theirs.bounding_box()["y"] - top) < 2
        expect(page.locator(".learner h2").first).to_contain_text("<i>Al")
        expect(page.locator("#first-more")).to_have_attribute("open", "")
        expect(page.get_by_label("feedback slips")).to_be_checked()
        expect(page.locator("#live")).to_have_text("Live")
        rounds.close()
        expect(page.locator("#live")).to_contain_text("stopped")
