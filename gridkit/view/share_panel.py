"""The form that the Share button opens. It shows what will go, before anything does."""

from collections.abc import Callable
from html import escape
from typing import Any

import ipywidgets as w

from gridkit.core.engine import Engine
from gridkit.language import tr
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
        self._about = w.Text(
            description=tr("How to play"), placeholder=tr("Tell your friend what to do")
        )
        self._said = w.HTML()
        self._parts: list[Any] = []
        buttons: list[tuple[str, ...]] = []
        try:
            game = self._game = writer.prepare(engine, [])
            buttons.append((tr("Download the .py file"), "download", ".py"))
            self._game = package.for_a_page(game)
        except CannotShare as refusal:
            if self._game:
                self._say("bad", tr("This game cannot be a page."), str(refusal))
            else:
                self._say("bad", tr("This game cannot be shared yet."), str(refusal))
        else:
            self._parts = self._form(self._game)
            label = tr("Download it anyway") if self._game.trial.crash else tr("Download the page")
            buttons.insert(0, (label, "download", ".html"))
        if self._game and (crash := self._game.trial.crash):
            self._say(
                "bad", tr("gridkit played your game, and it stopped with an error."), str(crash)
            )
        elif self._game and self._parts and (note := writer.edited_note(self._game)):
            self._say("calm", tr("One change is not in your game yet."), note)
        row = [_button(post, *one) for one in (*buttons, (tr("Back to the game"), "close_share"))]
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
            self._say("bad", tr("Nothing was downloaded."), str(refusal))
            return None
        return name, data, tr("Send it to a friend. A double click plays it.")

    def close(self) -> None:
        for widget in (*self.box.children, *self.box.children[-1].children, self.box):
            widget.close()

    def _form(self, game: Package) -> list[Any]:
        self._about.value = writer.how_to(game)
        sure = [one for one in game.own_assets if one.is_sure]
        doubtful = sorted(set(game.own_assets) - set(sure), key=lambda a: (not a.is_likely, a.name))
        for one in (*sure, *doubtful[:_MOST_OFFERED]):
            self._boxes[one.name] = w.Checkbox(one.is_sure, description=one.name, indent=False)
        seen = tr("Whoever gets the page can see your code, with its comments.")
        if inside := [name for name in writer.contents(game) if name not in game.assets]:
            seen = tr(
                "Whoever gets the page can see your code, with its comments, {files}.",
                files=", ".join(inside),
            )
        heading = tr("Share “{title}”", title=game.title)
        parts = [w.HTML(f"<h3>{escape(heading)}</h3>"), self._about, w.HTML(markup.words(seen))]
        for words, some in [
            (tr("These files go too, because the game needs them:"), sure),
            (tr("gridkit cannot tell if the game needs these. Tick those that it does:"), doubtful),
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
