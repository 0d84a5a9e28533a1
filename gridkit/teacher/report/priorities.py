"""Works out who needs help first, what to say to them, and what the class gets wrong."""

import statistics
from collections import Counter, defaultdict
from typing import NamedTuple

from gridkit.coach.diagnosis.words import in_general
from gridkit.coach.plan import Step
from gridkit.teacher.report.lessons import KnownLesson
from gridkit.teacher.report.marks import Mark
from gridkit.teacher.report.roster import Learner
from gridkit.teacher.report.work import Work

_TOP = 10
_BEHIND = 3  # steps fewer than the middle of the class


class NextStep(NamedTuple):
    """What one learner should do now. The words are for them."""

    learner: Learner
    work: Work
    step: Step | None = None
    kind: str = "done"  # or "stuck", "borrowed" or "next"
    words: str = ""
    behind: int = 0  # steps
    urgency: int = 0  # 0 needs no visit


class Finding(NamedTuple):
    steps: list[tuple[KnownLesson, Step]]
    learners: list[Learner]
    advice: str = ""


def advice(step: Step, mark: Mark) -> str:
    """The lesson's words for the mistake, or else those that were on the learner's card."""
    if mark.result != "not_right":
        return ""
    known = {known.name: known.message for known in step.mistakes}
    return known.get(mark.mistake or "") or mark.said or in_general(mark.mistake or "", step)


def next_steps(learners: list[Learner], lessons: list[KnownLesson]) -> list[NextStep]:
    """Return each learner's next step, in the lesson that they worked in last."""
    works = [[one.works[x] for x in lessons if x in one.works] for one in learners]
    begun = Counter(work.lesson for own in works for work in own if not work.is_blank)
    done = defaultdict(list)
    for work in (work for own in works for work in own if not work.is_blank):
        done[work.lesson].append(work.count("passed", "borrowed"))
    found = []
    for one, own in zip(learners, works):
        if own:
            work = max(own, key=lambda w: (w.is_begun, w.latest, begun[w.lesson]))
            found.append(_next(one, work, statistics.median_low(done[work.lesson] or [0])))
    return found


def _next(one: Learner, work: Work, middle: int) -> NextStep:
    lesson, marks = work.lesson, work.marks
    done = work.count("passed", "borrowed")
    behind = middle - done if middle - done >= _BEHIND or not work.is_begun else 0
    begun = [step for step in lesson.plan.steps if marks[step.name].is_begun]
    # An optional step counts only while it is the furthest that they have got.
    steps = [s for s in lesson.plan.steps if s in lesson.required or [s] == begun[-1:]]
    wrong = [step for step in steps if _is_stuck(marks[step.name])]
    lent = [step for step in lesson.required if marks[step.name].result == "borrowed"]
    if wrong:
        step, mark = wrong[0], marks[wrong[0].name]
        effort = min(mark.tries, 10) + mark.hints + 2 * mark.jumbled + 3 * mark.saw_answer
        urgency = 3 + effort + 2 * len(wrong[1:]) + len(lent) + behind
        words = advice(step, mark) or _hint(step, mark)
        return NextStep(
            one, work, step, "stuck", words, behind, 1 if step not in lesson.required else urgency
        )
    if lent and not behind:
        words = (
            f"Read the borrowed `{lent[0].function_name}`, and say what each line does. "
            "Then write your own."
        )
        return NextStep(one, work, lent[0], "borrowed", words, 0, 2 * len(lent))
    if ahead := next((step for step in lesson.required if not marks[step.name].is_done), None):
        words = _hint(ahead, marks[ahead.name]) if behind else ""
        return NextStep(one, work, ahead, "next", words, behind, behind + 2 * len(lent))
    return NextStep(one, work)


def _is_stuck(mark: Mark) -> bool:
    """Return whether a step is wrong, or is still not done after much help."""
    has_asked = mark.hints > 1 or mark.jumbled or mark.saw_answer
    return mark.result == "not_right" or (has_asked and not mark.is_done)


def _hint(step: Step, mark: Mark) -> str:
    if mark.hints < len(step.hints):
        return step.hints[mark.hints]
    return f"Say in your own words what `{step.function_name}` must do. Which line does each part?"


def stuck(learners: list[Learner], lessons: list[KnownLesson]) -> list[Finding]:
    found = []
    for lesson in lessons:
        for step in lesson.required:
            marks = {x: x.works[lesson].marks[step.name] for x in learners if lesson in x.works}
            if who := [
                x for x, mark in marks.items() if _is_stuck(mark) or mark.result == "borrowed"
            ]:
                found.append(Finding([(lesson, step)], who))
    return _commonest(found)


def mistakes(learners: list[Learner], lessons: list[KnownLesson]) -> list[Finding]:
    """Return the commonest mistakes: a lesson's own by step, and general ones across steps."""
    found: dict[tuple[str, Step | None], Finding] = {}
    for lesson in lessons:
        for step in lesson.plan.steps:
            known = {known.name: known.message for known in step.mistakes}
            for one in (one for one in learners if lesson in one.works):
                mark = one.works[lesson].marks[step.name]
                name = (mark.result == "not_right" and mark.mistake) or ""
                if words := known.get(name) or in_general(name, step):
                    key = name, step if name in known else None
                    finding = found.setdefault(key, Finding([], [], words))
                    if (lesson, step) not in finding.steps:
                        finding.steps.append((lesson, step))
                    if one not in finding.learners:
                        finding.learners.append(one)
    return _commonest([_for_any_step(one) for one in found.values()])


def _for_any_step(finding: Finding) -> Finding:
    if len(finding.steps) == 1:
        return finding
    step = finding.steps[0][1]
    words = finding.advice.replace(f" It must be `{step.def_line}`", "")
    words = words.replace(f"`{step.function_name}`", "the function")
    return finding._replace(advice=words[0].upper() + words[1:])


def _commonest(found: list[Finding]) -> list[Finding]:
    return sorted(found, key=lambda finding: -len(finding.learners))[:_TOP]
