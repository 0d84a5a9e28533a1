"""Finds which notebooks are versions of one notebook, saved on different days."""

from collections.abc import Callable, Iterable

from gridkit.teacher.report.work import Work

_MOST_DOWNLOADS = 3  # more copies of one moment are a class's, of what was handed out


def age(work: Work) -> tuple[int, float]:
    return len(work.sittings), work.latest


def latest_copies(works: list[Work], who: Callable[[Work], Iterable[str]]) -> dict[Work, Work]:
    """The latest copy of each of one lesson's notebooks, which may be itself.

    `who` gives signs of the learner, such as a name. Two that differ mean two learners.
    """
    signs = {work: tuple(who(work)) for work in works}
    found = {}
    for work in works:
        line = [other for other in works if other is work or _leads_to(work, other)]
        last = max(line, key=age)
        # What a teacher worked in and handed out leads to many notebooks, which part ways.
        is_one_line = all(other is last or _leads_to(other, last) for other in line)
        is_one_learner = all(len({*some} - {""}) < 2 for some in zip(*(signs[x] for x in line)))
        is_few = sum(age(other) == age(work) for other in line) <= _MOST_DOWNLOADS
        found[work] = last if is_one_line and is_one_learner and is_few else work
    return found


def _leads_to(early: Work, late: Work) -> bool:
    if early.sittings:
        return late.sittings[: len(early.sittings)] == early.sittings
    if early.latest in late.times:
        return True
    # A step that was not right has been checked again since.
    is_named = bool(early.name) and early.name == late.name
    return is_named and early.last_pass in late.times and early.latest < late.last_pass
