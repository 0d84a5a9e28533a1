"""Ways in which a learner's work could be lost, which each host has to survive."""

from playwright.sync_api import expect

from gridkit.course import catalog
from rig.lab import PANEL, Lab

ANSWERS = {step.name: step.answer for step in catalog.find("welcome").steps}


def wait_until_saved(lab):
    lab.page.wait_for_function(f"!{PANEL}.model.dirty")
    expect(lab.page.locator(".gk-saving")).to_have_text("✓ Saved")


def another_tab(lab, address):
    return Lab(lab.page.context.new_page(), lab.server, lab.name, address=address)


def two_tabs(first, address):
    """Work in a second tab, and then type in the first. Returns the second."""
    second = another_tab(first, address)
    expect(second.write("next_row", ANSWERS["next_row"])).to_contain_text("Passed")
    wait_until_saved(second)
    stale = f"{PANEL}.model.cells.get({first.index('step-keep_inside')}).sharedModel"
    first.page.evaluate(f"{stale}.setSource('# Typed in the stale tab'); {PANEL}.context.save()")
    expect(first.page.locator(".gk-notice")).to_contain_text("other-tab.ipynb")
    assert ANSWERS["next_row"] in dict(first.sources())["step-next_row"]
    first.page.get_by_role("button", name="Open that copy").click()
    first.until(lambda: "other-tab" in first.page.evaluate(f"{PANEL}.context.path"))
    first.wait_for_kernel()
    assert "stale tab" in dict(first.sources())["step-keep_inside"]
    first.page.close()
    return second


def closed_at_once(lab, address):
    """Close the tab as soon as a check has passed. Returns a new tab."""
    lab.type_into("step-keep_inside", ANSWERS["keep_inside"])
    expect(lab.cell("step-keep_inside")).to_contain_text("Passed")
    lab.page.close()
    again = another_tab(lab, address)
    again.until(lambda: again.progress()[1] == "✓")
    assert ANSWERS["keep_inside"] in dict(again.sources())["step-keep_inside"]
    return again
