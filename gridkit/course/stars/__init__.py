"""Lesson 2: Stars."""

from gridkit.coach import Plan
from gridkit.course.stars import arrays, drifting, further, hunts, linking, pictures, thousands
from gridkit.course.tools import game_code

PLAN = Plan(
    "Stars",
    [
        *drifting.STEPS,
        *linking.STEPS,
        *hunts.STEPS,
        *arrays.STEPS,
        *thousands.STEPS,
        *further.STEPS,
    ],
    given=game_code("stars") + drifting.GIVEN,
    teaches="Speeds and bouncing, every pair once, numpy arrays, measuring what code costs",
    exit_questions=[
        (
            "The double loop takes 20 ms for 500 stars. About how long does it take for 1,000?",
            "About 80 ms. Twice the stars, each with twice the partners, is four times the pairs.",
        ),
        (
            "Why must every star move before any link is looked for?",
            "Otherwise a line joins one star's new place to another's old place, and that end "
            "hangs loose once the second star has moved.",
        ),
    ],
    pictures=pictures.ALL,
)
