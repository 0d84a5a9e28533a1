"""Writes a game as one HTML page or one Python file, and says what is in it."""

import json
import os
import posixpath
import re
import sys
from pathlib import Path
from typing import Any

from gridkit.core import files, image_loader, limits
from gridkit.core.engine import Engine
from gridkit.core.errors import brief
from gridkit.language import tr
from gridkit.program import extract
from gridkit.program.errors import CannotShare
from gridkit.share import how_to_play, html, libraries, loading, package
from gridkit.share.package import Package

_LIBRARIES = {*sys.stdlib_module_names, "gridkit", "numpy", "ipywidgets", "tornado"}
_written: dict[Path, bytes] = {}  # each .py file that was saved since Python started


def write(engine: Engine, path: Any, runtime: Any, more: Any, about: Any) -> str:
    """Do the work of `game.share`, and return what to tell the learner."""
    path = _checked(path, runtime, about)
    chosen = package.chosen_files(more)
    game = prepare(engine, chosen)
    if crash := game.trial.crash:
        reason = tr("gridkit played your game, and it stopped with an error.")
        raise CannotShare(f"{reason}\n{crash}", None, tr("Mend that, and share it again."))
    if is_page := path.suffix.lower() != ".py":
        game = package.for_a_page(game, chosen)
        if more == ():
            _refuse_any_doubt(game, path)
        game = package.with_only(game, [*chosen, *(a.name for a in game.own_assets if a.is_sure)])
    data = page(game, about, runtime) if is_page else game.program.text.encode()
    _save(path, data)
    lines = [tr("Saved {path} ({size}).", path=path.absolute(), size=size(len(data)))]
    if is_page:
        about = about or how_to(game)
        lines += [
            tr("Title: {title}", title=game.title),
            tr("How to play: {words}", words=about) if about else tr("How to play: (nothing)"),
            tr("Inside: your code, with its comments, and:")
            if contents(game)
            else tr("Inside: your code, with its comments."),
            *(f"    {name}" for name in contents(game)),
            tr("Download it, and send it to a friend. A double click plays it."),
        ]
    else:
        lines.append(to_run(game, path.name))
    return "\n".join([*lines, *filter(None, [edited_note(game)])])


def prepare(engine: Engine, chosen: list[str]) -> Package:
    if "on_draw" not in engine.hooks:
        raise CannotShare(tr("The game has no on_draw yet, so there would be nothing to see."))
    return package.verify(engine, chosen)


def page(game: Package, about: str = "", runtime: str | None = None) -> bytes:
    """Return the HTML of a package that has been through `for_a_page` and `with_only`."""
    data = html.shared_page(_parts(game, about), runtime).encode()
    _check_size(len(data))
    return data


def for_an_arcade(game: Package, longest: int) -> tuple[str, list[str]]:
    """Return the text for `html.page_from`, and the names of the learner's files in it."""
    game = package.for_a_page(game)
    if doubtful := [one for one in game.own_assets if not one.is_sure]:
        raise CannotShare(tr("gridkit cannot tell which files this line needs."), doubtful[0].place)
    game = package.with_only(game, [one.name for one in game.own_assets])
    text = html.saved(_parts(game, ""))
    if len(text) > longest:
        raise CannotShare(
            tr("With its pictures and sounds, it is over {size}.", size=size(longest))
        )
    return text, contents(game)


def _parts(game: Package, about: str) -> html.Contents:
    runs, kits = game.page_program, libraries.finished_games(game.page_program)
    texts = [runs.text, *kits.values()]
    archive = {name: text.encode() for name, text in kits.items()}
    pictures = dict(game.made)
    if any(".image(" in text for text in texts):
        pictures |= {files.key(path): image_loader.load(path) for path in image_loader.bundled()}
    for name, kind, *_ in game.assets.values():
        real = files.KIT.parent / name if name.startswith("gridkit/") else Path(name)
        if kind == "picture":
            pictures[name] = image_loader.load(real)
        elif kind == "folder":
            archive[_in_archive(name) + "/"] = b""
        else:
            _check_size(real.stat().st_size)
            archive[_in_archive(name)] = real.read_bytes()
    # The page paints pictures itself. An empty file lets Python find each one by its name.
    archive = dict.fromkeys(map(_in_archive, pictures), b"") | archive
    assert game.trial.play.first
    shown = [(name, text) for name, text in kits.items() if not name.endswith("__init__.py")]
    return html.Contents(
        title=game.title,
        about=about.strip()[: limits.TEXT],
        code=[("", game.program.text), *shown],
        frame=loading.as_data(game.trial.play.first),
        pictures=pictures,
        packages=libraries.packages(texts),
        archive=archive,
        launch={"program": runs.text, "modules": {m.filename: f"\n{m.text}" for m in runs.modules}},
    )


