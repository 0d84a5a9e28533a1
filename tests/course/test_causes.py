"""Faults that no one piece of the answer mends, and advice that must not point the wrong way."""

import pytest

from gridkit import Grid
from gridkit.coach import Mistake, difference, repair, source, syntax
from gridkit.core.errors import explain
from tests.course.tiny_lessons import lesson, worlds


@pytest.fixture(autouse=True)
def time_for_every_repair(monkeypatch):
    monkeypatch.setattr(repair, "_SECONDS", 30)


ODD = lesson(
    "def f(ns):",
    "o = []\n for n in ns:\n  if n % 2:\n   o.append(n)\n return o",
    [[1, 2, 3]], [[4, 5, 5, 7]], [[]],
)  # fmt: skip
NEAR = lesson(
    "def f(a, b):",
    "return abs(a[0] - b[0]) < 2 and abs(a[1] - b[1]) < 2",
    *([(5, 5), (x, y)] for x in (2, 4, 5, 7) for y in (2, 4, 6, 7)),
)
RANK = lesson(
    "def f(n):",
    "return [0.5, 0.4, 0.3, 0.2][min(n // 10, 3)]",
    *([n] for n in (0, 9, 10, 15, 20, 25, 30, 99)),
)
TAKE = lesson(
    "def f(world):",
    "x, y = world.moves.pop()\n world.total = world.total + x * y",
    *worlds(
        {"moves": [(1, 2), (3, 4)], "total": 5, "lives": 3},
        {"moves": [(2, 2), (7, 1), (0, 4)], "total": 1, "lives": 2},
    ),
    watch=["moves", "total", "lives"],
)
STEP = lesson(
    "def f(p, d):", "return (p[0] + d[0], p[1] + d[1])", [(1, 2), (0, 1)], [(3, 3), (1, 0)]
)
JOIN = lesson(
    "def f(queue, n):", "queue.append(n)", [[1], 2], [[], 3],
    trial=lambda function, queue, n: (function(queue, n), queue)[1],
)  # fmt: skip
HUNT = lesson(
    "def f(n):", "a = [1, 5, 2][n]\n return a * a", [0], [1], [2],
    kind="bug hunt", starter="def f(n):\n a = n * n * 4 + 1\n b = a * a\n return b",
)  # fmt: skip


@pytest.mark.parametrize(
    ("step", "body", "kind", "line"),
    [
        (ODD, "o = []\n for n in ns:\n  if n % 2:\n   o.append(n)\n   return o",
            "indented_too_far", 6),
        (ODD, "o = []\n for n in ns:\n  if n % 2 and n not in o:\n   o.append(n)\n return o",
            "extra_part", 4),
        (ODD, "o = []\n for n in ns:\n  n % 2 != 0\n  o.append(n)\n return o", "lone_test", 4),
        (ODD, "for n in ns:\n  ns.append(n)\n  1 / (9 - len(ns))\n return ns",
            "grows_while_looping", 2),
        (ODD, "o = []\n for i in range(3):\n  o += ns[i : i + 1] * (ns[i] % 2)\n return o[:]",
            "fixed_range", 3),
        (ODD, "o = []\n for i in range(len(ns), 0):\n  o += ns[i : i * i]\n return o[:]",
            "no_turn", 3),
        (ODD, "o = []\n for i in range(len(ns)):\n  o += [i * i]\n return o", "stray_item", 4),
        (ODD, "o = []\n on = False\n for m in ns[:]:\n  if m < 4 or on:\n   on = True\n"
            "   o += [m * m]\n return o", "never_reset", 6),
        (ODD, "o = []\n for n in ns:\n  if n % 2:\n   o = [n]\n  else:\n   o = []\n return o",
            "last_turn_only", 4),
        (NEAR, "p, q = a\n r, s = b\n return p - r < 2 and q - s < 2", "needs_abs", 4),
        (NEAR, "return abs(a[0] - b[0] < 2) and abs(a[1] - b[1]) < 2", "test_in_brackets", 2),
        (NEAR, "u = abs(a[0] - b[0])\n v = abs(a[1] - b[1])\n return u + v < 2", "wrong_line", 4),
        (NEAR, "u = a[0] * b[0]\n v = u - a[1]\n if v < 9:\n  return True\n return False",
            "kept_out", 4),
        (NEAR, "if a or b not in [a]:\n  return a[0] * b[0] > 20\n return 7", "always_true", 2),
        (RANK, "if n > 30:\n  return 0.2\n if n > 20:\n  return 0.3\n if n > 10:\n  return 0.4\n"
            " return 0.5", "wrong_bound", 2),
        (RANK, "if n > 29:\n  return 0,2\n return [0.5, 0.4, 0.3][n // 10]", "decimal_comma", 3),
        (RANK, "return round([0.5, 0.4, 0.3, 0.2][min(n // 10, 3)])", "extra_step", 2),
        (STEP, "return (p[0] + d[0], (p[1] + d[1]) / 2)", "extra_step", 2),
        (RANK, "if n < 9:\n  return 0.5\n else:\n  return 0.4\n return n", "never_reached", 6),
        (TAKE, "x = world.moves.pop()[0]\n y = world.moves.pop()[1]\n world.total += x * y",
            "asks_twice", 3),
        (TAKE, "x, y = world.moves.pop()\n world.totl = world.total + x * y",
            "misspelled_store", 3),
        (TAKE, "x, y = world.moves.pop()\n world.total = world.total", "stores_itself", 3),
        (TAKE, "x, y = world.moves.pop()\n world.total = 'world.total'", "quoted_name", 3),
        (TAKE, "x, y = world.moves.pop()\n world.total += x * y\n world.lives *= x * x\n"
            " world.lives -= 9", "should_stay", 4),
        (STEP, "new = p + d\n return new[:2] + new[:1]", "joins_pairs", 2),
        (JOIN, "queue = queue + [n]", "new_list", 2),
        (HUNT, "a = n * n * 4 + 1\n b = a * a * 7 + 3\n return b", "new_bug", 3),
        (HUNT, "a = 1 + n * n * 4\n b = a * a\n return b", "same_bug", None),
    ],
)  # fmt: skip
def test_the_cause_is_named_with_its_line(step, body, kind, line, monkeypatch):
    if step is HUNT or kind in ("stray_item", "kept_out", "never_reset", "no_turn", "fixed_range"):
        monkeypatch.setattr(repair, "find", lambda *_: None)  # as when no change mends it
    found = step(body)
    assert (found.mistake, found.line) == (kind, line)


