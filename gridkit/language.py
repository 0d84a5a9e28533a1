"""Puts the kit's sentences into the learner's language.

Give `tr` a whole English sentence, with a named gap for each part that varies:

    tr("There is no step {name}.", name=name)

A sentence that has no translation stays in English. CONTRIBUTING.md says how translations are made.
"""

import contextlib
import gettext
import os
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

ENGLISH = "en"
SETTING = "GRIDKIT_LANGUAGE"  # the environment variable for code that is in no lesson's notebook
FOLDER = Path(__file__).parent / "locale"
GAP = re.compile(r"\{(\w+)\}")
_chosen: str | None = None


def available() -> list[str]:
    """Return the code of each language that the kit speaks, with English first."""
    return [ENGLISH, *sorted(path.parent.name for path in FOLDER.glob("*/kit.mo"))]


def current() -> str:
    return _known(_chosen or os.environ.get(SETTING, ENGLISH))


def use(code: str | None) -> None:
    """Speak this language from now on. With None, go by the environment."""
    global _chosen
    _chosen = code


@contextlib.contextmanager
def speaking(code: str) -> Iterator[None]:
    """Speak this language inside a `with` block."""
    before = _chosen
    use(code)
    try:
        yield
    finally:
        use(before)


class Later(str):
    """An English sentence that remembers its gaps, so that `tr` can still translate it."""

    message: str
    gaps: dict[str, object]


def tr_later(message: str, /, **gaps: object) -> str:
    """Mark a sentence that is made at import. Give the result to `tr` when it is shown."""
    later = Later(_filled(message, gaps))
    later.message, later.gaps = message, gaps
    return later


def tr(message: str, /, **gaps: object) -> str:
    """Return a sentence in the learner's language, with its gaps filled."""
    if isinstance(message, Later):
        gaps, message = message.gaps | gaps, message.message
    return _filled(message and _catalog(current()).gettext(message), _translated(gaps))


def tr_count(one: str, many: str, count: int, /, **gaps: object) -> str:
    """Return the form of a sentence that suits a number, which fills the gap {count}."""
    form = _catalog(current()).ngettext(one, many, count)
    return _filled(form, _translated({"count": count} | gaps))


def tr_in(context: str, message: str, /, **gaps: object) -> str:
    """Do as `tr` does, for words that mean something else in another context."""
    return _filled(_catalog(current()).pgettext(context, message), _translated(gaps))


def all_of(items: Iterable[str]) -> str:
    """Return a list such as "a, b and c"."""
    *rest, last = list(items) or [""]
    return tr("{items} and {last}", items=", ".join(rest), last=last) if rest else last


def one_of(items: Iterable[str]) -> str:
    """Return a list such as "a, b or c"."""
    *rest, last = list(items) or [""]
    return tr("{items} or {last}", items=", ".join(rest), last=last) if rest else last


def forget() -> None:
    """Read the catalogs afresh, after they have been compiled."""
    _known.cache_clear()
    _catalog.cache_clear()


def _translated(gaps: dict[str, object]) -> dict[str, object]:
    return {name: tr(one) if isinstance(one, Later) else one for name, one in gaps.items()}


def _filled(sentence: str, gaps: dict[str, object]) -> str:
    """Fill the named gaps. Other curly brackets, such as those of a code sample, stay."""
    return GAP.sub(lambda gap: str(gaps.get(gap[1], gap[0])), sentence) if gaps else sentence


@cache
def _known(code: str) -> str:
    return code if code == ENGLISH or code in available() else ENGLISH


@cache
def _catalog(code: str) -> gettext.NullTranslations:
    catalog = gettext.NullTranslations()
    for path in FOLDER.glob(f"{code}/*.mo"):  # a shared page has the kit's, and not the course's
        with path.open("rb") as file:
            catalog.add_fallback(gettext.GNUTranslations(file))
    return catalog
