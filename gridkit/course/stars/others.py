"""Right answers written another way. Each must pass its step's check."""

import numpy as np

from gridkit.course.stars.answers import move_star


def new_star(world):
    place = [world.random.randrange(size) for size in (world.columns, world.rows)]
    return place + [6 * world.random.random() - 3 for axis in "xy"]


def bounce(at, step, last):
    inside = min(max(at + step, 0), last)
    return [inside, step if inside == at + step else step * -1]


def make_stars(world, n):
    return tuple(map(new_star, [world] * n))


def is_near(a, b, reach):
    return max(abs(p - q) for p, q in zip(a, b)) < reach


def find_links(points, reach):
    pairs = [[b, a] for n, b in enumerate(points) for a in points[:n]]
    return [pair for pair in pairs if is_near(pair[0], pair[1], reach)][::-1]


def all_points(stars, pointer):
    return ([pointer] if pointer else []) + [star[:2] for star in stars]


def add_stars(world, x, y):
    world.stars = [[x, y, *star[2:]] for star in make_stars(world, 5)] + world.stars


def loose_ends(links, points):
    return len([end for link in links for end in link if points.count(end) == 0])


def move_then_link(world):
    for i, star in enumerate(world.stars):
        world.stars[i] = move_star(star, world)
    points = [star[:2] for star in world.stars]
    world.links = find_links(points[::-1], world.reach)


def hunt_bounce(place, speed, low, high):
    place, speed = bounce(place - low, speed, high - low)
    return place + low, speed


def hunt_bounce__2(place, speed, low, high):
    if (place < low and speed < 0) or (place > high and speed > 0):
        speed = -speed
    return place + speed, speed


def fall(ys, speeds, bottom):
    moved = ys + speeds
    moved[moved > bottom] = 0
    return moved


def turn_around(places, speeds, edge):
    return speeds * np.where((places >= 0) & (places <= edge), 1, -1)


def move_all(positions, velocities, edges):
    inside = np.minimum(np.maximum(positions + velocities, 0), edges)
    turned = velocities.copy()
    turned[inside != positions + velocities] *= -1
    return [inside, turned]


def move_all__2(positions, velocities, edges):
    moved = positions + velocities
    return np.clip(moved, 0, edges), turn_around(moved, velocities, edges)


def near_spot(xs, ys, spot, reach):
    return np.maximum(np.abs(spot[0] - xs), np.abs(spot[1] - ys)) < reach


def near_at_gap(xs, ys, gap, reach):
    points = list(zip(xs, ys))
    return [is_near(a, b, reach) for a, b in zip(points, points[gap:])]


def reach_for(count):
    import math

    return 500 / math.sqrt(max(count, 100))


def out_of_reach(xs, gap, reach):
    return not any(abs(a - b) < reach for a, b in zip(xs, xs[gap:]))


def burst(world, x, y):
    speeds = np.array(make_stars(world, 5))[:, 2:]
    world.positions = np.concatenate([[(x, y)] * 5, world.positions])
    world.velocities = np.concatenate([speeds, world.velocities])


def burst__2(world, x, y):
    for star in make_stars(world, 5):
        world.positions = np.vstack([world.positions, (x, y)])
        world.velocities = np.vstack([world.velocities, star[2:]])
    world.reach = min(world.reach, reach_for(world.count))


def fade(a, b, reach):
    return min((reach - abs(p - q)) / reach for p, q in zip(a, b))


def fit_sky(world, width, height):
    world.resize(width, height)
    world.stars = []
    for _ in range(int(world.columns * world.rows / 4000)):
        world.stars.append(new_star(world))
