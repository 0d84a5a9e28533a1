import numpy as np
from playwright.sync_api import expect

COLUMNS, ROWS = 12, 20
WORLD = "[game.world.arena.array.tolist(), game.world.piece.tolist(), game.world.x]"


def shown(lab):
    """Which cells show a block, as [row, column]."""
    pixels = lab.pixels()
    size = pixels.shape[1] // COLUMNS
    return pixels[size // 2 :: size, size // 2 :: size].max(axis=-1) > 200


def placed(arena, piece, x, y):
    """The arena with the piece in it, or None if the piece does not fit."""
    rows, columns = (np.argwhere(piece) + (y, x)).T
    if columns.min() < 0 or columns.max() >= COLUMNS or rows.max() >= ROWS:
        return None
    if arena[rows, columns].any():
        return None
    result = arena.copy()
    result[rows, columns] = True
    return result


def best_move(arena, piece):
    """(turns, x, y) of a low landing that covers few holes."""
    moves = []
    for turns in range(4):
        turned = np.rot90(piece, -turns)
        for x in range(-2, COLUMNS):
            y = -1
            while placed(arena, turned, x, y + 1) is not None:
                y += 1
            if y >= 0:
                after = placed(arena, turned, x, y)
                holes = (np.logical_or.accumulate(after) & ~after).sum()
                bumps = np.abs(np.diff(np.logical_or.accumulate(after).sum(axis=0))).sum()
                moves.append((12 * holes + bumps - np.nonzero(after)[0].sum(), turns, x, y))
    return min(moves)[1:]


def press(lab, key, times=1):
    """Hold a key until it has counted this many times."""
    for _ in range(times):
        lab.page.keyboard.down(key)
    lab.page.keyboard.up(key)


def test_the_solution_clears_a_row_ends_and_starts_afresh(open_lab):
    lab = open_lab("solutions/06_tetris_rules.ipynb")
    lab.run_all()
    lab.show(lab.index("## Your whole game") + 1)
    assert shown(lab).sum() == shown(lab)[:4].sum() == 4

    # The game stays paused, so that only the keys move a piece, however busy the machine is.
    lab.button("Step").focus()
    for _ in range(30):
        arena, piece, start = lab.ask(WORLD)
        arena, piece = np.array(arena) != 0, np.array(piece)
        turns, x, y = best_move(arena, piece)
        for key in ["", "w", "w ArrowUp", "q"][turns].split():
            press(lab, key)
        press(lab, "ArrowRight" if x > start else "ArrowLeft", abs(x - start))
        press(lab, "ArrowDown", y)
        landed = placed(arena, np.rot90(piece, -turns), x, y)
        lab.until(lambda landed=landed: (shown(lab) == landed).all())
        press(lab, "ArrowDown")
        lab.until(lambda: shown(lab)[:4].sum() == 4)
        if full := landed.all(axis=1).sum():
            break
    assert full
    kept = landed[~landed.all(axis=1)]
    assert (shown(lab)[4:] == kept[4 - full :]).all()
    score = f"Score: {[0, 10, 30, 70, 150][full]}"
    expect(lab.status).to_have_text(score)

    message = lab.page.locator(".gk-message")
    lab.until(lambda: press(lab, "ArrowDown", 10) or message.is_visible(), seconds=60)
    expect(message).to_contain_text("Game over! Score: ")
    lab.until(lambda: shown(lab)[1:].any(axis=1).all())

    lab.button("Play again").click()
    lab.until(lambda: shown(lab).sum() == 4)
    expect(lab.status).to_have_text("Score: 0")
    assert lab.errors == []
