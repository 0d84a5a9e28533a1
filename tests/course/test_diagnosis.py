"""A wrong answer is told its line and its idea, at a step that knows no mistakes at all."""

import math

import pytest

from gridkit import Grid
from gridkit.coach import (
    Case,
    Mistake,
    Plan,
    Step,
    cards,
    difference,
    make_world,
    proof,
    repair,
    source,
    syntax,
)
from gridkit.coach.diagnosis import general_advice
from gridkit.coach.judge import judge
from gridkit.coach.jumble import Jumble
from gridkit.coach.live.step_status import StepStatus
from gridkit.core.errors import explain
from gridkit.course import catalog
from gridkit.paint import differences, grid_picture

GIVEN = "TOP = 9\ndef worth(coin):\n    return [0, 1, 4, 9][coin]"
ANSWER = """\
def collect(world, reach):
    kept = []
    count = 0
    for coin in world.coins:
        if coin < reach:
            count += 1
            world.score = world.score + worth(coin) - 1
        else:
            kept.append(coin)
    world.coins = kept
    world.note = f"{count} coins"
    world.is_rich = world.score ** 2 > TOP and count > 0"""
CASES = [
    Case("some coins.", make_world(coins=coins, score=score, note="", is_rich=False), reach)
    for coins, score, reach in [
        ([1, 2, 3], 0, 3),
        ([3, 2, 1, 2], 5, 2),
        ([3], 7, 1),
        ([], 0, 1),
        ([2, 3], 1, 4),
    ]
]
WATCH = ["coins", "score", "note", "is_rich"]


@pytest.fixture(autouse=True)
def time_for_every_repair(monkeypatch):
    """What is found must not depend on how busy the machine is."""
    monkeypatch.setattr(repair, "_SECONDS", 30)


def plan_of(**more):
    step = Step("collect", "Collect", answer=ANSWER, cases=CASES, hints=["x"], watch=WATCH, **more)
    return Plan("Coins", [step], given=GIVEN)


PLAN = plan_of()


def judged(old, new, plan=PLAN):
    assert old in ANSWER
    namespace = {}
    source.run(GIVEN, namespace)
    source.run(ANSWER.replace(old, new), namespace)
    return judge(plan, plan.steps[0], namespace)


@pytest.mark.parametrize(
    ("old", "new", "kind", "line"),
    [
        ("count += 1", "count =+ 1", "equals_plus", 6),
        ("count += 1", "count + 1", "thrown_away", 6),
        ("count += 1", "count = 1", "forgets_old_value", 6),
        ("world.coins = kept", "world.coins == kept", "compares", 10),
        ("world.coins = kept", "coins = kept", "missing_world", 10),
        ("world.coins = kept", "kept = world.coins", "backwards", 10),
        ("world.coins = kept", "retrun(kept)", "misspelled_word", 10),
        ("** 2", "^ 2", "caret", 12),
        ("coin < reach", "coin == 1 or 2", "half_a_test", 5),
        ("coin < reach", "coin <= reach", "wrong_bound", 5),
        ("coin < reach", "reach < coin", "wrong_test", 5),
        ("coin < reach", "coin < 3", "unused", 5),
        ("and count > 0", 'and "True"', "half_a_test", 12),
        ("world.score ** 2 > TOP and count > 0", '"False"', "quoted", 12),
        ("and count", "or count", "and_or", 12),
        ('f"{count}', '"{count}', "missing_f", 11),
        ("kept.append(coin)", "kept = kept.append(coin)", "gives_none", 9),
        ("kept.append(coin)", "kept.append", "not_called", 9),
        ("worth(coin)", "worth", "not_called", 7),
        ("worth(coin) - 1", "worth(coin) + 1", "wrong_sign", 7),
        ("coin < reach", "worth and coin > 9", "not_called", 5),
        ("count += 1", "-count", "thrown_away", 6),
        ("kept.append(coin)", "[coin] + kept", "thrown_away", 9),
        ("count = 0", "count = 1", "off_by_one", 3),
        ("    world.coins = kept", "        return", "first_turn", 10),
        (
            "    world.coins = kept\n    world.n",
            "        world.coins = kept\n        world.n",
            "indented_too_far",
            10,
        ),
    ],
)
def test_a_slip_is_named_with_its_line(old, new, kind, line):
    verdict = judged(old, new)
    assert (verdict.result, verdict.mistake, verdict.line) == ("not_right", kind, line)
    assert general_advice(kind, PLAN.steps[0])  # so the class report can count it


