"""The form that the Share button opens. It shows what will go, before anything does."""

from collections.abc import Callable
from html import escape
from typing import Any

import ipywidgets as w

from gridkit.core.engine import Engine
from gridkit.paint import markup
from gridkit.program.errors import CannotShare
from gridkit.share import package, writer
from gridkit.share.package import Package

_MOST_OFFERED = 60  # files that are in doubt


class SharePanel:
    def __init__(self, engine: Engine, post: Callable[..., None]) -> None:
        """Try the game, and make the form. `post(name, *args)` is told of each button."""
        self._engine = engine
        self._game: Package | None = None
        self._boxes: dict[str, Any] = {}
        self._about = w.Text(description="How to play", placeholder="Tell your friend what to do")
        self._said = w.HTML()
        self._parts: list[Any] = []
        buttons: list[tuple[str, ...]] = []
        try:
            game = self._game = writer.prepare(engine, [])
            buttons.append(("Download the .py file", "download", ".py"))
            self._game = package.for_a_page(game)
        except CannotShare as refusal:
            what = "be a page" if self._game else "be shared yet"
            self._say("bad", f"This game cannot {what}.", str(refusal))
        else:
            self._parts = self._form(self._game)
            label = "Download it anyway" if self._game.trial.crash else "Download the page"
            buttons.insert(0, (label, "download", ".html"))
        if self._game and (crash := self._game.trial.crash):
            self._say("bad", "gridkit played your game, and it stopped with an error.", str(crash))
        elif self._game and self._parts and (note := writer.edited_note(self._game)):
            self._say("calm", "One change is not in your game yet.", note)
        row = [_button(post, *one) for one in (*buttons, ("Back to the game", "close_share"))]
        children = [self._said, *self._parts, w.Box(row, _dom_classes=["gk-share-buttons"])]
        self.box = w.VBox(children, _dom_classes=["gk-share-panel"])

    def download(self, ending: str) -> tuple[str, bytes, str] | None:
        """Return a file's name, its bytes, and what to do with it. Or show why there is none."""
        assert self._game
        game, name = self._game, writer.file_name(self._engine, ending)
        if ending == ".py":
            return name, game.program.text.encode(), writer.to_run(game, name)
        try:
            game = package.with_only(game, [one for one, box in self._boxes.items() if box.value])
            data = writer.page(game, self._about.value)
        except (CannotShare, OSError, ValueError) as refusal:
            self._say("bad", "Nothing was downloaded.", str(refusal))
            return None
        return name, data, "Send it to a friend. A double click plays it."

    def close(self) -> None:
        for widget in (*self.box.children, *self.box.children[-1].children, self.box):
            widget.close()

    def _form(self, game: Package) -> list[Any]:
        self._about.value = writer.how_to(game)
        sure = [one for one in game.own_assets if one.is_sure]
        doubtful = sorted(set(game.own_assets) - set(sure), key=lambda a: (not a.is_likely, a.name))
        for one in (*sure, *doubtful[:_MOST_OFFERED]):
            self._boxes[one.name] = w.Checkbox(one.is_sure, description=one.name, indent=False)
        inside = ["your code, with its comments"]
        inside += [name for name in writer.contents(game) if name not in self._boxes]
        inside = [name for name in inside if name not in game.assets]
        parts = [
            w.HTML(f"<h3>Share “{escape(game.title)}”</h3>"),
            self._about,
            w.HTML(markup.words(f"Whoever gets the page can see {', '.join(inside)}.")),
        ]
        for words, some in [
            ("These files go too, because the game needs them:", sure),
            ("gridkit cannot tell if the game needs these. Tick those that it does:", doubtful),
        ]:
            boxes = [self._boxes[one.name] for one in some if one.name in self._boxes]
            parts += [w.HTML(markup.words(words)), *boxes] if boxes else []
        return parts

    def _say(self, tone: str, heading: str, text: str) -> None:
        self._said.value = markup.card(tone, heading, markup.lines(text))


def _button(post: Callable[..., None], label: str, *message: str) -> Any:
    button = w.Button(description=label)
    button.on_click(lambda _: post(*message))
    return button
