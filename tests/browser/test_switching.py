"""The panel's language menu, on a server."""

import shutil

import nbformat
import pytest
from playwright.sync_api import expect

from rig import plays
from rig.lab import PANEL


def switch(lab, label, name, code):
    lab.page.get_by_label(label, exact=True).select_option(label=name)
    expect(lab.page.locator(".gk-bench")).to_have_attribute("lang", code)
    expect(lab.page.locator(".gk-notice", has_text="…")).to_have_count(0, timeout=60_000)
    lab.wait_for_kernel()


def test_work_goes_along_into_spanish_and_the_next_lesson_follows(open_lab, server):
    lab = open_lab("00_welcome.ipynb", own_page=True)
    page = lab.page
    expect(lab.write("next_row", plays.ANSWER)).to_contain_text("Passed")
    raw_text = page.locator(".jp-MarkdownCell:not(.jp-mod-rendered)")
    page.locator(".gk-board").click()
    page.keyboard.press("Escape")
    expect(page.locator(".jp-MarkdownCell.jp-mod-active")).to_be_focused()
    lab.select("step-next_row").locator(".cm-content").click()
    page.locator(".gk-dot").nth(1).click()
    expect(page.locator(".jp-MarkdownCell.jp-mod-active")).to_be_focused()
    expect(raw_text).to_have_count(0)
    lab.select("step-next_row").locator(".cm-content").click()
    switch(lab, "Language", "Español", "es")
    expect(page.locator(".gk-count")).to_have_text("1 de 3 superados")
    expect(lab.select(0)).to_contain_class("jp-mod-rendered")
    expect(raw_text).to_have_count(0)
    saved = nbformat.read(server.folder / lab.name, 4)
    assert saved.metadata.gridkit.language == "es"
    assert plays.ANSWER in dict(lab.sources())["step-next_row"]
    card = lab.write("keep_inside", "def keep_inside(x, size):\n    return x")
    expect(card.get_by_role("button", name="Pista", exact=True)).to_be_visible()
    lab.run(own := plays.own_cell(lab), "1")
    marks = page.evaluate(f"{PANEL}.model.cells.get({lab.index(own)}).getMetadata('gridkit')")
    assert marks["language"] == "es"

    untouched = shutil.copy(server.folder / "02_stars.ipynb", server.folder / "untouched.ipynb")
    lab.command("docmanager:open", path=untouched.name)
    expect(page.locator(".gk-notice:visible")).to_contain_text("Empezar", timeout=60_000)
    assert nbformat.read(untouched, 4).metadata.gridkit.language == "en"  # it was only looked at


@pytest.mark.slow
def test_two_open_lessons_keep_their_own_languages(open_lab, server):
    lab = open_lab("00_welcome.ipynb", own_page=True)
    page, english = lab.page, lab.name
    lab.write("next_row", plays.ANSWER)
    other = shutil.copy(server.folder / "02_stars.ipynb", server.folder / "second.ipynb")
    lab.command("docmanager:open", path=other.name)
    page.locator(".gk-bench:visible").get_by_label("Language").select_option(label="Español")
    expect(page.locator(".gk-notice:visible")).to_contain_text("Empezar", timeout=60_000)
    assert nbformat.read(other, 4).metadata.gridkit.language == "es"
    lab.command("docmanager:open", path=english)
    expect(page.locator(".gk-count:visible")).to_have_text("1 of 3 passed")

    lab.save()
    page.reload()
    expect(page.locator(".gk-notice:visible")).to_contain_text("¿Cambiar", timeout=60_000)
    page.get_by_role("button", name="Ahora no").click()
    expect(page.locator(".gk-notice:visible")).to_contain_text("Welcome back")