def test_a_missing_line_is_named_by_what_it_concerns():
    verdict = judged("    world.coins = kept\n", "")
    assert verdict.mistake == "missing_line" and "`world.coins`" in verdict.message


def test_a_list_in_place_of_its_length_is_found():
    code = ANSWER.replace("count = 0", "count = []").replace("+= 1", "+= [coin]")
    verdict = judged(ANSWER, code.replace("{count}", "{len(count)}"))
    assert (verdict.mistake, verdict.line) == ("needs_len", 12)


def test_one_slip_in_two_places_is_found_in_both():
    verdict = judged(ANSWER, ANSWER.replace("+= 1", "-= 1").replace("score +", "score -"))
    assert (verdict.mistake, verdict.line) == ("wrong_sign", 6) and "Line 7" in verdict.message


@pytest.mark.parametrize(
    ("body", "kind", "word"),
    [
        ("total = worth(1)\n    world.coins = [reach]", "never_used", "`total`"),
        ("world.coins = [worth(1)] * reach", "never_stores", "`world.is_rich`"),
        (
            "world.coins, world.note, world.is_rich, world.score = [], '', 0, reach",
            "never_calls",
            "`worth`",
        ),
    ],
)
def test_a_function_past_repair_is_told_what_it_leaves_out(body, kind, word):
    head = ANSWER.partition("\n")[0]
    verdict = judged(ANSWER, f"{head}\n    {body}")
    assert verdict.mistake == kind and word in verdict.message


@pytest.mark.parametrize(
    ("body", "kind", "line"),
    [
        ("if n >= 0:\n  return 7\n if n >= 5:\n  return 8\n return 9", "never_runs", 4),
        ("if n < 2:\n  return n * 4 + 1\n n = n * 7\n return n * n", "answers_here", 5),
    ],
)
def test_with_no_repair_the_path_that_python_took_is_shown(body, kind, line):
    answer = "def size(n):\n    sizes = [1, 5, 2, 9]\n    return sizes[n]"
    step = Step("size", "Size", answer=answer, cases=[Case("", n) for n in (1, 2, 3)], hints=["x"])
    namespace = {}
    source.run(f"def size(n):\n {body}", namespace)
    verdict = judge(Plan("Sizes", [step]), step, namespace)
    assert (verdict.mistake, verdict.line) == (kind, line)


def plain_step(answer, wrong, cases, **more):
    step = Step("f", "F", answer=answer, cases=[Case("", *c) for c in cases], hints=["x"], **more)
    namespace = {}
    source.run(f"import math\ndef helper(world):\n    pass\n{wrong}", namespace)
    verdict = judge(Plan("F", [step], given="import math"), step, namespace)
    return verdict, cards.verdict(step, StepStatus(verdict)).text


