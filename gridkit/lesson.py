"""`Lesson`: what a learner calls."""

import sys
from pathlib import Path
from typing import Any, NoReturn

from gridkit.coach.live import cards, failed_cells
from gridkit.coach.live.runaway_cells import RunawayCells
from gridkit.coach.live.step_cells import StepCells
from gridkit.coach.live.waiting_cells import WaitingCells
from gridkit.coach.live.workbook import Workbook
from gridkit.coach.plan import Plan, Step
from gridkit.core.errors import StepNotWritten, brief, friendly, no_such, suggest
from gridkit.core.guard import is_guarding
from gridkit.core.notebook import shell
from gridkit.course import catalog
from gridkit.language import current, tr

failed_cells.watch()  # now, since the line that makes the Lesson may be the one that fails


class _Answer(int):
    """True if the function works. It shows nothing, since the check has already spoken."""

    def _ipython_display_(self) -> None:
        pass

    def __repr__(self) -> str:
        return repr(bool(self))


class Lesson:
    """Your coach for one lesson.

    lesson = Lesson("snake")
    lesson.check("move")       # is my function right?
    lesson.hint("move")        # one more hint each time
    lesson.watch("move")       # see it run, a line at a time
    lesson.jumble("move")      # the answer's lines, to put in order
    lesson.solution("move")    # show a worked answer
    lesson.borrow("move")      # use the worked answer for now
    lesson.progress()          # how far am I?

    learner is your name, for your progress record and your teacher's report.
    """

    def __init__(self, name: str, *, learner: str = "") -> None:
        self._name = name
        self._folders = [Path(one).absolute() for one in (".", "..", "lessons")]
        self._plans = {current(): catalog.find(name, self._folders)}
        self._book().learner = str(learner)

    def check(self, step: str | None = None) -> int:
        """Try out your function for a step: lesson.check("move")

        It counts as True if the function works, so you can write: if lesson.check("move"):
        """
        found, book = self._find(step, "check"), self._book()
        return _Answer(bool(found and book.check(found).result in ("passed", "borrowed")))

    def hint(self, step: str | None = None) -> None:
        """Get a hint for a step. Run it again for the next one: lesson.hint("move")"""
        found, book = self._find(step, "hint"), self._book()
        if found is None or ("hint", found.name) in book.in_hand:
            return
        mine, count = book[found], len(found.hints)
        is_on_card = found.name in book.shown
        if mine.result == "passed":
            if not is_on_card:
                words = tr("No hint needed: you have passed {title}.", title=found.title)
                cards.show(cards.note(words))
            return
        mine.hints = min(count, mine.hints + 1)
        if not is_on_card:
            hints = [f"{n}. {hint}" for n, hint in enumerate(found.hints[: mine.hints], 1)]
            onward = tr("Run this again for the next hint.")
            if mine.hints == count:
                onward = tr(
                    'Still stuck? `lesson.jumble("{step}")` gives the lines to sort, '
                    '`lesson.solution("{step}")` shows a worked answer, and '
                    '`lesson.borrow("{step}")` lets your game use it for now.',
                    step=found.name,
                )
            cards.show(cards.note(cards.hint(found, mine.hints, found.title), *hints, onward))
        book.show(found, here=False)

    def watch(self, step: str | None = None) -> None:
        """Watch your function run on the case that fails, line by line: lesson.watch("move")"""
        if found := self._find(step, "watch"):
            self._book().show_watch(found)

    def jumble(self, step: str | None = None) -> None:
        """Get the answer's lines shuffled, to put in order and indent: lesson.jumble("move")"""
        found, book = self._find(step, "jumble"), self._book()
        if found and ("jumble", found.name) not in book.in_hand:
            book.show_jumble(found)
            book.show(found, here=False)

    def solution(self, step: str | None = None) -> None:
        """Show a worked answer, and leave your own code as it is: lesson.solution("move")"""
        found, book = self._find(step, "solution"), self._book()
        if found is None:
            return
        # A passed step's card has no answer on it, and nor has a card that is still to come.
        is_on_card = found.name in book.shown or ("solution", found.name) in book.in_hand
        if not is_on_card or book.works(found):
            title = tr("One way to write it: {title}", title=found.title)
            cards.show(cards.note(title, code=found.answer))
        if book[found].result != "passed":
            book[found].answer_shown = True
            book.show(found, here=False)

    def borrow(self, step: str | None = None) -> None:
        """Let your game use the worked answer until you have your own: lesson.borrow("move")

        Your cell is not changed. Keep this line in the notebook, so that it works next time too.
        """
        found, book = self._find(step, "borrow"), self._book()
        if found is None or ("borrow", found.name) in book.in_hand:
            return
        if book.works(found):
            title = tr("Nothing to borrow: {title}", title=found.title)
            works = tr(
                "Your own `{function}` works, so your game keeps it. Compare this:",
                function=found.function_name,
            )
            cards.show(cards.note(title, works, code=found.answer))
        else:
            book.lend(found)
            book.check(found)

    def todo(self, step: str) -> NoReturn:
        """Marks the place where your code goes. Replace this line."""
        raise friendly(StepNotWritten(step))

    def progress(self) -> None:
        """List each step with its latest result, with buttons to print that and to download."""
        self._book().show_progress()

    def hand_in(self, game: Any, about: str = "") -> None:
        """Save your own game in this notebook, for your teacher: its title, picture and code.

        lesson.hand_in(game, about="How to play it, and what I am proud of.")
        """
        from gridkit.coach.live import hand_in
        from gridkit.course import starting_games

        hand_in.show(self._book(), game, about, starting_games.texts())

    @property
    def _plan(self) -> Plan:
        """A learner can change the notebook's language after this object has been made."""
        if current() not in self._plans:
            self._plans[current()] = catalog.find(self._name, self._folders)
        return self._plans[current()]

    def _book(self) -> Workbook:
        """It lives in the notebook's globals, so running `Lesson(...)` again forgets nothing."""
        namespace, key = sys._getframe(2).f_globals, f"_gridkit_{self._name}"
        if key not in namespace:
            namespace[key] = Workbook(namespace, self._name, lambda: self._plan)
            if ipython := shell():
                RunawayCells(ipython)
                StepCells(namespace[key], ipython)
                WaitingCells(namespace[key], ipython)
                failed_cells.watch()
        book: Workbook = namespace[key]
        book.find_plan = lambda: self._plan
        if not shell():  # a script has no cells
            book.shown.clear()
        return book

    def _find(self, step: Any, verb: str) -> Step | None:
        if is_guarding():  # the line is inside a function, which a check or a game is calling
            return None
        steps = self._plan.by_name
        name = getattr(step, "__name__", step)  # lesson.check(move), with no quotes
        if isinstance(name, str):
            by_function = [s for s in steps.values() if s.function_name == name]
            if found := steps.get(name) or next(iter(by_function), None):
                return found
        tip = suggest(name, steps, f'`lesson.{verb}("{{}}")`').strip()
        title = (
            tr("Which step?") if step is None else tr("There is no step {name}.", name=brief(name))
        )
        names = ", ".join(f'`"{name}"`' for name in steps)
        tip = tip or tr("Put one of these between the brackets: {names}.", names=names)
        cards.show(cards.note(title, tip))
        return None

    def __getattr__(self, name: str) -> Any:
        raise no_such("lesson", name, dir(Lesson))

    def __repr__(self) -> str:
        return f"<Lesson: {self._plan.title}>"
