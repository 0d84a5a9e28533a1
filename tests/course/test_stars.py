import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridkit import games
from gridkit.coach import source
from gridkit.coach.judge import judge
from gridkit.course import catalog
from gridkit.course.stars.answers import fast_links, follow, move_all, reach_for

PLAN = catalog.find("stars")
ANSWERS = PLAN.namespace(PLAN.steps[-1])
CLICKS = st.tuples(st.sampled_from([0, 1, 400, 799]), st.sampled_from([0, 1, 250, 499]))
# Coarse places give ties, shared spots and differences of exactly the reach.
PLACES = st.integers(0, 12).map(lambda n: 10.0 * n) | st.floats(0, 120)


def unordered(links):
    return sorted(sorted(map(tuple, link)) for link in links)


@given(st.integers(0, 99), st.integers(0, 40), st.lists(CLICKS | st.integers(1, 9), max_size=12))
def test_random_play_keeps_every_star_and_its_pace_on_the_board(seed, count, events):
    game = games.stars(count, seed=seed)
    for event in events:
        paces = abs(game.world.velocities)
        if isinstance(event, int):
            game.step(event)
        else:
            game.click(*event)
            assert game.world.positions[count:].tolist() == [list(event)] * 5
            count += 5
        world = game.world
        assert world.positions.shape == world.velocities.shape == (count, 2)
        assert ((world.positions >= 0) & (world.positions <= (799, 499))).all()
        assert (abs(world.velocities) <= 3).all()
        assert np.array_equal(abs(world.velocities[: len(paces)]), paces)


@given(st.lists(st.tuples(PLACES, PLACES), max_size=30), st.sampled_from([0, 0.5, 10, 50, 900]))
def test_the_fast_search_equals_the_double_loop(points, reach):
    found = zip(*fast_links(np.reshape(points, (-1, 2)), reach))
    assert unordered(found) == unordered(ANSWERS["find_links"](points, reach))


def test_the_fast_search_equals_the_double_loop_in_a_crowded_sky():
    game = games.stars(700, seed=3)
    game.step(40)
    points, reach = game.world.positions, game.world.reach
    wanted = unordered(ANSWERS["find_links"](points.tolist(), reach))
    assert len(wanted) > 700
    assert unordered(zip(*fast_links(points, reach))) == wanted


def test_the_fast_search_skips_nearly_every_gap():
    space, gaps = dict(ANSWERS), []
    source.run(source.pick(PLAN.given, "fast_links"), space)
    space["near_at_gap"] = lambda *args: gaps.append(args[2]) or ANSWERS["near_at_gap"](*args)
    space["fast_links"](games.stars(10_000, seed=1).world.positions, reach_for(10_000))
    assert 50 < len(gaps) < 130


def test_arrays_move_as_single_stars_do():
    world = games.stars(30, seed=2).world
    positions, velocities = world.positions, world.velocities
    stars = np.hstack([positions, velocities]).tolist()
    for _ in range(400):
        positions, velocities = move_all(positions, velocities, np.array([799, 499]))
        stars = [ANSWERS["move_star"](star, world) for star in stars]
    assert np.array_equal(np.hstack([positions, velocities]), stars)
    assert not np.array_equal(velocities, world.velocities)


def test_the_pointers_star_links_but_is_kept_apart(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # the sky needs no file
    game = games.stars(0, seed=1)
    assert np.asarray(game.picture()).max() < 100
    game.click(100, 100)
    follow(game.world, 140, 100)
    picture = game.picture()
    assert picture.size == (800, 500)
    assert picture.getpixel((140, 100)) == (255, 255, 255)
    assert min(picture.getpixel((120, 100))) > 100
    game.step(3)
    assert (game.world.pointer, len(game.world.positions)) == ((140, 100), 5)


@pytest.mark.parametrize("count", [10_000, 20_000, np.int64(400)])
def test_thousands_of_stars_have_about_as_many_links_each(count):
    game = games.stars(count, seed=1)
    game.step(2)
    assert game.world.reach == pytest.approx(50 * (100 / count) ** 0.5)
    assert 1 < len(fast_links(game.world.positions, game.world.reach)[0]) / count < 1.5
    assert game.picture().size == (800, 500)


def test_a_heap_of_stars_can_still_be_drawn():
    game = games.stars(750, seed=1)
    game.world.positions[:] = (400, 250)
    assert game._engine.frame().status == "Stars: 750, links: 280,875"


def test_a_seed_and_a_rewind_repeat_the_sky():
    first, second = games.stars(seed=5), games.stars(seed=5)
    first.step(9)
    first.rewind(4)
    second.step(5)
    assert np.array_equal(first.world.positions, second.world.positions)


@pytest.mark.parametrize("count", [-1, 2.5, 50_001, 10**12, float("nan"), "100", None])
def test_an_impossible_count_is_refused_at_once(count):
    with pytest.raises(ValueError, match="whole number from 0 to 50,000"):
        games.stars(count)


def test_a_star_that_wraps_around_is_no_cure_for_trembling():
    def hunt_bounce(place, speed, low, high):
        return low + (place + speed - low) % (high - low), speed

    verdict = judge(PLAN, PLAN.by_name["hunt_bounce"], {"hunt_bounce": hunt_bounce})
    assert (verdict.result, verdict.got.outcome) == ("not_right", "it keeps jumping")
