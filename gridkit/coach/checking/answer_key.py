"""What a step's worked answer does in each case, by which any other function is judged."""

import contextlib
import copy
from collections.abc import Iterator
from functools import cache, cached_property

from gridkit.coach import source
from gridkit.coach.checking.attempt import Attempt, comparable
from gridkit.coach.checking.subject import Subject
from gridkit.coach.plan import NOT_GIVEN, Case, Plan, Step
from gridkit.core.world import World
from gridkit.language import current
from gridkit.program.sandbox import random_state, seed_random

_SEEDS = 40  # for a function that uses chance where the answer does not


class AnswerKey:
    def __init__(self, plan: Plan, step: Step) -> None:
        self.step = step
        self.namespace = plan.namespace(step)
        self._plan = plan
        self.cases = list(step.cases() if callable(step.cases) else step.cases)
        self.answer = Subject(step, self.namespace)
        with self.answer.isolated():
            self.expected = {case: self.answer.attempt(case) for case in self.cases}
        for case, expected in self.expected.items():
            if expected.error:
                raise RuntimeError(f'The worked answer fails at "{case.story}"') from expected.error
            if case.expect is not NOT_GIVEN:
                expected.outcome, expected.key = case.expect, comparable(case.expect)
        self.turns = max((one.turns for one in self.expected.values()), default=0)
        # Whether an argument may be changed is a rule of the step, and not of each case.
        self._may_change = {n for c in self.cases for n in self._changed(c, self.expected[c])}

    @cache  # noqa: B019 (a key lasts as long as Python does)
    def with_code(self, code: str) -> Subject:
        """Return a subject that has this code, among the worked answers of the earlier steps."""
        namespace = self._plan.namespace(self.step)
        source.run(source.tidy(code), namespace)
        return Subject(self.step, namespace)

    @cache  # noqa: B019
    def attempt_of(self, other: Subject, case: Case) -> Attempt:
        """Return what one of the lesson's own wrong answers does in a case."""
        with other.isolated():
            return other.attempt(case, 5_000 + 20 * self.turns)

    @cached_property
    def right_answers(self) -> list[Subject]:
        return [self.answer, *map(self.with_code, self.step.others)]

    def is_right(self, case: Case, got: Attempt) -> bool:
        agrees = got.agrees_with(self.expected[case])
        agrees = agrees or (self.is_silent_no(case, got) and self._takes_none)
        return agrees and self.changed_argument(case, got) is None

    def is_silent_no(self, case: Case, got: Attempt) -> bool:
        return got.key is None and not got.error and self.expected[case].key is False

    def changed_argument(self, case: Case, got: Attempt) -> int | None:
        """Return the place of an argument that was changed, though the step does not allow it."""
        rule = self.step.changes_arguments
        allowed = self._may_change if rule is None else ()
        return (
            None if rule else next((n for n in self._changed(case, got) if n not in allowed), None)
        )

    def by_chance(self, subject: Subject) -> Iterator[Case]:
        """Yield each case with other random numbers, if only the subject uses any."""
        for case in self.cases:
            if _uses_chance(subject, case):
                with self.answer.isolated():
                    if _uses_chance(self.answer, case):
                        continue
                for seed in range(1, _SEEDS):
                    other = copy.copy(case)
                    other.seed, self.expected[other] = seed, self.expected[case]
                    yield other

    def _changed(self, case: Case, got: Attempt) -> Iterator[int]:
        # A trial's arguments need not be the function's.
        for place, after in enumerate(() if self.step.trial else got.args_key):
            given = case.args[place]
            before = comparable(given)
            if isinstance(given, World):  # a world may gain values of the learner's own
                after = before if self.step.watch else {name: after.get(name) for name in before}
            if before != after:
                yield place

    @cached_property
    def _takes_none(self) -> bool:
        """None may stand for False only if it does in one of the step's own right answers."""
        with contextlib.ExitStack() as stack:
            others = (stack.enter_context(one.isolated()) for one in self.right_answers[1:])
            return any(self.is_silent_no(c, one.attempt(c)) for one in others for c in self.cases)


def _uses_chance(subject: Subject, case: Case) -> bool:
    seed_random(case.seed)
    before = random_state()
    got = subject.attempt(case)
    pairs = [(a.random, b.random) for a, b in zip(case.args, got.args) if isinstance(a, World)]
    return random_state() != before or any(a.getstate() != b.getstate() for a, b in pairs)


def key_of(plan: Plan, step: Step) -> AnswerKey:
    """Return the step's key. Each language has its own, since a key holds what trials said."""
    return _key(plan, step, current())


@cache
def _key(plan: Plan, step: Step, _language: str) -> AnswerKey:
    return AnswerKey(plan, step)
