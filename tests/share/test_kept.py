"""What a shared page stores of world.kept comes back the same."""

import math

import numpy as np
import pytest

from gridkit.share import kept


def test_numbers_and_containers_come_back():
    values = {"best": np.int64(3), (1, 2): [np.float32(0.5), -math.inf, np.True_], 3: {"inf"}}
    back = kept.loads(kept.dumps(values | {"none": set(), "odd": np.float64("nan")}))
    assert math.isnan(back.pop("odd"))
    assert back == values | {"none": set()} and type(back["best"]) is int


def test_what_earlier_pages_stored_still_loads():
    stored = "{'a': np.int64(3), 'b': (inf, np.float64(-inf)), 'c': np.False_, 'd': 'np.x(1)'}"
    assert kept.loads(stored) == {"a": 3, "b": (math.inf, -math.inf), "c": False, "d": "np.x(1)"}


@pytest.mark.parametrize("text", ["", "{'a': <Dot>}", "[1]", "{'a': print(1)}", "{[]: 1}"])
def test_damaged_text_is_an_empty_dictionary(text):
    assert kept.loads(text) == {}


def test_what_would_not_come_back_is_refused():
    circle = []
    circle.append(circle)
    for value in [object(), np.zeros(2), circle, [len]]:
        with pytest.raises(ValueError, match=r"world\.kept"):
            kept.dumps({"a": value})
