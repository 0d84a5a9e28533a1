import nbformat
from playwright.sync_api import expect

LESSON = """
from gridkit import Lesson
lesson = Lesson("welcome", learner="<b>Ada</b>")
def keep_inside(y, rows):
    return max(0, min(y, rows - 1))
lesson.check("keep_inside");
"""


def test_the_record_prints_alone_and_the_download_holds_unsaved_work(open_lab):
    lab = open_lab(cells=[LESSON, "lesson.progress()"], own_page=True)
    lab.run(0, LESSON + "# not saved yet")
    output = lab.run(1)
    expect(output).to_contain_text("1 of 3 steps passed")
    with lab.page.expect_download() as download:
        output.get_by_role("button", name="Download my notebook").click()
    first = nbformat.read(download.value.path(), 4).cells[0]
    assert first.source.endswith("# not saved yet")
    assert "Passed" in first.outputs[0].data["text/plain"]

    lab.page.evaluate("""() => {
        const append = document.body.appendChild;
        document.body.appendChild = (frame) => {
            append.call(document.body, frame);
            const page = frame.contentWindow;
            page.print = () => (window.printed = page.document.body.innerText);
            return frame;
        };
    }""")  # a headless browser has no print dialog
    output.get_by_role("button", name="Print this record").click()
    printed = lab.page.evaluate("printed")
    assert "<b>Ada</b>" in printed and "✓ Passed" in printed
    assert "Download" not in printed and "import" not in printed


def test_going_to_a_step_leaves_the_cursor_with_whoever_has_begun_to_type(open_lab):
    lab = open_lab("00_welcome.ipynb")
    editor = lab.select("step-next_row").locator(".cm-content")
    # At once, while the notebook is still scrolling there.
    editor.evaluate("(editor) => (document.querySelector('.gk-dot').click(), editor.focus())")
    lab.page.wait_for_timeout(1000)
    expect(editor).to_be_focused()
