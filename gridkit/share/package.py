"""Gathers what a game needs in order to travel, and makes sure that it is the same game."""

import dataclasses
import os
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from gridkit.core import files
from gridkit.core.engine import Engine
from gridkit.core.errors import brief
from gridkit.core.image_loader import Sprite
from gridkit.language import tr, tr_later
from gridkit.program import extract, values
from gridkit.program.errors import CannotShare, CodeLine
from gridkit.program.extract import Program
from gridkit.program.sandbox import Sandbox
from gridkit.share import assets, controls, kept, libraries, precomputed, trial
from gridkit.share.assets import Asset
from gridkit.share.trial import Trial

_BESIDE = tr_later("Keep the file beside the notebook, and use its name alone.")


@dataclass
class Package:
    program: Program
    trial: Trial
    assets: dict[str, Asset]
    page_program: Program  # which differs from `program` only as precomputed.py says
    whole_path: CodeLine | None  # as `assets.named_by` gives it for `page_program`
    made: dict[str, Sprite] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return self.program.engine.settings.title or tr("My game")

    @property
    def own_assets(self) -> list[Asset]:
        """The learner's files, without the kit's own sprites."""
        shown = (one for one in self.assets.values() if one.kind != "folder")
        return [one for one in shown if not one.name.startswith("gridkit/")]


def verify(engine: Engine, chosen: Collection[str] = ()) -> Package:
    """Make the game's program and try it. Raise CannotShare if it is not the same game."""
    with engine.lock:
        program = extract.extract(engine)
        extract.check(program)
        named, whole_path = assets.named_by(program)
        tried = trial.verify(program, _sure(named, chosen))
    if (crash := tried.crash) and crash.unwritten:
        raise CannotShare(str(crash))
    return Package(program, tried, assets.with_used(named, tried.box), program, whole_path)


def for_a_page(package: Package, chosen: Collection[str] = ()) -> Package:
    """Return the package as a page takes it. Raise CannotShare if a page cannot play the game."""
    program, tried = package.program, package.trial
    if not tried.play.first:
        raise CannotShare(
            tr("The game has to run before it can be shared."), None, str(tried.crash)
        )
    runs, made = precomputed.for_a_page(program, _sure(package.assets, chosen))
    libraries.check(runs)
    _check_widgets(runs)
    if runs is not program:
        named, whole_path = assets.named_by(runs)
        again = trial.run(runs, Sandbox(made=made), _sure(named, chosen), tried.play)
        if type(again.play.error) is not type(tried.play.error):
            libraries.check(program)
        package = Package(
            program, again, assets.with_used(named, again.box), runs, whole_path, made
        )
    if place := package.whole_path or package.trial.box.outside:
        raise CannotShare(
            tr("This line needs a file from elsewhere on your computer."), place, tr(_BESIDE)
        )
    if place := _own_folder_in(program):
        raise CannotShare(tr("This line names a folder of your computer."), place, tr(_BESIDE))
    try:
        kept.dumps(tried.engine.kept)
    except ValueError as error:
        raise CannotShare(str(error), _first(program, "kept")) from None
    return package


def with_only(package: Package, chosen: Collection[str]) -> Package:
    """Return the package with just the chosen files. Raise CannotShare if the game needs more."""
    for one in package.own_assets:
        if one.is_sure and one.name not in chosen:
            advice = tr("Take it along, or change that line.")
            raise CannotShare(tr("The game needs {file}.", file=one.name), one.place, advice)
    taken = {name: Asset(name, assets.kind_of(name)) for name in chosen}
    taken |= {name: one for name, one in package.assets.items() if one.is_sure or name in chosen}
    tried = package.trial
    if tried.box.listed:  # the game looks through a folder, which now holds less
        box = Sandbox(taken.__contains__, made=package.made)
        tried = trial.run(package.page_program, box, taken, tried.play)
        if tried.crash and not package.trial.crash:
            raise CannotShare(tr("With only these files, the game fails."), None, str(tried.crash))
    return dataclasses.replace(package, assets=dict(sorted(taken.items())), trial=tried)


def chosen_files(given: Any) -> list[str]:
    """Check the `files` of `game.share`, and return each one's name from the notebook's folder."""
    given = [given] if isinstance(given, str | os.PathLike) else given
    given = list(given) if isinstance(given, Iterable) else [given]
    if not all(isinstance(one, str | os.PathLike) for one in given):
        raise TypeError(
            tr(
                'files is a list of names, as in files=["cat.png"], not {value}.',
                value=brief(given),
            )
        )
    return [files.key(files.find(one, "file")) for one in given]


def _sure(found: dict[str, Asset], chosen: Collection[str]) -> list[str]:
    return [*(name for name, one in found.items() if one.is_sure), *chosen]


def _check_widgets(program: Program) -> None:
    given = [control.widget for control in program.engine.controls.values()]
    for widget in given:
        try:
            controls.form(widget)
        except controls.NoSuchControl as error:
            raise CannotShare(str(error), _first(program, type(widget).__name__)) from None
    for name in sorted(program.needed):
        value = program.log.namespace.get(name)
        if values.is_widget(value) and not any(value is widget for widget in given):
            advice = tr("Give it to game.control, and read its value in world.")
            reason = tr("{name} is a widget of the notebook.", name=name)
            raise CannotShare(reason, _first(program, name), advice)


def _first(program: Program, word: str) -> CodeLine | None:
    """Return the first line of the program that has this name or attribute."""
    for statement, node in program.in_use():
        if word in (getattr(node, "id", None), getattr(node, "attr", None)):
            return statement.place(node)
    return None


def _own_folder_in(program: Program) -> CodeLine | None:
    folders = [folder.as_posix() for folder in (Path.home(), Path.cwd()) if len(folder.parts) > 2]
    for piece in program.written:
        for line in (piece.above + piece.code).splitlines():
            if any(one in line.replace("\\\\", "/").replace("\\", "/") for one in folders):
                return piece.place and piece.place._replace(code=line.strip())
    return None
