import pytest

from gridkit.coach import Case, Plan, Step, proof, source
from gridkit.coach.judge import judge

TOTAL = """def total(items):
    result = 0
    for item in items:
        result = result + item
    return result"""


@pytest.fixture
def task(here):
    """task(answer, cases) makes a lesson of one step, and gives a function that judges code."""

    def task(answer=TOTAL, cases=([[]], [[4]], [[1, 2, 3]], [[5, -1]]), **more):
        cases = [one if isinstance(one, Case) else Case("", *one) for one in cases]
        step = Step("task", "Task", answer=answer, cases=cases, hints=["Read it again."], **more)
        plan = Plan("Task", [step])
        assert list(proof.problems(plan, step)) == []

        def check(code, **names):
            check.names = {"__name__": "__main__", **names}
            source.run(source.tidy(code), check.names)
            return judge(plan, step, check.names)

        check.plan, check.step = plan, step
        return check

    task.total = TOTAL
    return task