def test_trying_repairs_stores_nothing_in_a_module():
    before = dict(vars(math))
    wrong = "def f(n):\n    math.floor(n)\n    n = math.pi\n    return n"
    assert plain_step("def f(n):\n    return n * n", wrong, [[2], [3]])[0].result == "not_right"
    assert vars(math) == before


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("    else:\n    ", "", "still run"),
        ("x = -world.x", "x -= world.x", "away from itself"),
        ("max(world.y, 0)", "min(world.y, 0)", "`min` and `max`"),
        ("world.end('Out')", "world.helper()", "helper is a function of its own"),
    ],
)
def test_more_slips_get_their_own_words(old, new, words):
    answer = (
        "def f(world):\n    world.y = max(world.y, 0)\n    if world.x > 5:\n"
        "        world.end('Out')\n    else:\n        world.x = -world.x"
    )
    cases = [[make_world(x=x, y=y)] for x, y in [(2, 1), (9, -4)]]
    assert words in plain_step(answer, answer.replace(old, new), cases, watch=["x", "y"])[1]


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        ("if n == 1:\n  n = 2\n if n == 2:\n  n = 1\n return n", "if_for_elif"),
        ("t = 0\n for n in range(9):\n  t = t * t + n\n t = t * 2\n return t * t", "loop_hides"),
        ("t = [n]\n for m in t:\n  m = 3 - m\n t = t * 2\n return t", "never_read"),
    ],
)
def test_slips_with_tests_and_loops(body, kind):
    answer = "def f(n):\n    other = [0, 2, 1]\n    return other[n]"
    assert plain_step(answer, f"def f(n):\n {body}", [[1], [2]])[0].mistake == kind


BIG = (
    "def f(ns):\n for n in ns:\n  if n < 5:\n   return False\n return True",
    [[6, 7]],
    [[2, 8]],
    [[9, 1]],
)
SUMS = (
    "def f(a, b):\n left = a // 6\n right = b % 6\n return [left, right]",
    [9, 8],
    [13, 20],
    [40, 3],
)
SIDES = (
    "def f(x, y):\n if x < 0 or y < 0 or x > 4 or y > 4:\n  return True\n return False",
    *([x, y] for x in (-1, 0, 4, 5) for y in (-1, 0, 4, 5)),
)
KEYS = 'def f(key):\n if key == "up":\n  return 1\n return 0', ["up"], ["no"]
ENDS = "def f(a, b):\n return (a > 0) + (b > 0)", [1, 0], [0, 1], [1, 1], [0, 0]
ODD = "def f(ns):\n return [n for n in ns if n % 2] or 0", [[1, 2, 3]], [[2]]
PAD = "def f(ns):\n return [ns[0], 0, 0, (1, 2)]", [[1, 2]], [[5, 3]]
SIZE = "def f(n):\n return abs(n)", [3], [-2]
BITES = (
    "def f(ns):\n if ns[0] == 0:\n  return True\n return ns[0] in ns[1:]",
    *([ns] for ns in ([0, 1], [1, 2], [2, 3, 2])),
)
TWO = "def f(n):\n return int(n in [2])", [1], [2], [3]
WALK = "def f(ns):\n i = 0\n while i < 3 and ns[i]:\n  i += 1\n return i", [[1, 0, 1]], [[1, 1, 1]]


