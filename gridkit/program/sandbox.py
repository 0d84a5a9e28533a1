"""Runs a learner's code where it can change no real file, game or random numbers.

The code runs in an empty folder. A file that it asks for is copied there from the notebook's
folder. This protects honest code from accidents, and is no defense against an attack.
"""

import contextlib
import io
import os
import random
import shutil
import sys
import tempfile
import threading
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from gridkit.core import engine, files, guard, limits
from gridkit.core.errors import is_learners, running_line
from gridkit.core.image_loader import Sprite
from gridkit.language import tr
from gridkit.program.errors import CodeLine

_CHANGES = {"os.chmod", "os.link", "os.mkdir", "os.remove", "os.rename", "os.rmdir", "os.symlink"}
_CHANGES |= {"os.truncate", "os.utime", "shutil.rmtree", "sqlite3.connect"}
_REACHES_OUT = {"os.system", "os.exec", "os.spawn", "os.posix_spawn", "os.startfile"}
_REACHES_OUT |= {"subprocess.Popen", "socket.connect", "socket.getaddrinfo"}
_LISTS = {"os.listdir", "os.scandir"}
_WATCHED = {"open", *_CHANGES, *_REACHES_OUT, *_LISTS}
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT
_local = threading.local()


class Blocked(PermissionError):
    """The code tried to reach outside the sandbox."""


class Use(NamedTuple):
    kind: str  # "picture", "sound", "file", or "folder" for one that is written into
    place: CodeLine | None


class Sandbox:
    def __init__(
        self,
        may_copy: Callable[[str], bool] = lambda name: True,
        shows_folders: bool = True,
        made: dict[str, Sprite] | None = None,
    ) -> None:
        """Allow the files whose names `may_copy` accepts, and add the pictures in `made`."""
        self.has_hidden_a_folder = False
        self._shows_folders, self._made = shows_folders, made or {}
        self.used: dict[str, Use] = {}  # the real files that were read, by `files.key`
        self.listed: dict[str, Use] = {}  # those that were seen in a folder's listing
        self.outside: CodeLine | None = None  # a line that read a file by its whole path
        self._may_copy, self._real = may_copy, Path.cwd()
        self._is_changed = False
        self._copied: set[Path] = set()
        self._empty: set[Path] = set()  # listed files, which are copied only if they are read

    @contextlib.contextmanager
    def entered(self, names: Iterable[str] = ()) -> Iterator["Sandbox"]:
        """Run this block in the sandbox, with the files `names`, and discard what it prints."""
        _listen()
        self._caller = _place()
        with contextlib.ExitStack() as stack:
            folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
            self._root = Path(stack.enter_context(folder)).resolve()
            self._home = self._root / files.GAME_FOLDER
            self._home.mkdir(parents=True)
            for name, sprite in self._made.items():
                (self._home / name).parent.mkdir(exist_ok=True)
                # A PNG would be loaded as it is, and get a key that the notebook's picture lacks.
                sprite.image.save(self._home / name, "TIFF")
            stack.callback(set_random_state, random_state())
            stack.enter_context(contextlib.chdir(self._home))
            stack.enter_context(contextlib.redirect_stdout(io.StringIO()))
            stack.enter_context(contextlib.redirect_stderr(io.StringIO()))
            stack.enter_context(engine.temporary_games())
            stack.enter_context(swapped(guard, "observer", contextlib.nullcontext))
            stack.enter_context(swapped(files, "on_look", self._read))
            stack.enter_context(swapped(_local, "sandbox", self))
            for name in names:
                self.copy(name)
            yield self

    def reset(self) -> None:
        """Empty the folder again, if the code has changed anything in it."""
        if self._is_changed:
            with swapped(_local, "sandbox", None):
                for path in self._home.iterdir():
                    shutil.rmtree(path) if path.is_dir() else path.unlink()
            self._is_changed = False
            self._copied.clear()
            self._empty.clear()

    def copy(self, name: str) -> bool:
        """Copy a file of the notebook's folder into the sandbox. Return whether it is there."""
        path = Path(os.path.normpath(self._home / name))
        real = self._real / name
        is_wanted = path in self._empty or not (path.exists() or path in self._copied)
        if is_wanted and path.is_relative_to(self._root) and self._may_copy(name):
            with swapped(_local, "sandbox", None), contextlib.suppress(OSError):
                if real.is_file() and real.stat().st_size <= limits.SANDBOX_BYTES:
                    path.parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(real, path)
                    self._copied.add(path)
                    self._empty.discard(path)
        return path in self._copied

    def hear(self, event: str, args: tuple[Any, ...]) -> None:
        """Deal with one of Python's audit events, before the act that it announces."""
        if event in _REACHES_OUT:
            raise Blocked(tr("This line starts a program or uses the network."))
        named = args[: 2 if event in ("os.rename", "os.link", "os.symlink") else 1]
        given = (one or "." for one in named if not isinstance(one, int))
        for path in (Path(os.path.abspath(os.fsdecode(one))) for one in given):
            if event in _LISTS:
                self._list(path)
            elif event == "open" and not args[2] & _WRITING:
                self._read(path, "file")
            elif path.is_relative_to(self._root):
                self._prepare_change(path, event == "open" and args[2] & os.O_TRUNC)
            elif path != Path(os.devnull):
                raise Blocked(
                    tr(
                        'This line changes "{file}", which it names by its whole path.',
                        file=path.name,
                    )
                )

    def _read(self, path: Path, kind: str) -> None:
        if path.is_relative_to(self._root):
            if self.copy(name := files.key(path, self._home)):
                self._note(self.used, name, kind)
        elif path.is_relative_to(files.KIT):
            if kind != "file":
                self._note(self.used, files.key(path), kind)
        elif is_learners(str(path)) and path.suffix not in (".py", ".pyc") and path.is_file():
            # The guard reads /proc, whose files have no size, while the learner's line runs.
            place = _place() if path.stat().st_size else None
            self.outside = self.outside or (None if place == self._caller else place)

    def _prepare_change(self, path: Path, is_emptied: bool) -> None:
        self._is_changed = True
        if not is_emptied:
            self.copy(files.key(path, self._home))
        folder = files.key(path.parent, self._home)
        if not path.parent.exists() and (self._real / folder).is_dir():
            with swapped(_local, "sandbox", None):
                path.parent.mkdir(parents=True)
            self._note(self.used, folder, "folder")

    def _list(self, folder: Path) -> None:
        """Fill a folder with an empty stand-in for each file of the real one."""
        if not folder.is_relative_to(self._root):
            return
        if not self._shows_folders:
            self.has_hidden_a_folder = True
            return
        with swapped(_local, "sandbox", None):
            for real in (self._real / files.key(folder, self._home)).glob("[!.]*"):
                name = files.key(path := folder / real.name, self._home)
                folder.mkdir(parents=True, exist_ok=True)
                if real.is_dir():
                    path.mkdir(exist_ok=True)
                elif self._may_copy(name) and not path.exists():
                    path.touch()
                    self._empty.add(path)
                    self._note(self.listed, name, "file")

    def _note(self, found: dict[str, Use], name: str, kind: str) -> None:
        if name not in found:
            found[name] = Use(kind, _place())


