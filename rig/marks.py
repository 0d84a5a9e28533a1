"""Which cases of a browser test CI has time for."""

import pytest


def slow_but(quick, cases):
    """All the cases, of which only the `quick` ones run without --hosts."""
    assert set(quick) <= set(cases)
    return [pytest.param(case, marks=() if case in quick else pytest.mark.slow) for case in cases]
