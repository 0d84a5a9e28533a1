import numpy as np
from playwright.sync_api import expect


def stars_in(pixels):
    """One (x, y) for each white disk. Lines are too thin to fill a 3 x 3 square."""
    white = pixels.min(axis=-1) > 250
    solid = np.lib.stride_tricks.sliding_window_view(white, (3, 3)).all(axis=(2, 3))
    found = []
    for y, x in (np.argwhere(solid) + 1).tolist():
        if all(max(abs(x - a), abs(y - b)) > 5 for a, b in found):
            found.append((x, y))
    return found


def test_a_click_bursts_into_five_stars_and_the_pointer_has_a_star_that_links(open_lab):
    lab = open_lab("solutions/02_stars.ipynb")
    lab.run_all()
    lab.show('This cell runs after step "burst"')
    assert (lab.pixels().min(axis=-1) > 200).sum() > 1000

    count = lab.stage.locator(".widget-readout").first
    count.fill("0")
    count.press("Enter")
    expect(lab.status).to_have_text("Stars: 0, links: 0")
    lab.until(lambda: 40 < lab.pixels().max() < 100)  # the sky picture, and nothing on it

    def point_at(x, y):
        lab.page.mouse.move(*lab.point(x, y, 800))

    def around(x, y, size):
        return lab.pixels()[y - size : y + size + 1, x - size : x + size + 1].min(axis=-1)

    # The pointer's star follows, and leaves nothing behind.
    lab.button("Play").click()
    lab.wait_for_mode("playing")
    for x, y in [(600, 100), (60, 60)]:
        point_at(x, y)
        lab.until(lambda x=x, y=y: around(x, y, 1).min() > 250)
        assert len(stars_in(lab.pixels())) == 1
    assert (around(60, 60, 12) > 90).sum() < 50

    lab.page.get_by_label("Speed", exact=True).select_option(index=0)
    lab.click(400, 250, 800)
    point_at(60, 60)
    lab.until(lambda: around(400, 250, 100).max() > 250 and around(60, 60, 1).min() > 250)
    lab.until(lambda: len(stars_in(lab.pixels())) == 6)
    expect(lab.status).to_contain_text("Stars: 5,")

    def a_line_leaves_the_pointer():
        x, y = min(stars_in(lab.pixels()), key=lambda s: abs(s[0] - 400) + abs(s[1] - 250))
        x, y = x + (30 if x < 400 else -30), y + (30 if y < 250 else -30)
        point_at(x, y)
        lab.until(lambda: around(x, y, 1).min() > 250)
        near = around(x, y, 9)
        ring = np.concatenate([near[0], near[-1], near[:, 0], near[:, -1]])
        point_at(60, 60)
        lab.until(lambda: around(60, 60, 1).min() > 250)
        return 70 < ring.max() < 250

    lab.until(a_line_leaves_the_pointer)
    assert lab.errors == []