@pytest.mark.parametrize(
    ("step", "body", "kind", "line"),
    [
        (BIG, "for n in ns:\n  if n >= 5:\n   return True\n return False", "one_or_all", 4),
        (BIG, "for n in ns:\n  if n < 5:\n   return True\n return False", "truths_swapped", 4),
        (BIG, "for n in ns:\n  ok = n >= 5\n return ok", "last_turn_only", 3),
        (BIG, "if min(ns) < 5:\n  ValueError('small')\n return True", "not_raised", 3),
        (SUMS, "p = a // 7\n q = b % 7\n return [p, q]", "wrong_number", 2),
        (SUMS, "p = a // 6\n q = b % 6\n return [q * 2, p]", "wrong_line", 4),
        (SUMS, "p = a // 6 + b\n q = b % 6\n return [p, q]", "extra_term", 2),
        (SUMS, "left = a // 3\n right = b % 4\n return [left, right]", "two_lines", 2),
        (SUMS, "b = a // 6\n out = [b]\n return out + [b % 6]", "overwrites", 2),
        (SIDES, "if x < 0:\n  return True\n if max(x, y) > 4:\n  return True\n return False",
            "missing_case", None),
        (KEYS, 'if key == "Up":\n  return 1\n return 0', "misspelled_text", 2),
        (KEYS, "if key == (0, -1):\n  return 1\n return 0", "unlike", 2),
        (KEYS, "if key in [1, 2]:\n  return 1\n return 0", "unlike", 2),
        (ENDS, "t = 0\n if a > 0:\n  t += 1\n elif b > 0:\n  t += 1\n return t", "elif_for_if", 5),
        (ODD, "o = [n for n in ns if n % 2]\n if o is None:\n  return 0\n return o",
            "empty_is_not_none", 3),
        (ODD, "o = []\n for n in ns:\n  if n % 2 == 0:\n   break\n  o += [n]\n return o or 0",
            "leaves_early", 5),
        (ODD, "o = []\n for n in ns:\n  ns.count(n * n)\n return o", "never_filled", 2),
        (PAD, "o = ns[:1]\n o.append([0] * 2)\n return o + [(1, 2)]", "needs_extend", 3),
        (PAD, "o = ns[:1] + [0, 0]\n o += (1, 2)\n return o", "needs_append", 3),
        (PAD, "if ((1, 2), (3, 4)) in [(1, 2)]:\n  ns = ns[:1]\n return ns * 2", "unlike", 2),
        (WALK, "k = 0\n while k < 3:\n  k += len(ns) - 2\n return k", "half_the_cases", 3),
        (SIZE, "if n < 0:\n  n = +n\n return n", "plus_sign", 3),
        (ODD, "o = []\n for n in ns:\n  o += [n * n]\n  if n:\n   break\n return o * 2",
            "stops_here", 6),
        (SUMS, "for b in range(a // 6 + 1):\n  left = b\n return [left, b % 6]", "overwrites", 2),
        (BITES, "if not ns[0]:\n  return True\n if ns[0] in ns:\n  return True\n return False",
            "wrong_line", 4),
        (TWO, "if n < 2:\n  return 0\n return 1", "wrong_test", 2),
        (TWO, "if n >= 2:\n  return 1\n return 0", "wrong_test", 2),
    ],
)  # fmt: skip
def test_code_that_is_unlike_the_answer_is_told_its_line_too(step, body, kind, line):
    answer, *cases = step
    verdict, _ = plain_step(answer, f"{answer.splitlines()[0]}\n {body}", cases)
    assert (verdict.mistake, verdict.line and verdict.line - 3) == (kind, line)
    assert general_advice(kind, PLAN.steps[0])


def test_a_helpers_result_that_is_dropped_is_found_where_no_one_change_mends_it():
    code = ANSWER.replace("world.score = world.score + worth(coin) - 1", "worth(coin)")
    verdict = judged(ANSWER, code.replace("** 2", "* 7").replace("count = 0", "count = 9"))
    assert (verdict.mistake, verdict.line) == ("thrown_away", 7)


def test_the_wrong_kind_of_value_is_found_where_it_is_stored():
    answer = "def f(world):\n world.row = [1] * len(world.name)\n world.size = sum(world.row)"
    wrong = "def f(world):\n world.row = world.name\n world.size = 1 + sum(world.row)"
    verdict, text = plain_step(answer, wrong, [[make_world(name="ab")]], watch=["row", "size"])
    assert verdict.mistake == "wrong_kind" and "text in `world.row`" in text


def test_a_line_that_the_answer_has_too_is_not_blamed():
    answer = "def f(ns):\n out = sorted(ns[1:])\n return ns[:1] + out"
    wrong = "def f(ns):\n out = sorted(ns[1:])\n return out[:]"
    assert plain_step(answer, wrong, [[[1, 3, 2]], [[0, 4]]])[0].line == 6


