"""The look and sound of Gomoku: a wooden board with polished stones."""

from gridkit.core.screen import Screen
from gridkit.core.world import World
from gridkit.course.gomoku.answers import COLORS
from gridkit.games.presentation.sound_and_score import keep_best, play, with_best
from gridkit.games.presentation.strokes import places, stamp
from gridkit.language import tr, tr_count

WOOD, GRAIN, LINES, MARK = "#e3cdb0", "#a8702c0d", "#5c4630", "#e02020"
RIMS = {1: "#000000", 2: "#746d60"}
SHINES = {1: "#ffffff12", 2: "#ffffff58"}


def after_click(world: World, old_moves: int, has_computer: bool) -> None:
    """Play a move's sound, and keep the fewest stones that have beaten the computer."""
    if len(world.moves) == old_moves:
        return
    if has_computer and world.winner == 1:
        keep_best(world, (len(world.moves) + 1) // 2, min)
    if not world.ended:
        play(world, "click")
    elif world.winner is None:
        play(world, "drop")
    else:
        play(world, "lose" if has_computer and world.winner == 2 else "win")


def draw_board(screen: Screen, columns: int, rows: int) -> None:
    screen.background(WOOD)
    for streak in range(4 * rows):
        screen.rect(0, streak**2 * 0.618 % rows, columns, 0.03 + streak % 5 * 0.035, GRAIN)
    right, bottom = columns - 1, rows - 1
    for gap, color, width in [(0.41, "#8a5a2b", 6), (0, LINES, 2)]:
        left, top, far, low = -gap, -gap, right + gap, bottom + gap
        over = width / 64  # so that the corners meet
        sides = [(left - over, y, far + over, y) for y in (top, low)]
        stamp(screen, [(0, 0)], sides + [(x, top, x, low) for x in (left, far)], color, width)
    lines = [(x, 0, x, bottom) for x in range(columns)] + [(0, y, right, y) for y in range(rows)]
    stamp(screen, [(0, 0)], lines, LINES, 1)
    dots = [(x, y) for x in (3, right - 3) for y in (3, bottom - 3)] + [(right // 2, bottom // 2)]
    for x, y in dots:  # polygons, since a screen reader would call a circle a stone
        screen.polygon([(x - 0.15, y), (x, y - 0.15), (x + 0.15, y), (x, y + 0.15)], LINES)


def draw(world: World, screen: Screen) -> None:
    board = world.board
    draw_board(screen, board.columns, board.rows)
    screen.circles(places(board.array) + (0.05, 0.08), 0.49, "#3a200850")
    if world.line is not None:
        (x1, y1), (x2, y2) = world.line
        screen.line(x1, y1, x2, y2, "gold", width=38)
        screen.circles(world.line, 19 / 32, "gold")
    for player, color in COLORS.items():
        stones = places(board.array == player)
        screen.circles(stones, 0.48, RIMS[player])
        screen.circles(stones - 0.015, 0.44, color)
        for radius in (0.2, 0.16, 0.12, 0.08, 0.05):
            screen.circles(stones - (0.16, 0.18), radius, SHINES[player])
    if world.line is not None:
        screen.line(x1, y1, x2, y2, MARK, width=4)
    for x, y in world.moves[-1:]:
        screen.circle(x, y, 0.14, MARK, outline="white")
    status = tr("Black to play") if world.player == 1 else tr("White to play")
    if world.ended:
        moves = len(world.moves)
        status = tr_count("Game over after {count} move", "Game over after {count} moves", moves)
    screen.status(with_best(world, status, fewest_stones))


def fewest_stones(count: int) -> str:
    return tr_count("Best: {count} stone", "Best: {count} stones", count)
