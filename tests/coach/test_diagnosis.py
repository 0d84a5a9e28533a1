"""A line is blamed only with proof, and whatever else stands in the function."""

import random
import re

import pytest

from gridkit.coach import Case, Mistake, make_world, proof
from gridkit.coach.diagnosis import difference, repair, rules

FAULTS = [
    ("result + item", "item", "forgets_old_value", "result = item"),
    ("result + item", "result - item", "wrong_operator", "result = result - item"),
    ("result = result + item", "result + item", "thrown_away", "result + item"),
    ("result = result +", "result == result +", "compares", "result == result + item"),
    ("result = 0", "result = 1", "wrong_number", "result = 1"),
    ("    return", "        return", "indented_too_far", "return result"),
    ("in items", "in items[1:]", "wrong_number", "for item in items[1:]:"),
    ("return result", "return item", "raised", "return item"),
    ("+ item", "+ itme", "raised", "result = result + itme"),
    ("return result", "print(result)", "prints", ""),
]
HARMLESS = ["pass", "print('here')", "spare = 7", "if items is None: return 0", '"A note."']


@pytest.mark.parametrize(("old", "new", "kind", "line"), FAULTS)
def test_harmless_lines_and_other_names_do_not_move_the_blame(task, old, new, kind, line):
    check, chance = task(), random.Random(new)
    wrong = task.total.replace(old, new)
    assert (check(wrong).mistake, check(wrong).code) == (kind, line)
    for _ in range(4):
        lines = wrong.splitlines()
        for extra in chance.sample(HARMLESS, 3):
            at = chance.randrange(1, len(lines))
            lines.insert(at, re.match(" *", lines[at])[0] + extra)
        lines += chance.choice([[], ["    pass"], ["    return None"]])
        names = dict(zip(["items", "result", "item"], chance.sample(["a", "so_far", "n", "zz"], 3)))
        code, wanted = (
            re.sub(r"\w+", lambda word, names=names: names.get(word[0], word[0]), one)
            for one in ("\n".join(lines), line)
        )
        assert check(code).code == wanted, code


def test_a_fault_in_a_helper_is_blamed_there(task):
    code = "def add(a, b):\n    return a - b\n" + task.total.replace(
        "result + item", "add(result, item)"
    )
    assert task()(code).code == "return a - b"


def test_a_change_that_passes_only_the_cases_is_no_proof(task, monkeypatch):
    check = task("def big(n):\n    return n > 5", [[1], [5], [9], [4]])
    code = "def big(n):\n    return len(str(n + 1)) > 2"  # with 1 for 2, it passes the four cases
    lucky = "wrong_number", "wrong_bound"
    assert check(code).mistake not in lucky
    monkeypatch.setattr(repair, "_fresh", lambda _: ())
    assert check(code).mistake in lucky


def test_a_function_past_repair_gets_only_what_is_certain(task):
    verdict = task()("def total(items):\n    return len(str(items)) % 7 * 13")
    assert (verdict.line, verdict.message) == (None, "Yours is `26`, and it should be `0`.")


def test_two_faults_are_found_one_at_a_time(task):
    verdict = task()(
        task.total.replace("in items", "in len(items)").replace("+ item", "- items[item]")
    )
    assert verdict.code == "for item in len(items):" and "not the only fault" in verdict.message


def test_an_error_has_the_values_on_its_line(task):
    verdict = task()("def total(items):\n    return items[0] + sum(items[1:])")
    assert verdict.line == 2 and "`items` is `[]`" in verdict.error.values


def test_an_endless_loop_is_told_what_stays_the_same(task):
    verdict = task()("def total(items):\n    n = 0\n    while n < len(items):\n        pass")
    assert verdict.line == 3 and "`n = 0`" in verdict.message and verdict.ran_away


def test_a_trials_own_line_is_never_shown(task):
    check = task(trial=lambda function, items: function(items) + 0)
    assert check("def total(items):\n    return str(items)").error.places == ()


def test_a_known_mistake_is_not_told_to_code_that_has_what_it_lacks(task):
    check = task(mistakes=[Mistake("idle", ("result = result + item", "pass"), "Add each item.")])
    assert check(task.total.replace("result = result + item", "pass")).message == "Add each item."
    assert check(task.total.replace("return result", "return 0")).code == "return 0"
    assert "Add each" not in check(task.total.replace("return result", "return 0")).message


def test_a_value_of_the_world_that_is_only_a_variable(task):
    answer = "def score(world):\n    world.points = world.points + 1"
    check = task(answer, [[make_world(points=n)] for n in (0, 5)], watch=["points"])
    assert check(answer.replace("    world.points =", "    points =")).mistake == "missing_world"


def test_a_rule_that_raises_costs_only_its_own_finding(task, monkeypatch):
    check = task()
    monkeypatch.setattr(rules, "RULES", [lambda _: 1 / 0, *rules.RULES])
    assert check(task.total.replace("= 0", "= 1")).line == 2


def test_the_search_is_bounded_by_a_count(task, monkeypatch):
    check, runs = task(), []
    real = repair.Search._attempt
    monkeypatch.setattr(repair.Search, "_attempt", lambda *args: runs.append(1) or real(*args))
    lines = "".join(f"    v{n} = len(items) * {n} + v{n - 1}\n" for n in range(1, 60))
    assert check(f"def total(items):\n    v0 = 3\n{lines}    return v59").result == "not_right"
    assert 100 < len(runs) < repair._WORK / repair._A_TRY


def test_faults_that_the_cases_let_through_are_listed(task):
    check = task("def f(n):\n    return n >= 3", [Case("", 9), Case("", 0)])
    assert "line 2: return n > 3" in proof.survivors(check.plan, check.step)


@pytest.mark.parametrize(
    ("got", "expected", "words"),
    [
        ([(2, 1), (4, 3)], [(1, 2), (3, 4)], "x and y swapped"),
        ([3, 2, 1], [1, 2, 3], "reverse order"),
        ([1, 3], [1, 2, 3], "missing `2`"),
        ([1, 5, 3], [1, 2, 3], "counting from 0, yours has `5`"),
        ({"a": 1, "b": "2"}, {"a": 1, "b": 2}, "in “b”. Yours is text"),
    ],
)
def test_a_difference_is_put_in_words(got, expected, words):
    assert words in difference.describe(got, expected)
