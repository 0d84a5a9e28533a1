"""The look and sound of Snake. It uses no numpy, so that its shared page starts quickly."""

import math
from itertools import pairwise

from gridkit.core.screen import Screen
from gridkit.core.world import World
from gridkit.games.presentation.sound_and_score import keep_best, play, with_best
from gridkit.language import tr

LAWN, MOWN, SHADOW, INK = "#123a2c", "#7dffb00b", "#0b261d", "#16161a"


def after_tick(world: World, old_score: int) -> None:
    keep_best(world, world.score, max)
    if world.ended:
        play(world, "win" if world.food is None else "lose")
    elif world.score > old_score:
        play(world, "eat")


def draw_plainly(world: World, screen: Screen) -> None:
    """Draw plain cells under the lawn, since a screen reader describes what is drawn first."""
    food = [] if world.food is None else [world.food]
    for cells, color in [
        (world.snake[:1], "red"),
        (food, "dodgerblue"),
        (world.snake[1:], "yellow"),
    ]:
        for x, y in cells:
            screen.cell(x, y, color)


def draw_lawn(world: World, screen: Screen) -> None:
    screen.background(LAWN)
    for x in range(0, world.columns, 2):
        screen.rect(x, 0, 1, world.rows, MOWN)
    for y in range(0, world.rows, 2):
        screen.rect(0, y, world.columns, 1, MOWN)


def draw_berry(screen: Screen, x: int, y: int) -> None:
    screen.circle(x + 0.06, y + 0.12, 0.45, SHADOW)
    screen.circle(x, y, 0.46, "dodgerblue", outline="#cfe8ff")
    screen.circle(x - 0.17, y - 0.15, 0.1, "#cfe8ff")
    leaf = [(0, -0.3), (0.08, -0.58), (0.46, -0.64), (0.32, -0.34)]
    screen.polygon([(x + dx, y + dy) for dx, dy in leaf], "#7fe06a")


def draw_tube(
    screen: Screen, snake: list[tuple[float, float]], radius: float, shift: float, color: str
) -> None:
    """One layer of the body, which narrows toward the tail. `shift` moves it down and right."""
    radii = [radius - 0.05 * max(0, 4 + index - len(snake)) for index in range(len(snake))]
    for (x, y), size in zip(snake[1:], radii[1:]):
        screen.circle(x + shift, y + shift, size, color)
    links = [
        (x1 + shift, y1 + shift, x2 - x1, y2 - y1, size, next_size)
        for ((x1, y1), (x2, y2)), (size, next_size) in zip(pairwise(snake), pairwise(radii))
        if abs(x1 - x2) + abs(y1 - y2) == 1
    ]
    for x, y, dx, dy, size, next_size in links:  # those of the tail come last
        if size == next_size:
            left, top = x + 0.5 + min(0, dx) - size * abs(dy), y + 0.5 + min(0, dy) - size * abs(dx)
            screen.rect(left, top, abs(dx) or 2 * size, abs(dy) or 2 * size, color)
        else:
            corners = [(0, size), (1, next_size), (1, -next_size), (0, -size)]
            screen.polygon([(x + a * dx - b * dy, y + a * dy + b * dx) for a, b in corners], color)


def draw_body(screen: Screen, snake: list[tuple[float, float]]) -> None:
    draw_tube(screen, snake, 0.44, 0.1, SHADOW)
    draw_tube(screen, snake, 0.44, 0, "#e09a00")
    draw_tube(screen, snake, 0.34, -0.04, "yellow")
    for (x1, y1), (x2, y2) in pairwise(snake[1:]):
        if abs(x1 - x2) + abs(y1 - y2) == 1:
            screen.circle((x1 + x2) / 2 - 0.03, (y1 + y2) / 2 - 0.03, 0.14, "#f08a00")


def draw_head(world: World, screen: Screen) -> None:
    """Draw the head: its eyes follow the food, its tongue flicks, and a crash crosses its eyes."""
    (x, y), (dx, dy) = world.snake[0], world.direction

    def spot(ahead: float, aside: float) -> tuple[float, float]:
        return x + ahead * dx - aside * dy, y + ahead * dy + aside * dx

    if world.ticks % 8 < 3 and not world.ended:
        fork = [(0.5, 0.06), (0.82, 0.06), (1.02, 0.22), (0.88, 0)]
        fork += [(ahead, -aside) for ahead, aside in fork[2::-1]]
        screen.polygon([spot(*corner) for corner in fork], "#ff9db5")
    screen.circle(x, y, 0.64, "#ffb59e")  # without color, red is as dark as the lawn
    screen.circle(x, y, 0.57, "red")
    eyes = [spot(0.08, -0.34), spot(0.08, 0.34)]
    for eye_x, eye_y in eyes:
        screen.circle(eye_x, eye_y, 0.25, "white")
    food_x, food_y = world.food or spot(1, 0)
    look = math.atan2(food_y - y, food_x - x)
    for eye_x, eye_y in eyes:
        if world.ended and world.food is not None:
            for slant in (-0.14, 0.14):
                screen.line(eye_x - 0.14, eye_y - slant, eye_x + 0.14, eye_y + slant, INK, width=2)
        else:
            screen.circle(eye_x + 0.09 * math.cos(look), eye_y + 0.09 * math.sin(look), 0.13, INK)
    for aside in (-0.12, 0.12):
        screen.circle(*spot(0.44, aside), 0.045, INK)


def draw(world: World, screen: Screen) -> None:
    draw_plainly(world, screen)
    draw_lawn(world, screen)
    if world.food is not None:
        draw_berry(screen, *world.food)
    draw_body(screen, world.snake)
    draw_head(world, screen)
    screen.status(with_best(world, tr("Score: {score}", score=world.score)))
