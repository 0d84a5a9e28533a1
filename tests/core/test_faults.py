"""A learner's slips get a quick answer that names the cause and their own line."""

import gc
import sys
import threading
import time

import pytest

from gridkit import Game, Grid, Lesson
from gridkit.coach import source
from gridkit.coach.judge import judge
from gridkit.core import guard, limits
from gridkit.core.errors import explain

SETUP = """
import time
from gridkit import Game, Grid
game = Game(5, 5)
game.time_limit = 0.2
game.world.score = 0
grid = Grid(5, 5)
"""


def failure(code):
    """What a learner is told when `code` goes wrong."""
    namespace = {}
    source.run(SETUP, namespace)
    with pytest.raises(Exception) as caught:
        source.run(code, namespace, "cell")
    return explain(caught.value)


def in_draw(line):
    return failure(f"@game.on_draw\ndef draw(world, screen):\n    {line}\ngame.picture()")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("1 / 0", "divides by zero"),
        ("screen.circel(1, 1, 1, 'red')", "Did you mean screen.circle?"),
        ("world.scor += 1", "Did you mean world.score?"),
        ("world.snake", "Give it a first value in on_start"),
        ("wrld.score", "Did you mean world?"),
        ("random.choice([1])", "Did you mean world.random?"),
        ("screen.status(score)", "Did you mean world.score?"),
        ("screen.status('Score: ' + world.score)", 'f"Score: {score}"'),
        ("for row in world.rows: pass", "`range` makes"),
        ("screen.cell(1, 1, {1: 'red', 2: 'blue'})", "Look one color up"),
        ("grid[[(0, 0), (1, 1)]] = 1", "a list of positions"),
        ("helper(world)", "Run All Above"),
        ("screen.cell(1, 1, 'gren')", 'Did you mean "green"?'),
        ("screen.cell(1, 1, 'rgb(300, 0, 0)')", "is not a color"),
        ("screen.cell(1, 1, None)", "is not a color"),
        ("screen.cell((1, 1), 'red')", "screen.cell(x, y, color, outline=…)"),
        ("screen.circle(1, 1, -1, 'red')", "radius must be from 0"),
        ("screen.circles([(1, 1)], -1, 'red')", "radius must be from 0"),
        ("screen.cell(float('nan'), 1, 'red')", "not NaN"),
        ("screen.circles([(float('nan'), 1)], 1, 'red')", "not NaN"),
        ("screen.line(0, 0, float('inf'), 1, 'red')", "x2 must be from"),
        ("screen.cell(10**400, 1, 'red')", "x must be from"),
        ("screen.rect(None, 1, 1, 1, 'red')", "x must be a number, not None"),
        ("screen.text(1, '2', 'hi', 'red')", "y must be a number, not '2'"),
        ("screen.text(1, 2, 'hi', 'red', align='centre')", 'Did you mean "center"?'),
        ("screen.lines([(0, 0)], [], 'red')", "1 starts and 0 ends"),
        ("screen.grid(grid, ['red'])", "must be a dictionary"),
        ("screen.grid([[1], [1, 1]], {})", "rows of equal length"),
        ("screen.image('nowhere.png')", "There is no picture"),
        ("grid[-1, 0]", "if (x, y) in grid"),
        ("grid[1.5, 2]", "Divide with //"),
        ("grid[3][4]", "grid[x, y], not grid[x][y]"),
        ("grid.neighbours(1, 1)", "Did you mean grid.neighbors?"),
        ("world.interval = 0", "must be from 0.001"),
        ("world.end('Score', 3)", "world.end(message)"),
        ("world.resize(3, 3)", "only in on_start"),
        ("'Left' in world.keys", 'spelled "left"'),
        ("1 in world.keys", 'quotes: "1"'),
        ("world.keys == 'left'", 'if "left" in world.keys'),
        ("world.keys['left']", 'if "left" in world.keys'),
        ("world.keys.left", 'if "left" in world.keys'),
        ("x, y = world.pointer", "off the board"),
        ("world.sound('eet')", 'Did you mean "eat"?'),
        ("world.sound('c')", '"C4"'),
        ("world.sound('bang.wav')", 'no sound "bang.wav"'),
        ("world.sound('eat')", "again and again"),
        ("world.kept['best']", "world.kept.get('best', 0)"),
        ("world.kept.best = 1", 'world.kept["best"]'),
        ("screen.polygon([1, 2, 3], 'red')", "three or more (x, y) pairs"),
        ("screen.polygon([(0, 0), (1, 1)], 'red')", "three or more (x, y) pairs"),
        ("screen.polygon((0, 0), (1, 1), (2, 0), 'red')", "screen.polygon(points, color"),
        ("screen.image('shp')", 'Did you mean "ship"?'),
        ("screen.image('zebra')", "come with the kit"),
        ("screen.image(1, 2, 'ship')", "picture comes first"),
        ("screen.image('ship', angle='90')", "angle must be a number"),
        ("screen.image('ship', flip=-1)", "True or False"),
        ("raise SystemExit", "world.end"),
        ("input('Name?')", "on_key"),
        ("draw(world, screen)", "keeps calling itself"),
        ("while True: pass", "a loop that never ends"),
    ],
)
def test_a_slip_in_a_hook_is_explained_at_its_own_line(line, words):
    told = in_draw(line)
    assert words in str(told)
    assert told.places[0] == ("Line 3, in draw", line)
    assert "gridkit" not in str(told)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("@game.on_tik\ndef tick(world): pass", "Did you mean game.on_tick?"),
        ("@game.on_tick\ndef tick(): pass", "def tick(world):"),
        ("@game.on_draw\ndef paint(world): pass", "def paint(world, screen):"),
        ("@game.on_key\ndef press(world, key, more): pass", "def press(world, key):"),
        ("@game.on_tick\nasync def tick(world): pass", "no async"),
        ("game.on_tick(print(end=''))", "needs a function, not None"),
        ("def test(game): return world.score\ntest(game)", "the world is game.world"),
        ("game.score", "Did you mean game.world.score?"),
        ("game.interval = 1", "game.world.interval"),
        ("game.on_start(lambda world: world.oops)\ngame.world", "There is no world.oops"),
        ("game.press('lft')", 'Did you mean "left"?'),
        ("game.hold('ArrowUp')", 'spelled "up"'),
        ("Game(3, 3, keys='left')", "must be a list"),
        ("game.click(5, 0)", "x must be from 0 to 4"),
        ("game.control('size', 3)", "needs a widget"),
        ("game.save_gif('lesson.ipynb')", "End the name with .gif"),
        ("Game(0, 5)", "from 1 to 2,000"),
        ("Game(10**6, 10**6)", "from 1 to 2,000"),
        ("Grid(10**6, 10**6)", "from 1 to 2,000"),
        ("Game(5.0, 5)", "whole number"),
        ("Game(5, 5, cell=1000)", "from 1 to 200"),
        ("Game(5, 5, interval=0)", "from 0.001 to 3,600"),
    ],
)
def test_a_slip_in_a_cell_is_explained(code, words):
    assert words in str(failure(code))


