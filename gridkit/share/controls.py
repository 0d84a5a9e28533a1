"""A game's controls with no ipywidgets: stand-ins for the program, and forms for the page."""

from collections.abc import Callable
from typing import Any

from gridkit.share.refusal import CannotShare

_KINDS = {
    **{kind: kind for kind in ("IntSlider", "FloatSlider", "Checkbox", "Text", "ColorPicker")},
    **dict.fromkeys(
        ("Dropdown", "RadioButtons", "Select", "ToggleButtons", "SelectionSlider"), "Dropdown"
    ),
    "BoundedIntText": "IntSlider",
    "BoundedFloatText": "FloatSlider",
    "ToggleButton": "Checkbox",
}


def describe(widget: Any) -> tuple[str, dict[str, Any]]:
    """The kind of control that a real widget becomes, and what to make it with."""
    names = [base.__name__ for base in type(widget).__mro__]
    kind = next((_KINDS[name] for name in names if name in _KINDS), None)
    if kind is None:
        has = "sliders, dropdowns, checkboxes, lines of text and color pickers"
        raise CannotShare(f"A shared page has no {names[0]}. Its controls can be {has}.")
    options = {"value": widget.value}
    if kind == "Dropdown":
        given = widget.options
        given = list(given.items() if hasattr(given, "items") else given)
        has_labels = all(isinstance(one, list | tuple) and len(one) == 2 for one in given)
        options["options"] = [tuple(one) if has_labels else (str(one), one) for one in given]
    elif kind.endswith("Slider"):
        options |= {name: getattr(widget, name) for name in ("min", "max", "step")}
    return kind, options | {"description": widget.description}


class Control:
    def __init__(self, kind: str, value: Any, **options: Any) -> None:
        self.kind, self.value, self.options = kind, value, options.pop("options", None)
        vars(self).update(options)
        self._shown = options
        self._observers: list[Callable[[Any], None]] = []

    def observe(self, observer: Callable[[Any], None], _name: str) -> None:
        self._observers.append(observer)

    def choose(self, given: Any) -> None:
        """A dropdown's choice comes by its number."""
        convert: Any = {"IntSlider": int, "FloatSlider": float}.get(self.kind, lambda same: same)
        self.value = self.options[int(given)][1] if self.options else convert(given)
        for observer in self._observers:
            observer(None)

    def form(self) -> dict[str, Any]:
        if not self.options:
            return {"kind": self.kind, "value": self.value, **self._shown}
        labels, values = zip(*self.options)
        index = values.index(self.value) if self.value in values else -1
        return {"kind": self.kind, "value": index, "labels": [*map(str, labels)], **self._shown}
