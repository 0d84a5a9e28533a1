from gridkit.course.tools import drawn
from gridkit.paint import markup
from rig.board import is_color
from rig.lab import PANEL

SANITIZED = f"""async html => {{
    const box = document.createElement("div"), canvas = document.createElement("canvas");
    box.innerHTML = {PANEL}.content.rendermime.sanitizer.sanitize(html);
    await box.firstChild.decode();
    canvas.getContext("2d").drawImage(box.firstChild, 0, 0);
    document.body.append(Object.assign(canvas, {{id: "saved"}}));
}}"""


def test_an_untrusted_notebook_shows_a_saved_picture(open_lab):
    lab = open_lab(cells=["1"], own_page=True)

    def draw(screen):
        screen.background("blue")
        screen.image("heart", 0, 0, 2, 2)

    lab.page.evaluate(SANITIZED, markup.picture(drawn(draw, 4, 4), "A heart"))
    pixels = lab.pixels(lab.page.locator("#saved"))
    assert is_color(pixels[80, 80], "blue") and pixels[24, 24, 0] > 150