def test_a_notebook_shows_no_library_frames():
    with pytest.raises(IndexError) as caught:
        Grid(2, 2)[-1, 0]
    shown = "\n".join(caught.value._render_traceback_())
    assert "Grid(2, 2)[-1, 0]" in shown
    assert "_index" not in shown


def test_hooks_work_where_the_meaning_is_plain():
    game, heard = Game(3, 3), []
    game.on_tick()(lambda world: heard.append("tick"))
    game.on_click(lambda world, x, y: heard.append((x, y)))
    game.on_key = lambda key, world: heard.append(key)
    game.step()
    game.click(1, 2)
    game.press("A")
    assert heard == ["tick", (1, 2), "a"]


def test_a_million_draw_calls_are_refused():
    game = Game(3, 3)
    game.time_limit = 60
    game.on_draw(lambda world, screen: [screen.cell(1, 1, "red") for _ in range(10**6)])
    with pytest.raises(ValueError, match="250,000 shapes"):
        game.picture()


def test_a_huge_board_is_painted_smaller():
    assert Game(2000, 1000).picture().size == (4096, 2048)


@pytest.mark.parametrize("way", [guard._by_alarm, guard._by_thread])
@pytest.mark.parametrize(
    "body",
    [
        "pass",
        "\n        try:\n            n = 1 / 0\n        except Exception:\n            n = 1",
        "\n        try:\n            time.sleep(0.01)\n        except:\n            pass",
        "\n        try:\n"
        "            try: time.sleep(0.01)\n            except: pass\n        except: pass",
    ],
)
def test_every_platforms_watch_stops_a_loop_and_names_it(monkeypatch, way, body):
    if way is guard._by_alarm and sys.platform == "win32":
        pytest.skip("Windows has no alarm signal")
    monkeypatch.setattr(guard, "_watcher", lambda: way)
    told = failure(f"@game.on_tick\ndef tick(world):\n    while True: {body}\ngame.step()")
    assert "TimeoutError" in told.headline
    assert told.places[0][0] == "Line 3, in tick"


