"""The rubric for a learner's own game. The report shows it, and docs/rubric.md is made from it."""

LEVELS = ("Beginning", "Secure", "Strong")
# What is judged, and what each level looks like.
RUBRIC = {
    "It plays": (
        "It starts, and something answers a key or a click.",
        "A friend can play it to a win or a loss, with no error.",
        "It shows a score or a goal, and is fair enough to play again.",
    ),
    "My own rules": (
        "The starting game, with new colors, sprites or numbers.",
        "One rule or more of the learner's own, which changes how it plays.",
        "Several own rules work together, with loops and combined conditions.",
    ),
    "Tidy code": (
        "Most of it is in the hooks, and some names need explaining.",
        "Rules are functions with parameters, and names say what they hold.",
        "Each function has one job, nothing is doubled, and comments give reasons.",
    ),
    "Tested and improved": (
        "The learner has played it.",
        "A test sets up, acts and compares, and someone else has played it.",
        "Tests cover an edge case, and a player's remark has led to a change.",
    ),
    "Explained and credited": (
        "The words say what the game is.",
        "They say how to play, and credit borrowed code, pictures and help.",
        "They also explain one rule's code, and who did what by when.",
    ),
}
