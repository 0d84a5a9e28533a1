"""Which of a lesson's known mistakes a learner has made."""

import ast
import io
import itertools
import re
import tokenize
from collections import Counter
from typing import Any

from gridkit.coach import edits
from gridkit.coach.attempt import Attempt
from gridkit.coach.edits import lines_of
from gridkit.coach.key import Key
from gridkit.coach.plan import Mistake
from gridkit.core import slips


def known_mistake(
    key: Key, tree: ast.FunctionDef | None, attempts: list[Attempt]
) -> tuple[Mistake | None, float]:
    """A lesson's mistake that behaves the same, and how far the code looks like it, up to 1.

    Another slip can have the same result. So it does not count if the learner's code already has
    what the mistake lacks.
    """
    right, mine = _phrases(ast.unparse(key.tree)), _phrases(ast.unparse(tree) if tree else "")
    best: tuple[Mistake | None, float] = None, -1
    for mistake in key.step.mistakes:
        if key.behaves_like(mistake, attempts):
            wrong = _phrases(ast.unparse(_tree(key, mistake)))
            if mine == wrong:
                return mistake, 1
            has_right, has_wrong = (
                _share(right - wrong, mine - wrong),
                _share(wrong - right, mine - right),
            )
            if not (has_right > max(has_wrong, 0.45)) and has_wrong > best[1]:
                best = mistake, min(has_wrong, 0.99) if has_wrong < 1 or has_right else 1
    return best


def has_too(key: Key, mistake: Mistake, kind: str) -> bool:
    """Whether the lesson's own wrong code has that kind of slip, and so its words are about it."""
    return any(slip.kind == kind for slip in slips.find(_tree(key, mistake), key.namespace))


def is_elsewhere(key: Key, mistake: Mistake, tree: ast.FunctionDef, line: int) -> bool:
    """Whether another of the learner's lines is far more like the mistake's than this one is."""
    wrong = {*lines_of(_tree(key, mistake)).values()} - {*lines_of(key.tree).values()}
    likeness = {
        number: max((edits.likeness(text, one) for one in wrong), default=0)
        for number, text in lines_of(tree).items()
        if text not in lines_of(key.tree).values()
    }
    return max(likeness.values(), default=0) > max(0.7, likeness.get(line, 1) + 0.2)


def is_about_a_number(key: Key, mistake: Mistake, tree: ast.FunctionDef) -> bool:
    """Whether the mistake lies in a number of its own, which the learner's code does not have."""
    wrong, right, mine = (
        {*re.findall(r"\b\d\d+\b", ast.unparse(one))}
        for one in (_tree(key, mistake), key.tree, tree)
    )
    return bool(wrong - right) and not (wrong - right) & mine


def _tree(key: Key, mistake: Mistake) -> Any:
    return ast.parse(mistake.code(key.step.answer)).body[-1]


def _share(wanted: Counter[Any], had: Counter[Any]) -> float:
    return (wanted & had).total() / (wanted.total() or 1)


def _phrases(code: str) -> Counter[tuple[str, ...]]:
    tokens = tokenize.generate_tokens(io.StringIO(code + "\n").readline)
    words = [token.string.strip() or tokenize.tok_name[token.type] for token in tokens]
    return Counter(itertools.pairwise(words))
