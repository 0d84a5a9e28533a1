"""What is said of a faulty line besides its place: its values, its form, and its twins."""

import pytest

from gridkit.coach import Case, Mistake, Plan, Step, Wrong, make_world, repair, source, syntax
from gridkit.coach.judge import judge
from tests.course.tiny_lessons import lesson, worlds


@pytest.fixture(autouse=True)
def time_for_every_repair(monkeypatch):
    monkeypatch.setattr(repair, "_SECONDS", 30)


def pairs_only(function, ns):
    found = function(ns)
    for item in (item for item in found if not isinstance(item, tuple)):
        raise Wrong(f"That is no pair: `{item}`.")
    return found


BACK = lesson(
    "def f(a, b):", "back = (-a, -b)\n return back[0] * 10 + back[1]", [1, 2], [3, 0], [0, 5]
)
OUT = lesson(
    "def f(x, y, w, h):", "return x < 0 or y < 0 or x >= w or y >= h",
    *([x, y, 5, 3] for x, y in [(1, 1), (4, 2), (-1, 1), (1, -1), (5, 1), (1, 3), (0, 0)]),
)  # fmt: skip
ALL = lesson(
    "def f(ns):",
    "for n in ns:\n  if n < 0:\n   return False\n  if n % 2:\n   return False\n return True",
    [[2, 4]], [[2, 3]], [[1, 2]], [[2, -2]], [[0]], [[4, 5]], [[7]], [[6, -4]],
)  # fmt: skip
LAST = lesson("def f(ns):", "return ns[-1]", [[1, 2, 3]], [[5, 4]])
BEST = lesson(
    "def f(ns):",
    "most = 0\n for n in ns:\n  if n % 7 > most:\n   most, best = n % 7, n\n return best",
    [[1, 6, 9]], [[5, 8]],
)  # fmt: skip
PAIRS = lesson("def f(ns):", "return [(n, n) for n in ns]", [[7, 8]], trial=pairs_only)
WAIT = lesson(
    "def f(world):", "world.wait = world.wait + 1", *worlds({"wait": 1}, {"wait": 4}),
    watch=["wait"],
)  # fmt: skip
HALF = lesson(
    "def f(p):", "return first(p) * 2", [(1, 2)], [(4, 3)],
    given="def first(pair):\n x, y = pair\n return x",
)  # fmt: skip


@pytest.mark.parametrize(
    ("step", "body", "line", "words"),
    [
        (BACK, "back = (b, a)\n return back[0] * 10 + back[1]", 2, "`(2, 1)`, where `(-1, -2)`"),
        (OUT, "if x >= h or x < 0:\n  return True\n return y < 0 or y >= w", 2,
            "on line 4 have changed places"),
        (OUT, "if x > w - 1 or y > h - 1 or 0 > x:\n  return True\n return False", 2, "not enough"),
        (ALL, "for n in ns:\n  if n * n == 9:\n   return False\n  if n < 0:\n   return False\n"
            " return True", 3, "When `n` is `1`, that test says `False`"),
        (ALL, "ok = True\n for n in ns:\n  if n >= 0:\n   if n % 2 == 1:\n    ok = False\n"
            " return ok", 4, "When this test is false"),
        (ALL, "for n in ns:\n  if n % 2 == 0:\n   return True\n  else:\n   return False", 4,
            "answers `True` before"),
        (ALL, "for n in ns:\n  if n > 1:\n   if n != 3:\n    return True\n return False", 5,
            "answers `True` before"),
        (ALL, "for n in ns:\n  if n == n - 1:\n   return False\n return True", 3, "the same `n`"),
        (BACK, "a -= a\n return a * 10 - b", 2, "away from itself"),
        (BACK, "c, d = a, b\n c, d = -c, -d\n return a", 3, "nothing uses afterward"),
        (BACK, "if a > 2:\n  c = 7\n if a < 3:\n  c = 8\n  b = c * b\n return a * a + b", 3,
            "line 6, is under another test"),
        (HALF, "x = p[0] * 2\n return first", 3, "not called"),
        (OUT, "if x >= 0 and y >= 0:\n  if x < w and y < h:\n   return False\n"
            " else:\n  return True", 6, "is that `else` needed"),
        (LAST, "return ns[:-1]", 2, "With a `:`"),
        (LAST, "ns = []\n return ns[-1]", 2, "was given is lost"),
        (LAST, "for n in ns:\n  seen = False\n  if not seen:\n   ns[0] += 1\n   seen = True\n"
            " return ns[0]", 3, "starts afresh"),
        (BEST, "top = 0\n for n in ns:\n  if n % 7 > top:\n   pick = n\n return pick", 4,
            "nothing in the loop changes `top`"),
        (BEST, "top = ns[0] % 7\n pick = ns[0]\n for n in ns:\n  if n % 7 > top:\n   pick = n\n"
            " return pick", 5, "nothing in the loop changes `top`"),
        (BEST, "top = max(n % 7 for n in ns)\n for n in ns:\n  if n % 7 >= top:\n"
            "   return str(n) + 'x'", 5, "is text, and should be a number"),
        (PAIRS, "o = []\n for m in ns:\n  o.append(m * 3)\n return o", 4, "puts `21` into `o`"),
        (WAIT, "world.other = world.wait * 9 + 4", None, "never changes `world.wait`"),
        (HALF, "n = p[1] + 4\n return first(n) * 3", 3, "`first` a number as its `pair`"),
    ],
)  # fmt: skip
def test_there_is_something_to_go_on(step, body, line, words):
    found = step(body)
    assert words in found.message
    assert found.line == line


def test_every_line_with_the_same_slip_is_named():
    found = WAIT("world.wait += 1" + "\n setattr(world, 'wait', 0)" * 3)
    assert "Lines 4 and 5 have the same slip." in found.message


def test_a_lesson_does_not_ask_for_what_the_code_has_when_a_line_is_left_over():
    resets = Mistake("resets", ("world.n + 1", "0"), "It stays at 0. Add 1 to `world.n`.")
    step = lesson(
        "def f(world):", "world.n = world.n + 1", *worlds({"n": 1}, {"n": 4}),
        watch=["n"], mistakes=[resets],
    )  # fmt: skip
    found = step("world.n += 1\n world.n = int('0')")
    assert (found.line, "Add 1" in found.message) == (3, False)


@pytest.mark.parametrize("is_allowed", [True, False])
def test_none_passes_for_false_only_where_a_right_answer_of_the_step_gives_it(is_allowed):
    silent = "def f(n):\n if n > 1:\n  return True"
    step = Step(
        "f", "F", answer="def f(n):\n return n > 1", cases=[Case("", 2), Case("", 0)],
        hints=["x"], others=[silent] * is_allowed,
    )  # fmt: skip
    namespace = {}
    source.run(silent, namespace)
    found = judge(Plan("F", [step]), step, namespace)
    assert found.result == ("passed" if is_allowed else "not_right")
    assert "gives `None`" in found.message or "none of your `return` lines" in found.message


def test_a_random_function_that_is_asked_of_the_world_itself_is_found():
    with pytest.raises(AttributeError, match=r"world\.random\.uniform"):
        make_world().uniform(0, 1)


def test_a_cell_that_ends_too_soon_is_traced_to_its_open_bracket():
    cell = "f(1, #00ff00, 2)\n\ng()"
    problem = syntax.explain(SyntaxError("incomplete input", ("cell", 3, 1, "")), cell)
    assert problem.places[0][0] == "Line 1" and "A color needs quotes" in problem.advice
