"""Closes and reopens a widget with its layout and style, which ipywidgets never frees itself."""

from typing import Any


def _parts(widget: Any) -> list[Any]:
    return [part for name in ("layout", "style") if (part := getattr(widget, name, None))]


def close(widget: Any) -> None:
    for part in (widget, *_parts(widget)):
        part.close()


def reopen(widget: Any) -> None:
    for part in (*_parts(widget), widget):
        if part.comm is None:
            part.open()
