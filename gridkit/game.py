"""`Game`: the learner's handle on an engine and, once it is shown, on its view."""

from __future__ import annotations  # short signatures in Shift+Tab

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from gridkit.core import capture, hooks, limits, pillow, snapshot
from gridkit.core import keys as key_names
from gridkit.core.engine import Engine, Settings
from gridkit.core.errors import brief, friendly, no_such, with_usage_help
from gridkit.core.history import Event
from gridkit.core.notebook import shell
from gridkit.core.world import World
from gridkit.language import tr, tr_count

# Pillow, widgets and sharing are imported where they are used: a shared page has none of them.
if TYPE_CHECKING:
    from PIL.Image import Image

    from gridkit.view.game_view import GameView

_NOTHING: Any = ...
_Function = Callable[..., Any]


@with_usage_help
class Game:
    """A board that runs your functions.

    game = Game(20, 20)

    @game.on_draw
    def draw(world, screen):
        screen.cell(3, 4, "red")

    game

    cell is the size of a cell in pixels, and interval the seconds between ticks. panel adds
    columns on the right to draw in. With a seed, world.random is the same in every game.
    keys adds to a touch screen's keys, which are those that your code tests for.
    """

    def __init__(
        self,
        columns: int,
        rows: int,
        *,
        cell: int = 24,
        interval: float = 0.1,
        panel: int = 0,
        seed: int | str | None = None,
        title: str | None = None,
        keys: list[str] | None = None,
    ) -> None:
        if not isinstance(seed, str | None):
            seed = limits.whole("seed", seed, -(2**128), 2**128)
        settings = Settings(
            *limits.board_size(columns, rows),
            cell=limits.whole("cell", cell, 1, limits.CELL),
            interval=limits.interval(interval),
            panel=limits.whole("panel", panel, 0, limits.SIDE),
            seed=seed,
            title=None if title is None else str(title)[: limits.TEXT],
            keys=None if keys is None else key_names.for_touch(keys),
        )
        if shell():
            from gridkit.program import recorder

            recorder.watch()
        self._engine = Engine(settings, self)
        self._view: GameView | None = None

    def on_start(self, function: _Function = _NOTHING) -> _Function:
        """Put @game.on_start above def start(world): to set up each new game."""
        return self._hook("on_start", function)

    def on_tick(self, function: _Function = _NOTHING) -> _Function:
        """Put @game.on_tick above def tick(world): to run it at every beat of the clock."""
        return self._hook("on_tick", function)

    def on_draw(self, function: _Function = _NOTHING) -> _Function:
        """Put @game.on_draw above def draw(world, screen): to draw. The screen starts empty."""
        return self._hook("on_draw", function)

    def on_key(self, function: _Function = _NOTHING) -> _Function:
        """Put @game.on_key above def press(world, key): to hear keys. A held key repeats.

        key is "left", "right", "up", "down", "space", "enter", "backspace", a digit or a small
        letter.
        """
        return self._hook("on_key", function)

    def on_key_up(self, function: _Function = _NOTHING) -> _Function:
        """Put @game.on_key_up above def release(world, key): to hear when a key is let go."""
        return self._hook("on_key_up", function)

    def on_text(self, function: _Function = _NOTHING) -> _Function:
        """Put @game.on_text above def typed(world, text): to hear each character that is typed.

        text is as it was typed, such as "A", "ñ", "?" or " ". Enter and Backspace go to on_key.
        """
        return self._hook("on_text", function)

    def on_click(self, function: _Function = _NOTHING) -> _Function:
        """Put @game.on_click above def click(world, x, y, button): to hear clicks.

        (x, y) is the cell, and button is "left" or "right".
        """
        return self._hook("on_click", function)

    def on_click_up(self, function: _Function = _NOTHING) -> _Function:
        """Put @game.on_click_up above def drop(world, x, y, button): to hear a button let go.

        If that happens off the board, (x, y) is the nearest cell.
        """
        return self._hook("on_click_up", function)

    def on_move(self, function: _Function = _NOTHING) -> _Function:
        """Put @game.on_move above def point(world, x, y): to follow the pointer."""
        return self._hook("on_move", function)

    def _hook(self, name: str, function: _Function) -> _Function:
        if function is _NOTHING:  # written as @game.on_tick()
            return lambda function: self._hook(name, function)
        old = self._engine.hooks.get(name)
        self._engine.set_hook(name, function)
        new = self._engine.hooks[name]
        if old and old.name != new.name:
            print(
                tr(
                    "{new} replaces {old} as this game's {name} hook.",
                    new=new.name,
                    old=old.name,
                    name=name,
                )
            )
        for word, key in self._engine.misspelled_keys().items() if "key" in name else ():
            why = tr('No key is called "{word}", so that test is never true.', word=word)
            print(why, tr('It is spelled "{meant}".', meant=key))
        for word, tip in self._engine.unheard_keys().items() if "key" in name else ():
            why = tr(
                '{name} never gets "{word}", so that test is never true.', name=name, word=word
            )
            print(why, tip)
        return function

    @property
    def world(self) -> World:
        """Everything the game remembers right now."""
        return self._engine.started()

    @property
    def time_limit(self) -> float:
        """Seconds that one of your functions may run before it is stopped. You can raise it."""
        return self._engine.settings.time_limit

    @time_limit.setter
    def time_limit(self, seconds: float) -> None:
        self._engine.settings.time_limit = limits.number("time_limit", seconds, 0.1, 3_600)

    def play(self) -> None:
        """Start the clock, as the Play button does. This needs a notebook."""
        if capture.intercepts(self._engine):
            return
        if not hasattr(shell(), "kernel"):
            raise friendly(RuntimeError(tr("game.play() needs a notebook. Here, use game.show().")))
        self._engine.started()
        self._shown().play()

    def pause(self) -> None:
        """Stop the clock, as the Pause button does."""
        self._engine.release_all()
        if self._view:
            self._view.pause()

    def restart(self) -> None:
        """Begin a new game, with a fresh world."""
        with self._driving() as engine:
            engine.restart()

    def resize(self, columns: int, rows: int) -> None:
        """Give the board a new size, and begin a new game."""
        with self._driving() as engine:
            engine.settings.columns, engine.settings.rows = limits.board_size(columns, rows)
            engine.restart()

    def step(self, n: int = 1) -> None:
        """Go forward n ticks. After a rewind, the same keys and clicks happen again."""
        with self._driving() as engine:
            for _ in range(limits.whole("n", n, 0, 10**7)):
                engine.step()

    def rewind(self, n: int = 1) -> None:
        """Go back n ticks, or n moves in a game that has no on_tick."""
        self.pause()
        with self._driving() as engine:
            engine.rewind(limits.whole("n", n, 0, 10**9))

    def press(self, key: str) -> None:
        """Press a key and let it go: game.press("up"). A character is typed too."""
        self.hold(key)
        self.release(key)

    def hold(self, key: str) -> None:
        """Press a key and keep it down, until game.release(key): game.hold("left")"""
        with self._driving() as engine:
            if not self._only_types(key):
                engine.handle(Event("on_key", (key_names.name(key),)))
            if text := key_names.typed_by(key):
                engine.handle(Event("on_text", (text,)))

    def release(self, key: str) -> None:
        """Let go of a key that is held: game.release("left")"""
        with self._driving() as engine:
            if not self._only_types(key):
                engine.handle(Event("on_key_up", (key_names.name(key),)))

    def _only_types(self, key: str) -> bool:
        """Return whether this is a character, such as "ñ", that on_text hears and on_key cannot."""
        text = key_names.typed_by(key)
        return "on_text" in self._engine.hooks and text.lower() not in ("", " ", *key_names.NAMES)

    def point(self, x: int, y: int) -> None:
        """Move the pointer to a cell, or off the board: game.point(3, 4)"""
        x, y = (limits.whole(name, n, -(10**6), 10**6) for name, n in zip("xy", (x, y)))
        with self._driving() as engine:
            world = engine.started()
            is_on = 0 <= x < world.columns and 0 <= y < world.rows
            engine.handle(Event("on_move", (x, y)) if is_on else Event("on_leave"))

    def click(self, x: int, y: int, button: str = "left") -> None:
        """Click a cell: game.click(3, 4) or game.click(3, 4, "right")"""
        if button not in ("left", "right"):
            how = tr('button is "left" or "right", not {button}.', button=brief(button))
            raise friendly(ValueError(how))
        with self._driving() as engine:
            world = engine.started()
            x = limits.whole("x", x, 0, world.columns - 1)
            y = limits.whole("y", y, 0, world.rows - 1)
            engine.handle(Event("on_click", (x, y, button)))
            engine.handle(Event("on_click_up", (x, y, button)))

    @contextmanager
    def _driving(self) -> Iterator[Engine]:
        try:
            yield self._engine
        finally:
            self._engine.take_sounds()  # only play in the page is heard
            self._engine.on_change()

    def picture(self) -> Image:
        """The board as it is now, as a Pillow image."""
        pillow.need("game.picture()")
        from gridkit.paint import frame_picture

        return frame_picture.paint(self._engine.frame())

    def save_gif(self, path: str | os.PathLike[str]) -> None:
        """Save the last 300 steps of play as a moving picture: game.save_gif("my_game.gif")"""
        pillow.need("game.save_gif")
        from gridkit.paint import gif

        engine = self._engine
        now = engine.frame()
        if os.path.splitext(path)[1].lower() != ".gif":
            how = tr('End the name with .gif, as in "my_game.gif", not "{path}".', path=path)
            raise friendly(ValueError(how))
        moments = list(engine.history.past)[-limits.GIF_FRAMES :]
        frames = [(now, 1.5)]
        with engine.lock, snapshot.preserving(engine.world):
            for moment in reversed(moments):
                moment.before.restore()
                frames.append((engine.frame(), engine.world.interval if engine.ticks else 0.5))
        try:
            count = gif.save(frames[::-1], path)
        except OSError as error:
            raise friendly(error) from None
        if shell():
            print(
                tr_count(
                    "Saved {count} picture in {path}",
                    "Saved {count} pictures in {path}",
                    count,
                    path=path,
                )
            )

    def share(
        self,
        path: str | os.PathLike[str],
        *,
        runtime: str | None = None,
        files: Iterable[str | os.PathLike[str]] = (),
        about: str = "",
    ) -> None:
        """Save the game as one page that a friend can play: game.share("my-game.html")

        about says how to play. files names more pictures, sounds or text files to take along.
        The page fetches Python from the internet; runtime is the address of a school's own copy.
        game.share("my-game.py") saves the program alone, which python plays.
        """
        if capture.intercepts(self._engine):
            return
        from gridkit.share import writer

        try:
            print(writer.write(self._engine, path, runtime, files, about))
        except (writer.CannotShare, OSError, TypeError, ValueError) as error:
            raise friendly(error) from None

    def control(self, name: str, widget: Any, restart: bool = False) -> None:
        """Show an ipywidgets control by the board, and keep a value in world equal to it.

        game.control("size", IntSlider(3, 1, 9))    # now there is a world.size

        With restart=True, each change begins a new game.
        """
        if not (isinstance(name, str) and name.isidentifier()):
            how = tr('Start with a name in quotes, like "size", not {name}.', name=brief(name))
            raise friendly(TypeError(how))
        if isinstance(widget, type) or not all(hasattr(widget, a) for a in ("value", "observe")):
            how = tr(
                "game.control needs a widget with a value, like IntSlider(), not {widget}.",
                widget=brief(widget),
            )
            raise friendly(TypeError(how))
        self._engine.add_control(name, widget, restart)

    def show(self) -> None:
        """Begin a new game, and show it under this cell. In a script, play it in the browser."""
        if capture.intercepts(self._engine):
            return
        self._engine.needs_start = True
        if shell():
            self._ipython_display_()
        else:
            from gridkit.share import script

            script.play(self._engine)

    @property
    def widget(self) -> Any:
        """The board and its buttons as one widget, to put in an ipywidgets box."""
        return self._shown().widget()

    @property
    def canvas(self) -> Any:
        """The ipycanvas Canvas that the game is drawn on."""
        return self._shown().canvas()

    def _shown(self) -> GameView:
        if self._view is None:
            from gridkit.view.game_view import GameView

            self._view = GameView(self._engine)
        return self._view

    def _ipython_display_(self) -> None:
        if not capture.intercepts(self._engine):
            self._shown().display()

    def __getattr__(self, name: str) -> Any:
        if hasattr(Game, name):  # a property failed inside on_start: let that error through
            return object.__getattribute__(self, name)
        if not name.startswith("_") and hasattr(self._engine.world, name):
            raise no_such(
                "game", name, [], " " + tr("Did you mean {name}?", name=f"game.world.{name}")
            )
        raise no_such("game", name, dir(Game))

    def __setattr__(self, name: str, value: Any) -> None:
        if name in hooks.ARGUMENTS:
            self._hook(name, value)
        elif name.startswith("_") or name == "time_limit":
            super().__setattr__(name, value)
        else:
            how = tr(
                "game.{name} cannot be set. A game's values live in its world, as in "
                "game.world.{name}.",
                name=name,
            )
            raise friendly(AttributeError(how))

    def __repr__(self) -> str:
        given = self._engine.settings
        title = given.title or tr("Game")
        return tr(
            "<{title}: {columns} columns, {rows} rows>",
            title=title,
            columns=given.columns,
            rows=given.rows,
        )
