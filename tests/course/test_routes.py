"""A teacher can follow each route as it is printed."""

import pytest

from gridkit.course import catalog
from scripts.course_plan import ROUTES, STANDARDS, TERMS, all_parts, periods, timetable


def unmet(route):
    return [
        (name, needed)
        for index, name in enumerate(route)
        for needed in all_parts()[name].listed("needs")
        if needed not in route[:index]
    ]


@pytest.mark.parametrize("count", [1, 6, 15])
def test_a_route_has_its_length_and_skips_nothing_that_it_needs(count):
    route = periods(count)
    assert len(set(route)) == count
    assert unmet(route) == []
    assert [name for name in route if all_parts()[name].minutes > 45] == []


def test_one_term_is_twelve_weeks_and_two_terms_have_every_lesson():
    assert len(timetable("one term")) == 24
    assert {name.split()[0] for name in periods("two terms")} == set(catalog.COURSE)
    assert [unmet(periods(route)) for route in TERMS] == [[], []]


def test_a_route_that_skips_a_part_is_caught():
    assert ("snake 2", "snake 1") in unmet(["welcome 1", "snake 2"])


@pytest.mark.parametrize("count", [*(count for count in ROUTES if count != 1), "two terms"])
def test_a_route_ends_by_handing_in_a_game_of_ones_own(count):
    in_notebooks = [name for name in periods(count) if name != "beyond 1"]
    assert "lesson.hand_in(" in all_parts()[in_notebooks[-1]].text


def test_the_notebooks_can_be_taken_in_order_with_or_without_what_is_optional():
    everything = all_parts()
    assert unmet(list(everything)) == []
    needed = [n for n, part in everything.items() if not (part.is_optional or "warm_up" in n)]
    assert unmet(needed) == []


def test_every_standard_is_a_known_one_and_the_twelve_weeks_touch_them_all():
    def named(names):
        listed = (code for name in names for code in all_parts()[name].listed("standards"))
        return {code.removesuffix(" (partly)") for code in listed}

    assert named(all_parts()) == named(periods("one term")) == set(STANDARDS)