def contents(game: Package) -> list[str]:
    """Return the name of each file of the learner's that a page holds."""
    own = [
        tr("{file} (the part that the game uses)", file=f"{module.name}.py")
        for module in game.program.modules
    ]
    return [*own, *(one.name for one in game.own_assets), *game.made]


def how_to(game: Package) -> str:
    return how_to_play.line(game.trial.engine)


def to_run(game: Package, name: str) -> str:
    """Return the words that say how to play a game's .py file."""
    needed = ", ".join(one.name for one in game.own_assets if one.is_sure)
    command = f"python {json.dumps(name, ensure_ascii=False) if ' ' in name else name}"
    lines = [tr("Wherever gridkit is installed, this command plays it:"), f"    {command}"]
    if needed:
        lines.append(tr("Keep these files beside it: {files}", files=needed))
    return "\n".join(lines)


def edited_note(game: Package) -> str:
    if place := extract.edited_place(game.program):
        return f"{tr(extract.EDITED)}\n    {place.code}"
    return ""


def file_name(engine: Engine, ending: str) -> str:
    stem = _stem(engine.settings.title or "") or _stem(tr("My game"))
    return stem + "-game" * (stem in _LIBRARIES) + ending


def _stem(title: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", title.lower()))[:60]


def size(count: int) -> str:
    return f"{count / 10**6:.1f} MB" if count >= 10**6 else f"{max(1, round(count / 1000))} kB"


def _checked(path: Any, runtime: Any, about: Any) -> Path:
    is_name = isinstance(path, str | os.PathLike)
    if not is_name or Path(path).suffix.lower() not in (".html", ".htm", ".py"):
        raise ValueError(
            tr('End the name with .html or .py, as in "mine.html", not {value}.', value=brief(path))
        )
    if not isinstance(runtime, str | None):
        raise TypeError(
            tr("runtime is the web address of a Pyodide folder, not {value}.", value=brief(runtime))
        )
    if not isinstance(about, str):
        raise TypeError(
            tr("about is words in quotes that say how to play, not {value}.", value=brief(about))
        )
    path = Path(path)
    if path.suffix.lower() == ".py" and path.stem in _LIBRARIES:
        raise ValueError(
            tr(
                '"{file}" would hide the library {library}. Choose another name.',
                file=path.name,
                library=path.stem,
            )
        )
    if not path.parent.is_dir():
        raise FileNotFoundError(
            tr('There is no folder "{folder}". Use a name alone.', folder=path.parent)
        )
    return path  # type: ignore[no-any-return]


def _save(path: Path, data: bytes) -> None:
    """Write the file, unless that would replace something which may be the learner's work."""
    old = path.read_bytes() if path.exists() else data
    if path.suffix.lower() == ".py":
        if old not in (data, _written.get(path.absolute())):
            reason = tr('"{file}" may hold work of yours, so it stays.', file=path)
            how = tr("Choose another name, or delete that file first.")
            raise FileExistsError(f"{reason} {how}")
        _written[path.absolute()] = data
    elif html.SIGN not in old[:300]:
        raise FileExistsError(
            tr('"{file}" is not a shared game, so it stays. Choose another name.', file=path)
        )
    path.write_bytes(data)


def _refuse_any_doubt(game: Package, path: Path) -> None:
    if doubtful := [one for one in game.own_assets if not one.is_sure]:
        likely = [one.name for one in doubtful if one.is_likely]
        others = [one.name for one in doubtful if not one.is_likely]
        name, names = (json.dumps(one, ensure_ascii=False) for one in (path.as_posix(), likely))
        line = f"{game.program.name or 'game'}.share({name}, files={names})"
        advice = (
            tr("Name them, as below. Whoever gets the page can see each one.") + f"\n    {line}"
        )
        if others:
            some = ", ".join(others[:10])
            if len(others) > 10:
                some = tr("{files} and others", files=some)
            advice += "\n" + tr("Add any of these that the game needs: {files}", files=some)
        reason = tr("gridkit cannot tell which files this line needs.")
        raise CannotShare(reason, doubtful[0].place, advice)


def _in_archive(name: str) -> str:
    if name.startswith("gridkit/"):
        return name
    if (inside := posixpath.normpath(f"{files.GAME_FOLDER}/{name}")).startswith("game/"):
        return inside
    raise CannotShare(
        tr("{file} is too far away. Keep it beside the notebook.", file=Path(name).name)
    )


def _check_size(count: int) -> None:
    if count > limits.PAGE_BYTES:
        advice = tr("Use fewer or smaller pictures and sounds.")
        reason = tr("The page would be over {size}.", size=size(limits.PAGE_BYTES))
        raise CannotShare(f"{reason} {advice}")
