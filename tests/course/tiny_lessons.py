"""Lessons of one step, for trying the coach on faults of every kind."""

from gridkit.coach import Case, Plan, Step, make_world, source
from gridkit.coach.diagnosis import general_advice
from gridkit.coach.judge import judge


def lesson(head, answer, *cases, given="", **more):
    def verdict(body):
        step = Step(
            "f", "F", answer=f"{head}\n {answer}", cases=[Case("", *c) for c in cases],
            hints=["x"], **more,
        )  # fmt: skip
        plan, namespace = Plan("F", [step], given=given), {}
        assert judge(plan, step, plan.namespace(step)).result == "passed"
        source.run(given, namespace)
        source.run(f"{head}\n {body}", namespace)
        found = judge(plan, step, namespace)
        assert found.result == "not_right"
        if found.mistake and found.mistake not in [mistake.name for mistake in step.mistakes]:
            assert general_advice(found.mistake, step)
        return found

    return verdict


def worlds(*values):
    return [[make_world(**one)] for one in values]