def current_or_new() -> contextlib.AbstractContextManager[Sandbox]:
    """Return a context for the sandbox that this code is in already, or else for a new one."""
    current = getattr(_local, "sandbox", None)
    return contextlib.nullcontext(current) if current else Sandbox().entered()


@contextlib.contextmanager
def swapped(owner: Any, name: str, value: Any) -> Iterator[None]:
    """Give an attribute another value inside this block."""
    before = getattr(owner, name, None)
    setattr(owner, name, value)
    try:
        yield
    finally:
        setattr(owner, name, before)


def random_state() -> Any:
    """Return the state of Python's random numbers, and of numpy's if they are in use."""
    numpy = sys.modules.get("numpy.random")
    state = numpy and numpy.get_state()
    return random.getstate(), state and (state[0], state[1].tolist(), *state[2:])


def set_random_state(state: Any) -> None:
    random.setstate(state[0])
    if state[1]:
        sys.modules["numpy.random"].set_state(state[1])


def seed_random(seed: int) -> None:
    random.seed(seed)
    if numpy := sys.modules.get("numpy.random"):
        numpy.seed(seed)


def _place() -> CodeLine | None:
    with swapped(_local, "sandbox", None):  # finding the line may read its file
        line = running_line()
    return CodeLine(*line) if line else None


@cache  # Python cannot remove an audit hook, so there is only ever one
def _listen() -> None:
    def hear(event: str, args: tuple[Any, ...]) -> None:
        if event in _WATCHED and (sandbox := getattr(_local, "sandbox", None)):
            sandbox.hear(event, args)

    sys.addaudithook(hear)