@pytest.mark.skipif(sys.platform == "win32", reason="only a signal can cut a sleep short")
def test_a_sleep_is_explained():
    assert "world.interval" in in_draw("time.sleep(3600)").advice
    assert "sleep" not in str(in_draw("while True: pass"))


def test_a_list_that_grows_without_end_is_stopped_before_the_memory_goes(monkeypatch):
    monkeypatch.setattr(limits, "HOOK_BYTES", 20_000_000)
    told = failure(
        "game.time_limit = 20\n@game.on_tick\ndef tick(world):\n    world.all = []\n"
        "    while True:\n        world.all.append([0] * 100)\ngame.step()"
    )
    assert "MemoryError" in told.headline


def test_the_time_limit_can_be_raised():
    namespace = {}
    source.run(SETUP + "game.on_tick(lambda world: time.sleep(0.4))", namespace)
    namespace["game"].time_limit = 60
    namespace["game"].step()
    assert namespace["game"].world.ticks == 1


def test_after_an_error_the_same_moment_plays_again_with_the_same_numbers():
    game, rolls = Game(3, 3), []

    @game.on_tick
    def tick(world):
        rolls.append(world.random.random())
        world.half_done = world.ticks
        1 / (3 - world.ticks)

    with pytest.raises(ZeroDivisionError):
        game.step(5)
    assert (game.world.ticks, game.world.half_done) == (2, 2)
    game.rewind()
    game.on_tick(lambda world: rolls.append(world.random.random()))
    game.step(2)
    assert rolls[3:] == rolls[1:3]


