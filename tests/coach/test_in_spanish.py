"""The coach speaks the learner's language. No test here knows a word of the translation."""

import pytest

from gridkit import Lesson, language
from gridkit.coach import Case, Mistake, Plan, Step, Wrong, source
from gridkit.coach.diagnosis.words import WORDS
from gridkit.coach.judge import judge
from gridkit.coach.live import scene
from gridkit.language import tr, tr_later

WRONG = "def next_row(y, key):\n    return y"
LABEL = tr_later("The board now")  # any message that has a translation


def spanish(message, **gaps):
    with language.speaking("es"):
        said = tr(message, **gaps)
    assert said != tr(message, **gaps)
    return said


@pytest.fixture
def run(here, capsys):
    """Run code in one learner's script, in a language, and return what it printed."""
    names = {"__name__": "__main__", "Lesson": Lesson}

    def run(code, speaking="es"):
        with language.speaking(speaking):
            source.run(code, names)
        return capsys.readouterr().out

    run(f"lesson = Lesson('welcome')\n{WRONG}", "en")
    return run


@pytest.mark.parametrize(
    ("call", "messages"),
    [
        ("check('next_row')", ["✗ Not right yet", "Given", "Expected", "Yours"]),
        ("hint('next_row')", ["Run this again for the next hint."]),
        ("watch('next_row')", ["Watch it run: {title}", "Expected: {value}"]),
        ("jumble('next_row')", ["Put these lines in order, and indent them."]),
        ("progress()", ["– Not checked"]),
    ],
)
def test_a_card_comes_in_spanish(run, call, messages):
    text = run(f"lesson.{call}")
    for message in messages:
        assert all(part in text for part in language.GAP.split(spanish(message))[::2])


@pytest.mark.parametrize("call", ["check", "hint", "watch"])
def test_no_line_of_words_is_left_from_the_language_before(run, call):
    english = run("lesson.check('next_row')\nlesson.watch('next_row')", "en")
    lines = run(f"lesson.{call}('next_row')").splitlines()
    shared = [line for line in lines if line in english.splitlines()]
    assert all(" = " in line or " " not in line.strip() for line in shared)


def test_the_diagnosis_comes_in_spanish(task):
    code = task.total.replace("return result", "print(result)")
    with language.speaking("es"):
        verdict = task()(code)
    assert spanish(WORDS[verdict.mistake], function="total") in verdict.message


def test_a_trials_marked_labels_are_compared_in_english_and_shown_in_spanish(task):
    check = task(trial=lambda total, items: {LABEL: [LABEL] * (total(items) + 1)})
    with language.speaking("es"):
        verdict = check("def total(items):\n    return 0")
        _, text = scene.of(check.step, verdict.case, verdict.expected, verdict.got)
    assert verdict.got.outcome == {LABEL: [LABEL]}
    assert f"{spanish(LABEL)} = [{spanish(LABEL)!r}]" in text
    assert spanish(LABEL) in verdict.message and LABEL not in verdict.message + text


def test_a_known_mistake_is_found_in_each_language_in_turn(here):
    def trial(double, n):
        if double(n) < 0:
            raise Wrong(tr(LABEL))
        return double(n)

    answer, mistake = "def double(n):\n    return 2 * n", Mistake("minus", ("2", "-2"), "No.")
    cases = [Case("", 1), Case("", 3)]
    step = Step("d", "D", answer=answer, cases=cases, hints=[], trial=trial, mistakes=[mistake])
    plan, names = Plan("D", [step]), {}
    source.run(mistake.code(answer), names)
    for code in ("en", "es"):
        with language.speaking(code):
            assert judge(plan, step, names).mistake == "minus"


def test_a_starter_with_comments_in_another_language_is_not_a_try(task):
    code = 'def total(items):\n    # Suma.\n    lesson.todo("task")  # Reemplaza esta línea.'
    check = task()
    assert check(code) == check(check.step.starter)
