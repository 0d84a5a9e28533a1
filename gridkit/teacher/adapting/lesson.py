"""Copies the text, pictures and steps of a lesson, whole or in part."""

import re

from gridkit.coach import source
from gridkit.core.errors import brief, suggest
from gridkit.course import catalog, folder, parts
from gridkit.teacher import notebooks, start
from gridkit.teacher.adapting import checks_file, earlier_code
from gridkit.teacher.failure import Failure

_CELL = re.compile(r"^```python[^\n]*\n(.*?)^```", re.MULTILINE | re.DOTALL)
_STEP = re.compile(r"^#! step (\w+)", re.MULTILINE)
_GIVEN = re.compile(r"^#! given (.*)", re.MULTILINE)
_WAITS = re.compile(r"^#! (after|needs) (.*)\n", re.MULTILINE)
_PICTURE = re.compile(r"pictures/([\w.-]+\.\w+)")
_SO_FAR = """## The game so far

This code comes from {which}. It is written for you: run it, and go on.

{cells}

"""
_ENDING = """## How far you have come

{game}```python
lesson.progress()
```

<!-- keep your work -->
"""
_GAME = """Let a friend have a go: **Share**, beside the game, downloads it as one page.

```python
game.show()
```

"""


class LessonCopy:
    def __init__(self, name: str, model: str, numbers: str | None) -> None:
        model = catalog.BY_STEM.get(model, model)
        if model not in catalog.COURSE:
            tip = suggest(model, catalog.COURSE) or f" It has: {', '.join(catalog.COURSE)}."
            raise Failure(f"The course has no lesson {brief(model)}.{tip}")
        self._name, self._model, self._plan = name, model, catalog.find(model)
        text = re.sub(
            r"^#! file (\S+)",
            lambda line: notebooks.read_text(folder.path(model, line[1])).rstrip(),
            notebooks.read_text(folder.path(model)),
            flags=re.MULTILINE,
        )
        if numbers is not None:
            text = self._only(text, self._chosen(parts.parts(text), numbers))
        steps = [self._plan.by_name[step] for step in _STEP.findall(text)]
        rewritten = checks_file.left_out(self._plan, steps).keys()

        def first_versions(line: re.Match[str]) -> str:
            """Write out given code that a later step rewrites: the checks hold only one version."""
            names = line[1].split()
            return source.pick(self._plan.given, *names) if rewritten & names else line[0]

        text = _GIVEN.sub(first_versions, text)
        self.pictures: dict[str, bytes] = {}
        self.text = self._own(text.replace(f'Lesson("{model}"', f'Lesson("{name}"'))
        given = " ".join(_GIVEN.findall(text)).split()
        self.checks = self._own(checks_file.write(name, model, self._plan, steps, given))

    def _own(self, text: str) -> str:
        """Copy each picture in `text` under a new name, and return the text with those names."""

        def rename(match: re.Match[str]) -> str:
            if not (path := start.bundled_lessons() / match[0]).is_file():
                return match[0]  # an example of a learner's own file
            name = f"{self._name}_{match[1].removeprefix(f'{self._model}_')}"
            self.pictures[name] = path.read_bytes()
            return f"pictures/{name}"

        return _PICTURE.sub(rename, text)

    def _chosen(self, found: list[parts.Part], numbers: str) -> list[parts.Part]:
        words = re.findall(r"[^,\s]+", numbers)
        if not words or not set(words) <= {str(part.number) for part in found}:
            listed = "".join(f"\n  {part.number}: {part.title}" for part in found)
            how = "Give the parts' numbers with commas between, as in --parts 1,2."
            raise Failure(f"{how} These are the parts of {self._model}:{listed}")
        return [part for part in found if str(part.number) in words]

    def _only(self, text: str, chosen: list[parts.Part]) -> str:
        """The opening and the chosen parts, with the code of those that they come after."""
        found = parts.parts(text)
        minutes = sum(part.minutes for part in chosen)
        time = f"**Time:** our estimate is about {minutes} minutes."
        kept = [step for part in chosen for step in part.steps]
        ending = _ENDING.format(game=_GAME)
        pieces = [re.sub(r"(?m)^\*\*Time:\*\*.*", time, text[: text.index(found[0].text)])]
        skipped: list[parts.Part] = []
        for index, part in enumerate(found[: found.index(chosen[-1]) + 1]):
            if part in chosen:
                rest = "".join(later.text for later in found[index:] if later in chosen) + ending
                pieces += [self._so_far(skipped, "".join(pieces), rest), part.text]
                skipped = []
            elif not part.is_optional or any(later.is_optional for later in chosen):
                skipped.append(part)

        def wait_only_for_kept(line: re.Match[str]) -> str:
            names = [name for name in line[2].split() if name in kept]
            return f"#! {line[1]} {' '.join(names)}\n" if names else ""

        text = _WAITS.sub(wait_only_for_kept, "".join(pieces)).rstrip()
        text = text.removesuffix("<!-- keep your work -->").rstrip()  # the ending has that
        has_game = re.search(r"^game = ", text, re.MULTILINE)
        return f"{text}\n\n{_ENDING.format(game=_GAME if has_game else '')}"

    def _so_far(self, skipped: list[parts.Part], above: str, below: str) -> str:
        code = self._code("".join(part.text for part in skipped))
        if not (cells := earlier_code.cells(code, needed_by=self._code(below))):
            return ""
        # Its hooks call the learner's functions, so it waits for the last of those.
        steps = [self._plan.by_name[name] for name in _STEP.findall(above)]
        waits = "".join([f"#! needs {step.name}\n" for step in steps if step.kind == "step"][-1:])
        return _SO_FAR.format(
            which=" and ".join(f"Part {part.number}, “{part.title}”" for part in skipped),
            cells="\n\n".join(f"```python\n{waits}{cell}\n```" for cell in cells),
        )

    def _code(self, text: str) -> list[str]:
        """Return the code cells of `text`, as the solution has them."""

        def fill(line: re.Match[str]) -> str:
            if line[1] == "given":
                return source.pick(self._plan.given, *line[2].split())
            return self._plan.by_name[line[2].strip()].answer if line[1] == "step" else ""

        return [notebooks.DIRECTIVE.sub(fill, cell) for cell in _CELL.findall(text)]
