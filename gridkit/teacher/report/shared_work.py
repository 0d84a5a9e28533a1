"""Tells a learner's own work from what they were handed, and finds learners who share work.

A notebook lists its sittings, and what each one found. Copies of one file begin with the same
sittings. If a class shares those, they are the hand-out's, and what they left is nobody's.
"""

import zlib
from collections import Counter
from dataclasses import replace
from itertools import takewhile
from typing import Any

from gridkit.notebooks import hand_out, schema
from gridkit.teacher.report.lessons import KnownLesson
from gridkit.teacher.report.marks import Mark
from gridkit.teacher.report.roster import Learner
from gridkit.teacher.report.work import Work

_LARGEST_GROUP = 3  # more learners than this with one sitting were handed it


def separate(learners: list[Learner], lesson: KnownLesson) -> list[str]:
    """Take the hand-out's work out of each learner's, and note partners. Return what to say."""
    works = {one: one.works[lesson] for one in learners if lesson in one.works}
    handed = _handed_out(list(works.values()))
    given = {one: tuple(takewhile(handed.__contains__, w.sittings)) for one, w in works.items()}
    starts = {
        sittings: _start(sittings, [work for one, work in works.items() if given[one] == sittings])
        for sittings in dict.fromkeys(given.values())
        if sittings
    }
    unknown = 0
    for one, work in works.items():
        own = set(work.sittings) - handed
        if partners := [x for x in works if x is not one and own & set(works[x].sittings)]:
            one.partners[lesson] = partners
        if start := starts.get(given[one]):
            one.works[lesson] = _without(work, start)
        elif given[one]:
            unknown += 1
    words = (
        f"{lesson.plan.title}: {unknown} of the notebooks began as one file that had been worked "
        "in. They do not record what it held, so their tries and help may include that work."
    )
    return [words] if unknown else []


def _handed_out(works: list[Work]) -> set[str]:
    """Return the ids of the sittings that came before the file was handed out."""
    counts = Counter(sitting for work in works for sitting in set(work.sittings))
    names = [work.name.casefold() for work in works if work.name]
    # A class may be as small as a group. Then each has gone on alone, and under their own name.
    have_parted = len(set(names)) == len(names) and all(
        work.sittings and counts[work.sittings[-1]] == 1 for work in works
    )
    return {
        sitting
        for sitting, count in counts.items()
        if count > _LARGEST_GROUP
        or (have_parted and count == len(works) > 1)
        or sitting.startswith(hand_out.SITTING)
    }


def _start(given: tuple[str, ...], works: list[Work]) -> dict[str, Any] | None:
    """Return what these notebooks held after the `given` sittings, if that is known."""
    for work in works:
        steps: dict[str, Any] = {}
        for found in work.found:
            steps |= {k: schema.fitting("found-step", one) for k, one in found["steps"].items()}
            if (found["sitting"],) == work.sittings[len(given) : len(given) + 1]:
                return found | {"steps": steps}
    if any(work.sittings != given for work in works):
        return None
    work = works[0]  # nobody has gone on, so it is still the hand-out
    steps = {
        name: {
            "text": _crc(mark.code),
            "tries": mark.tries,
            "hints": mark.hints,
            "jumble": mark.jumbled,
            "answer": mark.saw_answer,
            "borrowed": mark.result == "borrowed",
        }
        for name, mark in work.marks.items()
    }
    return {"at": work.latest, "game": work.game and work.game.at, "steps": steps}


def _without(work: Work, start: dict[str, Any]) -> Work:
    return replace(
        work,
        marks={name: _own(mark, start["steps"].get(name, {})) for name, mark in work.marks.items()},
        times=frozenset(at for at in work.times if at > start["at"]),
        game=None if work.game and work.game.at == start["game"] else work.game,
    )


def _own(mark: Mark, start: dict[str, Any]) -> Mark:
    is_theirs = _crc(mark.code) != start.get("text")
    tries = max(0, mark.tries - start.get("tries", 0))
    effort: dict[str, Any] = {
        # Code that the teacher tried too adds no version, but is a try.
        "tries": max(tries, int(bool(mark.tries and mark.code and is_theirs))),
        "hints": mark.hints if mark.hints > start.get("hints", 0) else 0,
        "jumbled": mark.jumbled and not start.get("jumble"),
        "saw_answer": mark.saw_answer and not start.get("answer"),
    }
    if mark.result == "borrowed":
        return Mark("given", **effort) if start.get("borrowed") else mark._replace(**effort)
    if is_theirs or tries:
        return mark._replace(**effort)
    results = {"passed": "given", "not_right": "not_tried"}
    return Mark(results.get(mark.result, mark.result), **effort)


def _crc(text: str) -> int:
    return zlib.crc32(text.encode("utf-8", "replace"))
