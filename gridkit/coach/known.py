"""Which of a lesson's known mistakes a learner has made."""

import ast
import io
import itertools
import tokenize
from collections import Counter
from typing import Any

from gridkit.coach.attempt import Attempt
from gridkit.coach.key import Key
from gridkit.coach.plan import Mistake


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
            code = ast.unparse(ast.parse(mistake.code(key.step.answer)).body[-1])
            wrong = _phrases(code)
            if mine == wrong:
                return mistake, 1
            has_right, has_wrong = (
                _share(right - wrong, mine - wrong),
                _share(wrong - right, mine - right),
            )
            if not (has_right > max(has_wrong, 0.45)) and has_wrong > best[1]:
                best = mistake, min(has_wrong, 0.99) if has_wrong < 1 or has_right else 1
    return best


def _share(wanted: Counter[Any], had: Counter[Any]) -> float:
    return (wanted & had).total() / (wanted.total() or 1)


def _phrases(code: str) -> Counter[tuple[str, ...]]:
    tokens = tokenize.generate_tokens(io.StringIO(code + "\n").readline)
    words = [token.string.strip() or tokenize.tok_name[token.type] for token in tokens]
    return Counter(itertools.pairwise(words))
