"""Replaces ipywidgets on a game's own page: stand-ins for the program, and forms for the page."""

from collections.abc import Callable
from functools import partial
from types import SimpleNamespace
from typing import Any

from gridkit.language import tr

_NUMBER = {"value": 0, "min": 0, "max": 100, "step": 1}
_FRACTION = {"value": 0.0, "min": 0.0, "max": 100.0, "step": 0.1}
_CHOICES = "Dropdown", "RadioButtons", "Select", "ToggleButtons", "SelectionSlider"
# For each widget that a page has: the kind of its form, and its arguments as ipywidgets sets them.
_KINDS: dict[str, tuple[str, dict[str, Any]]] = {
    **dict.fromkeys(("IntSlider", "BoundedIntText"), ("IntSlider", _NUMBER)),
    **dict.fromkeys(("FloatSlider", "BoundedFloatText"), ("FloatSlider", _FRACTION)),
    **dict.fromkeys(("Checkbox", "ToggleButton"), ("Checkbox", {"value": False})),
    **dict.fromkeys(_CHOICES, ("Dropdown", {"value": None})),
    "Text": ("Text", {"value": ""}),
    "ColorPicker": ("ColorPicker", {"value": "black"}),
}


class NoSuchControl(ValueError):
    def __init__(self, kind: str) -> None:
        super().__init__(
            tr(
                "A game's own page has no {kind}. Its controls can be sliders, dropdowns, "
                "checkboxes, lines of text and color pickers.",
                kind=kind,
            )
        )


class Widgets:
    """Stands in for the module ipywidgets."""

    __all__ = (*_KINDS, "widgets")

    def __getattr__(self, kind: str) -> Any:
        return self if kind == "widgets" else partial(Control, kind)


class Control:
    """Stands in for one widget, and takes the same arguments."""

    model_id = None  # as every widget has

    def __init__(self, kind: str, /, *args: Any, **options: Any) -> None:
        usual = _KINDS.get(kind, ("", {"value": None}))[1]
        given = {"description": "", "options": (), **usual, **dict(zip(usual, args)), **options}
        value = given.pop("value")
        vars(self).update(given, kind=kind, layout=SimpleNamespace(), style=SimpleNamespace())
        self._observers: list[Callable[[Any], None]] = []
        if value is None and (choices := _choices(self)):
            value = choices[given.get("index", 0)][1]
        self._value = None
        self.value = value

    @property
    def value(self) -> Any:
        return self._value

    @value.setter
    def value(self, new: Any) -> None:
        kind, usual = _KINDS.get(vars(self)["kind"], ("", {}))
        if kind.endswith("Slider"):
            new = type(usual["value"])(min(max(new, vars(self)["min"]), vars(self)["max"]))
        old, self._value = self._value, new
        for observer in list(self._observers) if new != old else ():
            observer(_Change(name="value", type="change", old=old, new=new, owner=self))

    def observe(self, observer: Callable[[Any], None], *_args: Any, **_options: Any) -> None:
        self._observers.append(observer)

    def unobserve(self, observer: Callable[[Any], None], *_args: Any, **_options: Any) -> None:
        self._observers.remove(observer)


class _Change(dict[str, Any]):
    __getattr__ = dict.get


def form(widget: Any) -> dict[str, Any]:
    """Describe a widget or its stand-in for page.js. A dropdown's value is its choice's number."""
    kind, usual = _kind_of(widget)
    shown = {name: getattr(widget, name) for name in (*usual, "description")} | {"kind": kind}
    if kind == "Dropdown":
        choices = _choices(widget)
        values = [value for _, value in choices]
        shown["value"] = values.index(widget.value) if widget.value in values else -1
        shown["labels"] = [str(label) for label, _ in choices]
    return shown


def choose(widget: Any, given: Any) -> None:
    """Give a widget or its stand-in the value that the page's form has."""
    kind, usual = _kind_of(widget)
    is_choice = kind == "Dropdown"
    widget.value = _choices(widget)[int(given)][1] if is_choice else type(usual["value"])(given)


def _kind_of(widget: Any) -> tuple[str, dict[str, Any]]:
    names = [base.__name__ for base in type(widget).__mro__]
    names = [vars(widget)["kind"]] if isinstance(widget, Control) else names
    if found := next((_KINDS[name] for name in names if name in _KINDS), None):
        return found
    raise NoSuchControl(names[0])


def _choices(widget: Any) -> list[tuple[Any, Any]]:
    """Return the label and the value of each of a dropdown's choices."""
    given = widget.options
    given = list(given.items() if hasattr(given, "items") else given)
    has_labels = all(isinstance(one, list | tuple) and len(one) == 2 for one in given)
    return [tuple(one) if has_labels else (str(one), one) for one in given]
