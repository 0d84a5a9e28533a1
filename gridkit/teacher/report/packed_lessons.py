"""What the report needs of each lesson, as JSON, so that a browser need not load the checks."""

import json
from collections.abc import Iterable

from gridkit.coach.plan import Mistake, Plan, Step
from gridkit.teacher.report.lessons import KnownLesson, LessonFinder


def dumps(lessons: Iterable[KnownLesson]) -> str:
    return json.dumps(
        {
            one.name: [one.plan.title, one.text, [_step(step) for step in one.plan.steps]]
            for one in lessons
        }
    )


def _step(step: Step) -> dict[str, object]:
    kept = {key: getattr(step, key) for key in ("name", "title", "answer", "starter", "kind")}
    mistakes = [[one.name, one.wrong, one.message] for one in step.mistakes]
    return kept | {"hints": list(step.hints), "mistakes": mistakes}


class PackedLessons(LessonFinder):
    """Finds only the lessons in a text from `dumps`. Their steps have no cases."""

    how_to_add = "Use the report on a site that has that lesson."

    def __init__(self, text: str) -> None:
        super().__init__([])
        self._packed = json.loads(text)

    def refresh(self) -> bool:
        return False

    def _load_all(self, name: str) -> list[KnownLesson]:
        if name not in self._packed:
            return []
        title, text, steps = self._packed[name]
        made = [
            Step(**one | {"cases": [], "mistakes": [Mistake(*m) for m in one["mistakes"]]})
            for one in steps
        ]
        return [KnownLesson(name, name, Plan(title, made), text)]
