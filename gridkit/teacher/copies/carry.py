"""Puts what a learner did in an old copy into the current lesson."""

import re
import uuid
from collections import defaultdict
from copy import deepcopy
from pathlib import Path
from typing import Any

from gridkit.coach import source
from gridkit.coach.plan import Plan
from gridkit.core.errors import brief
from gridkit.course import catalog
from gridkit.language import speaking, tr
from gridkit.notebooks import code_lines, editions, hashes, reader
from gridkit.notebooks.editions import Edition, Entry
from gridkit.notebooks.reader import Cell, Notebook, marks
from gridkit.teacher.copies import alignment, origin, results


class Carried:
    """`content` is the new file, and `notes` say what could not be put in its place.

    `twin` is the current lesson in the copy's language. Every language has the same cells in the
    same order, so a cell's place in `twin` is its place in `current`. `folder` may hold checks.
    """

    def __init__(
        self, copy: Notebook, edition: Edition, current: Notebook, twin: Notebook, folder: Path
    ) -> None:
        if [cell["id"] for cell in twin.cells] != [cell["id"] for cell in current.cells]:
            raise reader.Unfit(tr("This lesson's translation is of another version."))
        self.notes: list[str] = []
        self._cells = deepcopy(current.cells)
        self._after: dict[int, list[Cell]] = defaultdict(list)  # by index of a current cell
        self._ids = {cell["id"] for cell in self._cells}
        self._at = -1
        copy = copy.with_deleted_cells()
        with speaking(current.language):
            plan = catalog.find(copy.lesson, [folder])
            self._fill(copy, edition, editions.of(twin.cells), plan)
        cells = self._after[-1]
        for index, cell in enumerate(self._cells):
            cells += [cell, *self._after[index]]
        about = copy.about
        about.pop("untranslated", None)
        metadata = {**current.metadata, **copy.metadata, "gridkit": about | current.about}
        self.content = reader.dump(metadata, cells)

    def _fill(self, copy: Notebook, edition: Edition, new: Edition, plan: Plan) -> None:
        places = alignment.align(edition, new)
        functions = {step.name: step.function_name for step in plan.steps}
        for cell, was in zip(copy.cells, origin.trace(copy, edition, functions)):
            if was is None:
                self._add(cell)
            else:
                self._at = places[was].at
                self._take(cell, edition[was], places[was].is_same)
        self._put_functions(copy, plan, {entry.step for entry in edition})
        self._put_name(copy)
        self._put_results(copy, plan)
        self._put_game(copy)

    def _add(self, cell: Cell) -> None:
        """A cell of the learner's own, after the last one that was placed."""
        cell = deepcopy(cell)
        # It may be a pasted copy of one of the lesson's.
        if history := _history(cell["metadata"].pop("gridkit", {})):
            cell["metadata"]["gridkit"] = history
        if cell["id"] in self._ids or not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", cell["id"]):
            cell["id"] = str(uuid.uuid4())
        self._ids.add(cell["id"])
        self._after[self._at].append(cell)

    def _take(self, cell: Cell, entry: Entry, is_same: bool) -> None:
        """A cell that was one of the lesson's."""
        text = cell["source"]
        forms = [text, text.strip(), code_lines.nameless(text).strip()]
        is_edited = entry.original not in map(hashes.of_text, forms)
        rest = code_lines.CHECK.sub("", code_lines.HELP.sub("", text)).strip("\n")
        if entry.is_check:
            if is_edited and (rest := code_lines.without_comments(rest)):
                outputs = [one for one in cell.get("outputs", []) if not reader.record_in(one)]
                shown = {"outputs": outputs} if "outputs" in cell else {}
                self._add({**cell, "id": "", "source": rest, **shown})
            return
        # A cell that has been emptied, or that only asks for help, has nothing to keep.
        is_edited &= bool(rest.strip())
        if not is_same:
            if is_edited:
                self._set_aside(cell, entry)
            return
        target = self._cells[self._at]
        target["metadata"]["gridkit"] |= _history(marks(cell))
        if is_edited and entry.step:
            target["source"] = _as_step(text, target["source"])
        elif is_edited:
            target["source"] = _as_edit(cell, target) if entry.kind == "code" else text
        if cell["cell_type"] == entry.kind:
            shown_by = ("execution_count", "outputs", "attachments")
            target.update({key: deepcopy(cell[key]) for key in shown_by if key in cell})
        if isinstance(lent_over := marks(cell).get("borrowed"), str) and entry.step:
            is_live = hashes.fingerprint(lent_over) == hashes.fingerprint(text)
            target["metadata"]["gridkit"]["borrowed"] = target["source"] if is_live else lent_over

    def _set_aside(self, cell: Cell, entry: Entry) -> None:
        """As text, so that old code cannot run over the new."""
        text = cell["source"]
        first = brief(code_lines.without_comments(text).partition("\n")[0], 60)
        if entry.kind == "code":
            fence = "`" * max([3, *(len(ticks) + 1 for ticks in re.findall("`+", text))])
            words = tr(
                "You changed this code, and the lesson has changed here too. "
                "It does not run now: copy what you want into a code cell."
            )
            text = f"{fence}python\n{text.rstrip()}\n{fence}"
        else:
            words = tr("You changed this text, and the lesson has changed here too. Yours was:")
        aside = {"cell_type": "markdown", "id": "", "metadata": {}}
        aside |= {key: cell[key] for key in ["attachments"] if key in cell}
        title = tr("From your earlier copy.")
        self._add({**aside, "source": f"**{title}** {words}\n\n{text}"})
        what = f'the step "{entry.step}"' if entry.step else f"the cell that begins {first}"
        why = "has no such step now" if entry.step else "has changed there too"
        self.notes.append(
            f"Could not place your changes to {what}: the lesson {why}. "
            f'They are kept as text, under "{title.strip(".")}".'
        )

    def _put_functions(self, copy: Notebook, plan: Plan, old_steps: set[str]) -> None:
        """A new step's starter must not hide a function of that name which the game has now."""
        for cell in self._cells:
            step = plan.by_name.get(marks(cell).get("step", ""))
            if not step or step.name in old_steps:
                continue
            name, blank = step.function_name, cell["source"]
            for old in (one for one in copy.code_cells if source.parses(one["source"])):
                code = source.definitions(old["source"]).get(name)
                is_theirs = marks(old).get("original") != hashes.of_text(old["source"])
                if code and is_theirs and "step" not in marks(old):
                    starter = source.definitions(blank)[name]
                    cell["source"] = blank.replace(starter, code)
                elif code and old["execution_count"] and "step" not in marks(old):
                    cell["metadata"]["gridkit"]["borrowed"] = cell["source"]  # it was given to them

    def _put_name(self, copy: Notebook) -> None:
        names = (name for _, name in code_lines.NAME.findall(copy.code) if name[1:-1].strip())
        if not (name := next(names, None)):
            return
        for cell in self._cells:
            if marks(cell).get("role") == "start" and code_lines.NAME.search(cell["source"]):
                cell["source"] = code_lines.NAME.sub(lambda old: old[1] + name, cell["source"], 1)
                return
        self.notes.append(f"Could not place your name, {name}: the lesson has no line for it.")

    def _put_game(self, copy: Notebook) -> None:
        """A hand-in outlasts a change to its cell, until the learner hands in again."""
        own = [cell for cells in self._after.values() for cell in cells]
        if output := results.stranded_game(copy, [*self._cells, *own]):
            code = [cell for cell in self._cells if cell["cell_type"] == "code"]
            homes = [cell for cell in code if "lesson.hand_in(" in cell["source"]] or code
            homes[-1]["outputs"].append(deepcopy(output))

    def _put_results(self, copy: Notebook, plan: Plan) -> None:
        found = results.gather(copy, plan)
        for cell in self._cells:
            if step := plan.by_name.get(marks(cell).get("step", "")):
                result, mine = found[step.name], cell["metadata"]["gridkit"]
                others = [
                    o for o in cell["outputs"] if reader.record_in(o).get("step") != step.name
                ]
                cell["outputs"] = [*others, *result.outputs(step)]
                mine.update({name: value for name, value in result.effort.items() if value})
                if result.is_borrowed:
                    mine.setdefault("borrowed", cell["source"])
        self.notes += [
            f"Could not place the result of {brief(name)}: the lesson has no such step now."
            for name, result in found.items()
            if result.card and name not in plan.by_name
        ]


