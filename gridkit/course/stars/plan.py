"""The lesson put together from its checks and pictures, and what the teacher's pages say of it."""

from gridkit.course import folder
from gridkit.course.stars import pictures
from gridkit.course.stars.checks import arrays, drifting, further, hunts, linking, thousands

PLAN = folder.plan(
    "stars",
    [drifting, linking, hunts, arrays, thousands, further],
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