def test_the_cases_that_fail_are_told_from_the_rest():
    given = [{"score": score, "lives": 3} for score in (0, 100, 400, 900)]
    assert "`score` is 400 or more" in difference.failing_when(given, [2, 3])
    assert difference.failing_when(given, [1, 3]) == ""


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ('kept.get("best") = 3', "square brackets"),
        ("def f():\n  def g(x)", "To call"),
        ("if x, y in s:\n  z", "round brackets"),
        ("if x:\n  # no\nelse:\n  y = 1", "A comment"),
    ],
)
def test_pythons_own_guess_at_a_syntax_error_is_not_repeated(cell, words):
    with pytest.raises(SyntaxError) as caught:
        compile(cell, "cell", "exec")
    assert words in syntax.explain(caught.value, cell).advice


def test_trying_repairs_warns_of_nothing(recwarn):
    judged("kept = []", "kept = [(1, 2)(3, 4)]")
    assert [one for one in recwarn if one.filename == "<try>"] == []


def test_a_slip_that_does_no_harm_is_not_mentioned():
    assert judged("count = 0", "count =+ 0\n    count + 1").result == "passed"


def test_a_known_mistake_is_not_told_to_code_that_already_has_what_it_lacks():
    once = Mistake("stops", ("count += 1", "count = 1"), "Use `+=`.")
    plan = plan_of(mistakes=[once])
    assert judged("count += 1", "count = 1", plan).message == "Use `+=`."
    assert judged("count += 1", "count = 0\n            count += 1", plan).mistake == "extra_line"


def test_a_lessons_words_are_not_put_under_a_line_that_mends_the_code_by_luck():
    answer = "def f(a, b):\n n = a * b\n return [a - n, b - n]"
    wrong = "def f(a, b):\n n = a * b\n return [a + n + 0, b + n]"
    adds = Mistake("adds", (" - ", " + "), "Subtract.")
    verdict, _ = plain_step(answer, wrong, [[2, 3], [4, 7]], mistakes=[adds])
    assert verdict.message == "Subtract." and verdict.line in (None, 6)


def test_a_return_is_not_blamed_for_a_value_that_is_never_stored():
    answer = "def f(world):\n world.n = world.n + 1\n return world.n > 2"
    wrong = "def f(world):\n n = world.n + 1\n if n > 2:\n  return True\n return False"

    def thrice(function, world):
        return [bool(function(world)) for _ in range(3)]

    verdict, _ = plain_step(answer, wrong, [[make_world(n=0)]], trial=thrice)
    assert verdict.line == 5 and "is forgotten when the function ends" in verdict.message


def test_a_guard_that_lets_an_endless_loop_begin_is_pointed_at():
    plan = catalog.find("minesweeper")
    step = plan.by_name["scatter"]
    namespace = plan.namespace(step)
    source.run(step.answer.replace("count > world.columns * world.rows", "count > 99"), namespace)
    assert judge(plan, step, namespace).line == 2


def test_a_constant_that_is_never_looked_at_is_named():
    code = ANSWER.replace("** 2 > TOP and count > 0", "% 7").replace("= 0", "= 8")
    verdict = judged(ANSWER, code.replace("< reach", "* reach"))
    assert verdict.mistake == "never_looks" and "`TOP`" in verdict.message


def test_an_error_inside_a_helper_that_works_points_at_the_call():
    verdict = judged("worth(coin)", "worth(coin + len(str(world)))")
    text = cards.verdict(PLAN.steps[0], StepStatus(verdict)).text
    assert "inside `worth`" in text and "Line 7" in text and "[0, 1, 4, 9]" not in text


def test_trying_repairs_leaves_the_learners_tables_alone():
    namespace = {}
    source.run(f"{GIVEN}\nLOG = [1]", namespace)
    wrong = ANSWER.replace("count = 0", "count = 5\n    if reach < 0:\n        LOG.clear()")
    source.run(wrong, namespace)
    assert judge(PLAN, PLAN.steps[0], namespace).result == "not_right"
    assert namespace["LOG"] == [1]