def test_hooks_never_overlap_across_threads():
    game, inside, overlaps = Game(3, 3), [], []

    @game.on_tick
    def tick(world):
        overlaps.append(len(inside))
        inside.append(1)
        threading.Event().wait(0.001)
        inside.pop()

    threads = [threading.Thread(target=game.step, args=(20,)) for _ in range(3)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert overlaps == [0] * 60


@pytest.mark.parametrize(
    ("lesson", "step", "code", "mistake"),
    [
        ("welcome", "keep_inside", "def keep_inside(y, rows):\n    print(y)", "prints"),
        ("welcome", "keep_inside", "def keep_inside(y, rows):\n    y = 0", "no_return"),
        ("welcome", "keep_inside", "def keep_inside(y):\n    return y", "arguments"),
        ("welcome", "add_point", "def add_point(world):\n    return world.score + 1", "returns"),
        (
            "snake",
            "new_snake",
            "def new_snake(c, r):\n    return [(r // 2, c // 2 - i) for i in range(4)]",
            "swapped",
        ),
        (
            "your_game",
            "squeeze",
            "def squeeze(row):\n    row.sort(key=lambda v: v == 0)\n    return row",
            "changes_argument",
        ),
    ],
)
def test_a_check_names_the_slips_that_any_step_can_have(lesson, step, code, mistake):
    plan, namespace = Lesson(lesson)._plan, {}
    source.run(code, namespace)
    assert judge(plan, plan.by_name[step], namespace).mistake == mistake


def test_a_check_stops_an_endless_loop_and_names_the_line(capsys):
    code = "def next_row(y, key):\n    while True: pass\nLesson('welcome').check('next_row')"
    source.run(code, {"Lesson": Lesson})
    assert "Line 2: while True: pass\nThis loop never ends" in capsys.readouterr().out


def test_a_misspelled_step_or_lesson_gets_a_suggestion(capsys):
    assert not Lesson("snake").check("mvoe")
    assert 'Did you mean `lesson.check("move")`?' in capsys.readouterr().out
    with pytest.raises(ValueError, match='Did you mean "snake"'):
        Lesson("snak")


def test_a_stop_that_lands_in_the_garbage_collector_is_not_printed(monkeypatch):
    def slow(phase, _info):
        time.sleep(0.15 * (phase == "stop"))

    def forever():
        gc.collect()
        while True:
            pass

    swallowed = []
    monkeypatch.setattr(sys, "unraisablehook", swallowed.append)
    gc.callbacks.append(slow)
    try:
        with pytest.raises(TimeoutError):
            guard.guarded(forever, 0.1)
    finally:
        gc.callbacks.remove(slow)
    assert swallowed == []


def test_a_stop_at_any_instruction_names_a_line():
    namespace = {}
    code = (
        "def spin():\n    while True:\n        try:\n            1 / 0\n        except Exception:"
    )
    source.run(code + "\n            pass", namespace, "cell")
    for instructions in range(1, 40):
        left = iter(range(instructions, -1, -1))

        def trace(frame, event, _, left=left):
            frame.f_trace_opcodes = True
            if event in ("opcode", "line") and not next(left):
                raise KeyboardInterrupt
            return trace

        before = sys.gettrace()
        with pytest.raises(KeyboardInterrupt) as caught:
            sys.settrace(trace)
            namespace["spin"]()
        sys.settrace(before)
        told = explain(TimeoutError().with_traceback(caught.tb))
        assert told.places[0] == ("Line 2, in spin", "while True:")


@pytest.mark.parametrize("loop", ["while True", "if True"])
def test_input_is_refused_even_under_a_bare_except(loop):
    body = f"{loop}:\n        try:\n            input()\n        except:\n            pass"
    assert "on_key" in in_draw(body).headline


@pytest.mark.parametrize(
    ("test", "spelled"),
    [
        ('key == "Left"', "left"),
        ('key in ("ArrowUp", "w")', "up"),
        ('key == " "', "space"),
        ('key == "Q"', "q"),
        ("key in WAYS", "down"),
        ("helper(key)", "enter"),
        ('key in ("a", "A")', None),
        ('key.upper() == "A" or " ".join(["Up"])', None),
    ],
)
def test_a_key_that_is_spelled_wrong_is_pointed_out(capsys, test, spelled):
    above = 'WAYS = {"Down": 1, "Up": -1}\ndef helper(key): return key == "Return"'
    source.run(f"{SETUP}{above}\n@game.on_key\ndef press(world, key):\n    return {test}", {})
    said = capsys.readouterr().out
    assert f'It is spelled "{spelled}"' in said if spelled else not said


def test_the_world_being_made_is_the_games_world():
    game = Game(3, 3)
    game.on_start(lambda world: setattr(game.world, "is_same", game.world is world))
    assert game.world.is_same


@pytest.mark.skipif(sys.platform == "win32", reason="only an alarm reaches into one operation")
def test_one_huge_sum_is_stopped():
    nine = 9
    with pytest.raises(TimeoutError):
        guard.guarded(lambda: nine**nine**nine, 0.1)
