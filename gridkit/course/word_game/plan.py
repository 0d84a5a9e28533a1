"""The lesson put together from its checks and pictures."""

from gridkit.course import folder
from gridkit.course.word_game import pictures
from gridkit.course.word_game.checks import files, letters, marks

PLAN = folder.plan(
    "word_game",
    [letters, marks, files],
    teaches="Strings, typed input, `elif`, tests with `assert`, files, a table of scores",
    pictures=pictures.ALL,
)