def _history(old: dict[str, Any]) -> dict[str, Any]:
    """Return a cell's earlier versions, and its place in the order of runs."""
    kept: dict[str, Any] = {
        name: old[name] for name in ("ran", "first", "turn", "versions") if name in old
    }
    if "versions" in kept:  # Continue must run the cell's new text, and none of these
        kept["versions"] = [
            one | ({"count": -1} if "count" in one else {}) for one in old["versions"]
        ]
    return kept


def _as_step(theirs: str, new: str) -> str:
    """The learner's code, with the step's check. Its marks stand in for lines that ask for help."""
    text = code_lines.HELP.sub("", theirs).rstrip()
    checks = [line.strip() for line in code_lines.CHECK.findall(new)]
    missing = [line for line in checks if line not in text.split("\n")]
    return "\n".join([text, "", *missing]) if missing else text


def _as_edit(theirs: Cell, new: Cell) -> str:
    """The learner's code, with the lines that the current cell has for gridkit's sake."""
    text = str(theirs["source"]).removeprefix(_waiting_line(theirs))
    if not (start := code_lines.START.search(new["source"])):
        text = code_lines.START.sub("", text)
    elif not code_lines.LESSON.search(text):
        text = f"{text.rstrip()}\n{start[0]}"
    return _waiting_line(new) + text


def _waiting_line(cell: Cell) -> str:
    """Return the comment at the top of a cell that names the steps which it waits for."""
    steps = marks(cell).get("after") or marks(cell).get("needs")
    first = str(cell["source"]).partition("\n")[0]
    return f"{first}\n" if steps and first.startswith("#") and f'"{steps[0]}"' in first else ""
