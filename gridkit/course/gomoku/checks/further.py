"""The optional step."""

from gridkit.coach import Case, Mistake
from gridkit.course.folder import Check
from gridkit.course.gomoku.checks import scenes
from gridkit.course.gomoku.checks.scenes import game_of

UNDO = Check(
    "undo",
    kind="further",
    cases=[
        Case(story, game_of(rows, opponent="a friend"))
        for story, rows in {
            "white played last.": ".... ..1. 2...",
            "black played last.": "...1 ..1. 2...",
            "there has been only one move.": ".... ..1. ....",
            "the only stone is in the corner.": "1... .... ....",
            "nobody has played yet.": ".... .... ....",
        }.items()
    ],
    watch=["board", "player", "moves"],
    board=scenes.world_picture,
    hints=[
        "`place_stone` changes three things in `world`. Change each one back.",
        "Inside `if len(world.moves) > 0:`, begin with `x, y = world.moves.pop()`.",
        "Then set that point of the board to 0, and switch `world.player`.",
    ],
    mistakes=[
        Mistake(
            "first_move",
            ("pop()", "pop(0)"),
            "The oldest move is taken back. The newest is at the end of `world.moves`.",
        ),
        Mistake(
            "move_stays",
            (".pop()", "[-1]"),
            "The move is still in `world.moves`, so it would be undone again. Use `pop()`.",
        ),
        Mistake(
            "turn_stays",
            ("world.player = 3", "player = 3"),
            "The stone is gone, but its owner should get the turn back. Switch `world.player`.",
        ),
        Mistake(
            "empty_board",
            ("len(world.moves) > 0", "True"),
            "Before the first move there is nothing to undo. Test the length of `world.moves`.",
        ),
    ],
)