@pytest.mark.parametrize(
    ("got", "expected", "words"),
    [
        ([1, 2, 3, 4], [1, 2, 3], "one too long"),
        ([(2, 1), (4, 3)], [(1, 2), (3, 4)], "x and y swapped"),
        ([3, 2, 1], [1, 2, 3], "reverse order"),
        ([1, 2, 4], [1, 2, 3], "last item, which is one too large"),
        ("3", 3, "is text, and should be a number"),
        ({"score": -2}, {"score": 2}, "`score` has the wrong sign"),
        (Grid.from_text("11\n11\n.."), Grid.from_text("11\n11\n12"), "right but for the last row"),
    ],
)
def test_a_difference_is_put_in_words(got, expected, words):
    assert words in difference.describe(got, expected)


def test_the_cells_that_differ_are_marked():
    mine, right = (grid_picture.of_values(Grid.from_text(t).array) for t in ("1.\n..", "1.\n.2"))
    assert differences.mark(mine, right).tobytes() != mine.tobytes()
    assert (
        differences.mark(mine, right).crop((0, 0, 51, 80)).tobytes()
        == mine.crop((0, 0, 51, 80)).tobytes()
    )


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("def f(world):\n    score += 1", "Did you mean world.score?"),
        ("def f(world):\n    for n in []:\n        total = n\n    return total", "in every case"),
        ("def f(world):\n    a = [].append(1)\n    a[0]", "Look at line 2. `append` changes"),
        ("def f(world):\n    [1] - [2]", "does not work on two such values"),
        ("def f(world):\n    {1: 2}[0, 1]", "The key here is a pair"),
        ("def f(world):\n    retrun(1)", "Did you mean `return`?"),
        ("def f(world):\n    Grid(5)", "Call it like this: Grid(columns, rows, fill)"),
    ],
)
def test_an_error_in_a_hook_gets_true_advice(code, words):
    namespace = {"Grid": Grid}
    source.run(code, namespace)
    with pytest.raises(Exception) as caught:
        namespace["f"](make_world(score=0))
    told = str(explain(caught.value))
    assert words in told and "init" not in told


def test_faults_that_the_cases_let_through_are_listed():
    step = Step(
        "f",
        "F",
        answer="def f(n):\n    return n >= 3",
        cases=[Case("", 9), Case("", 0)],
        hints=["x"],
    )
    assert "line 2: return n > 3" in proof.survivors(Plan("F", [step]), step)


def placed(puzzle, code):
    rows, free = [], dict(enumerate(puzzle.lines))
    for line in code.splitlines()[1:]:
        number = next(n for n, text in free.items() if text == line.strip())
        del free[number]
        rows.append([number, (len(line) - len(line.lstrip())) // 4])
    return rows


def test_any_order_of_a_jumble_that_works_is_right():
    puzzle = Jumble(PLAN, PLAN.steps[0])
    other = ANSWER.replace("    kept = []\n    count = 0", "    count = 0\n    kept = []")
    assert puzzle.judge(placed(puzzle, other))["code"] == other
    wrong = puzzle.judge(
        placed(
            puzzle,
            ANSWER.replace("    world.note", "        world.note").replace(
                "    world.coins =", "        world.coins ="
            ),
        )
    )
    assert not wrong["right"] and "indented" in wrong["words"]
    assert not puzzle.judge([[n, 1] for n in range(len(puzzle.lines))])["right"]


@pytest.mark.parametrize("lesson", catalog.COURSE)
def test_every_step_has_a_jumble_that_can_be_solved(lesson):
    plan = catalog.find(lesson)
    for step in plan.steps:
        puzzle = Jumble(plan, step)
        assert puzzle.judge(puzzle.solution)["right"], step.name
        assert len({*puzzle.lines}) == 1 or [n for n, _ in puzzle.solution] != sorted(
            n for n, _ in puzzle.solution
        )
