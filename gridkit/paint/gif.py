"""Saves frames as a looping GIF that plays in real time."""

from collections.abc import Iterator, Sequence
from typing import Any

from gridkit.core.frame import Frame
from gridkit.paint.frame_picture import paint

_SHORTEST, _LONGEST = 2, 1000  # hundredths of a second; browsers slow down a shorter frame


def save(frames: Sequence[tuple[Frame, float]], path: Any) -> int:
    """Save (frame, seconds) pairs as a GIF, and return how many pictures it has."""
    kept, durations = zip(*_in_time(frames))
    first = paint(kept[0], 800)
    rest = (paint(frame, 800).resize(first.size) for frame in kept[1:])
    first.save(path, "GIF", save_all=True, append_images=rest, duration=list(durations), loop=0)
    return len(kept)


def _in_time(frames: Sequence[tuple[Frame, float]]) -> Iterator[tuple[Frame, int]]:
    """Yield frames with their milliseconds. Time too short for a GIF goes to the next frame."""
    owed = 0.0
    for frame, seconds in frames:
        owed += seconds * 100
        if (hundredths := round(owed)) >= _SHORTEST:
            owed -= hundredths
            yield frame, 10 * min(hundredths, _LONGEST)