def test_another_right_answer_lends_its_pieces():
    count = "t = 0\n for n in ns:\n  t += {}\n return t"
    cases = [[1, 2, 3]], [[4, 6]]
    with_other = lesson(
        "def f(ns):", "return sum(n % 2 for n in ns)", *cases,
        others=["def f(ns):\n " + count.format("n % 2")],
    )  # fmt: skip
    assert with_other(count.format("len(str(n))")).line == 4


def test_a_result_that_is_stored_and_not_returned_is_pointed_at():
    step = lesson("def f(world):", "return world.n * 2", *worlds({"n": 2}))
    assert "`world.twice`" in step("world.twice = world.n * 2 + 1").message


def test_an_error_is_not_told_of_an_omission_that_has_nothing_to_do_with_it():
    assert TAKE("world.moves.pop(1, 2)").mistake is None


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return abs(a[0] - b[0] < 2) and abs(a[1] - b[1] < 2)", "brackets of `abs`"),
        ("return a[0] - b[0] < 2 and a[1] - b[1] < 2", "Use abs."),
    ],
)
def test_a_lessons_words_give_way_to_a_slip_that_they_are_not_about(body, words):
    no_abs = Mistake("no_abs", ("abs", ""), "Use abs.")
    step = lesson(
        "def f(a, b):", "return abs(a[0] - b[0]) < 2 and abs(a[1] - b[1]) < 2",
        [(5, 5), (5, 5)], [(5, 5), (9, 5)], [(5, 5), (1, 5)], mistakes=[no_abs],
    )  # fmt: skip
    assert words in step(body).message


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("key == up", 'in quotes: "up"'),
        ("len(free)", "that it has here are: `key`, `rows`, `own`"),
        ("world.x", "not given `world`"),
        ("list(grid)", "No line of this function"),
        ("UNMARKED", "Nothing has given UNMARKED"),
        ("max(ax, 1)", "given `ax` a value"),
        ("won", "Did you mean own?"),
        ("rows[O]", "digit zero"),
        ("raise Valueerror(1)", "Did you mean ValueError?"),
        ("rows,append(1)", "meant to be a dot"),
        ("other(1, 2)", "`other(grid)`"),
        ("rows.other()", "function of its own"),
        ("rows.apend(1)", "Did you mean append?"),
        ("rows[len]", "whole number"),
        ("rows[own + 2]", "go from 0 to 2, and this line asks for place 3"),
        ("{'a': 1}[key]", "Test first"),
        ("{'a': 1}['key']", "in quotes by mistake"),
        ("x, y = rows", "has 2 names"),
        ("40(own)", "To multiply"),
        ("rgb(1, 2, 3)", "A color is text"),
        ("abs(1, 2)", "takes one value"),
    ],
)
@pytest.mark.filterwarnings("ignore::SyntaxWarning")
def test_an_error_is_explained_by_how_its_line_uses_the_name(line, words):
    namespace = {"Grid": Grid, "MARKED": 2}
    source.run(f"def other(grid):\n free = 1\ndef f(key, rows, own):\n {line}", namespace)
    with pytest.raises(Exception) as caught:
        namespace["f"]("b", [4, 5, 6], 1)
    assert words in explain(caught.value).advice


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ("if x > 1;\n  y", "has a `;`"),
        ("if x:\n  y\nelse x < 1:\n  z", "takes no test"),
        ("if x =! 1:\n  y", "comes second"),
        ("y = [n for n in x if n = 0]", "write `==`"),
        ("x, y += d", "a line each"),
        ("y = 1 \\ x", "To divide"),
        ("y = a x b", "To multiply"),
        ("f(8. 1)", "not a dot"),
        ("continue", "only inside"),
        ("def f(s):\n  def g(s):\n  def g(s, 4):", "To call one"),
        ("f(a[1)", "inside out"),
        ("if d == -x, -y:\n  z", "round brackets"),
    ],
)
def test_a_line_that_python_cannot_read_is_told_why(cell, words):
    with pytest.raises(SyntaxError) as caught:
        compile(cell, "cell", "exec")
    assert words in syntax.explain(caught.value, cell).advice


@pytest.mark.parametrize(
    ("got", "expected", "words"),
    [
        ([1, 2, 1], [1, 2], "holds `1` too often"),
        (1.0, 0.1, "10 times too large"),
        ("12;34", "12:34", "`;` in place of `:`"),
        ({"red": 1}, {"red": 1, "blue": 2}, "lacks `blue`"),
        ([*range(30), 0, 0], [*range(32)], "first in item 30"),
    ],
)
def test_a_difference_that_is_hard_to_see_is_picked_out(got, expected, words):
    assert words in difference.describe(got, expected)
