"""`Lesson`: what a learner calls."""

import sys
from pathlib import Path
from typing import Any, NoReturn

from gridkit.coach import cards, progress, record, source
from gridkit.coach.judge import Verdict, describe_common, judge
from gridkit.coach.plan import Step
from gridkit.coach.workbook import Workbook
from gridkit.core.errors import Unwritten, brief, explain, no_such, plain, shell, suggest
from gridkit.course import catalog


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
    lesson.solution("move")    # show a worked answer
    lesson.borrow("move")      # use the worked answer for now
    lesson.progress()          # how far am I?

    learner is your name, for your progress record and your teacher's report.
    """

    def __init__(self, name: str, *, learner: str = "") -> None:
        self._name = name
        self._learner = str(learner)
        self._plan = catalog.find(name, [Path(), Path(".."), Path("lessons")])
        self._book()  # it starts to watch the notebook's cells

    def check(self, step: str | None = None) -> int:
        """Try out your function for a step: lesson.check("move")

        It counts as True if the function works, so you can write: if lesson.check("move"):
        """
        found, book = self._find(step, "check"), self._book()
        if found is None:
            return _Answer(False)
        try:
            if found.function_name in book.unreadable:
                verdict = Verdict("not_right", describe_common("syntax", found), "syntax")
            else:
                verdict = judge(self._plan, found, book.namespace)
            if verdict.result == "passed" and book.is_borrowed(found):
                verdict = Verdict("borrowed", "Write your own whenever you like, and check again.")
            card = cards.verdict(found, verdict)
        except Exception as error:
            verdict = Verdict("not_right", f"The check could not finish. {explain(error)}")
            card = cards.verdict(found, verdict)
        self._report(book, found, verdict, card)
        return _Answer(verdict.result in ("passed", "borrowed"))

    def hint(self, step: str | None = None) -> None:
        """Get a hint for a step. Run it again for the next one: lesson.hint("move")"""
        if found := self._find(step, "hint"):
            book, count = self._book(), len(found.hints)
            seen = book.hints_seen[found] = min(count, book.hints_seen.get(found, 0) + 1)
            hints = [f"{number}. {hint}" for number, hint in enumerate(found.hints[:seen], 1)]
            onward = "Run this again for the next hint."
            if seen == count:
                onward = (
                    f'Still stuck? `lesson.solution("{found.name}")` shows a worked answer, and '
                    f'`lesson.borrow("{found.name}")` lets your game use it for now.'
                )
            _show(cards.note(f"Hint {seen} of {count}: {found.title}", *hints, onward))

    def solution(self, step: str | None = None) -> None:
        """Show a worked answer, and leave your own code as it is: lesson.solution("move")"""
        if found := self._find(step, "solution"):
            _show(cards.note(f"One way to write it: {found.title}", code=found.answer))

    def borrow(self, step: str | None = None) -> None:
        """Let your game use the worked answer until you have your own: lesson.borrow("move")

        Your cell is not changed. Keep this line in the notebook, so that it works next time too.
        """
        found, book = self._find(step, "borrow"), self._book()
        if found is None:
            return
        if judge(self._plan, found, book.namespace).result != "passed":
            book.lend(found)
        elif not book.is_borrowed(found):
            works = (
                f"Your own `{found.function_name}` works, so your game keeps it. Compare this one:"
            )
            _show(cards.note(f"Nothing to borrow: {found.title}", works, code=found.answer))
            return
        title = f"{cards.LABELS['borrowed']}: {found.title}"
        words = (
            "Your game now uses this code. Keep the borrow line until your own passes its check."
        )
        self._report(book, found, Verdict("borrowed"), cards.note(title, words, code=found.answer))

    def todo(self, step: str) -> NoReturn:
        """Marks the place where your code goes. Replace this line."""
        raise plain(Unwritten(step))

    def progress(self) -> None:
        """List each step with its latest result, with buttons to print that and to download."""
        results = self._book().results
        rows = [(step, results.get(step)) for step in self._plan.steps]
        _show(progress.card(self._plan.title, self._learner, rows))

    def _book(self) -> Workbook:
        return Workbook.of(sys._getframe(2).f_globals, self._name)

    def _find(self, step: Any, verb: str) -> Step | None:
        steps = self._plan.by_name
        name = getattr(step, "__name__", step)  # lesson.check(move), with no quotes
        if isinstance(name, str):
            by_function = [s for s in steps.values() if s.function_name == name]
            if found := steps.get(name) or next(iter(by_function), None):
                return found
        tip = suggest(name, steps, f'`lesson.{verb}("{{}}")`').strip()
        title = "Which step?" if step is None else f"There is no step {brief(name)}."
        names = ", ".join(f'`"{name}"`' for name in steps)
        _show(cards.note(title, tip or f"Put one of these between the brackets: {names}."))
        return None

    def _report(self, book: Workbook, step: Step, verdict: Verdict, card: cards.Card) -> None:
        book.results[step] = verdict.result
        code = source.fingerprint_of(book.namespace.get(step.function_name))
        saved = record.make(self._name, step.name, verdict.result, verdict.mistake, code)
        _show(card, {record.MIME: saved})

    def __getattr__(self, name: str) -> Any:
        raise no_such("lesson", name, dir(Lesson))

    def __repr__(self) -> str:
        return f"<Lesson: {self._plan.title}>"


def _show(card: cards.Card, more: dict[str, Any] | None = None) -> None:
    if shell() is None:
        encoding = getattr(sys.stdout, "encoding", None) or "utf-8"  # a Windows pipe has no ✓
        print(card.text.encode(encoding, "replace").decode(encoding))
        return
    from IPython.display import display

    display({"text/html": card.html, "text/plain": card.text, **(more or {})}, raw=True)
