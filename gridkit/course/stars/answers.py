"""The worked answers and the given code, as the notebook shows them."""

import numpy as np


def new_star(world):
    x = world.random.uniform(0, world.columns - 1)
    y = world.random.uniform(0, world.rows - 1)
    dx = world.random.uniform(-3, 3)
    dy = world.random.uniform(-3, 3)
    return (x, y, dx, dy)


def bounce(place, speed, edge):
    place = place + speed
    if place < 0:
        return 0, -speed
    if place > edge:
        return edge, -speed
    return place, speed


def move_star(star, world):
    x, y, dx, dy = star
    x, dx = bounce(x, dx, world.columns - 1)
    y, dy = bounce(y, dy, world.rows - 1)
    return (x, y, dx, dy)


def make_stars(world, count):
    stars = []
    for _ in range(count):
        stars.append(new_star(world))
    return stars


def is_near(a, b, reach):
    ax, ay = a
    bx, by = b
    return abs(ax - bx) < reach and abs(ay - by) < reach


def find_links(points, reach):
    links = []
    for i in range(len(points)):
        for j in range(i + 1, len(points)):
            if is_near(points[i], points[j], reach):
                links.append((points[i], points[j]))
    return links


def all_points(stars, pointer):
    points = []
    for x, y, dx, dy in stars:
        points.append((x, y))
    if pointer is not None:
        points.append(pointer)
    return points


def follow(world, x, y):
    world.pointer = (x, y)


def add_stars(world, x, y):
    for _ in range(5):
        dx = world.random.uniform(-3, 3)
        dy = world.random.uniform(-3, 3)
        world.stars.append((x, y, dx, dy))


def loose_ends(links, points):
    loose = 0
    for a, b in links:
        if a not in points:
            loose = loose + 1
        if b not in points:
            loose = loose + 1
    return loose


def move_then_link(world):
    moved = []
    for star in world.stars:
        moved.append(move_star(star, world))
    world.stars = moved
    world.links = find_links(all_points(world.stars, None), world.reach)


def hunt_bounce(place, speed, low, high):
    place = place + speed
    if place < low:
        speed = abs(speed)
    if place > high:
        speed = -abs(speed)
    return place, speed


def fall(ys, speeds, bottom):
    moved = ys + speeds
    return np.where(moved > bottom, 0, moved)


def turn_around(places, speeds, edge):
    outside = (places < 0) | (places > edge)
    return np.where(outside, -speeds, speeds)


def move_all(positions, velocities, edges):
    moved = positions + velocities
    outside = (moved < 0) | (moved > edges)
    return np.clip(moved, 0, edges), np.where(outside, -velocities, velocities)


def scatter(world, count):
    table = np.array(make_stars(world, count), float).reshape(count, 4)
    world.positions = table[:, :2]
    world.velocities = table[:, 2:]
    world.pointer = None


def drift(world):
    edges = np.array([world.columns - 1, world.rows - 1])
    world.positions, world.velocities = move_all(world.positions, world.velocities, edges)


def near_spot(xs, ys, spot, reach):
    x, y = spot
    return (abs(xs - x) < reach) & (abs(ys - y) < reach)


def near_at_gap(xs, ys, gap, reach):
    across = abs(xs[gap:] - xs[:-gap])
    down = abs(ys[gap:] - ys[:-gap])
    return (across < reach) & (down < reach)


def reach_for(count):
    if count <= 100:
        return 50
    return 50 * (100 / count) ** 0.5


def out_of_reach(xs, gap, reach):
    return (xs[gap:] - xs[:-gap]).min() >= reach


def fast_links(points, reach):
    order = np.argsort(points[:, 0])  # The stars' numbers, from left to right.
    xs, ys = points[order, 0], points[order, 1]
    firsts, seconds = [order[:0]], [order[:0]]
    for gap in range(1, len(points)):
        if out_of_reach(xs, gap, reach):
            break
        found = np.flatnonzero(near_at_gap(xs, ys, gap, reach))
        firsts.append(order[found])
        seconds.append(order[found + gap])
    return points[np.concatenate(firsts)], points[np.concatenate(seconds)]


def draw_galaxy(world, screen, reach, radius):
    points = world.positions
    if world.pointer is not None:
        points = np.vstack([points, world.pointer])
    starts, ends = fast_links(points, reach)
    most = 100_000  # A heap of stars in one spot has more links than a frame can hold.
    screen.lines(starts[:most], ends[:most], "white", opacity=0.5)
    screen.circles(points, radius, "white")
    screen.status(f"Stars: {len(world.positions):,}, links: {len(starts):,}")


def burst(world, x, y):
    for _ in range(5):
        dx = world.random.uniform(-3, 3)
        dy = world.random.uniform(-3, 3)
        world.positions = np.vstack([world.positions, (x, y)])
        world.velocities = np.vstack([world.velocities, (dx, dy)])


def fade(a, b, reach):
    ax, ay = a
    bx, by = b
    distance = max(abs(ax - bx), abs(ay - by))
    return 1 - distance / reach


def fit_sky(world, width, height):
    world.resize(width, height)
    world.stars = make_stars(world, width * height // 4000)
