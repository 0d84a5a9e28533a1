"""Splits a lesson's text into parts of about one period, each with its notes for the teacher."""

import re
from typing import NamedTuple

NOTES = re.compile(r"^<!-- teacher\n(.*?)^-->\n*", re.MULTILINE | re.DOTALL)
_HEADING = re.compile(r"## Part (\d+): (.*) \((optional, )?about (\d+) minutes\)")
_NOTE = re.compile(r"^([a-z ]+): (.*(?:\n .*)*)", re.MULTILINE)


class Part(NamedTuple):
    number: int
    title: str
    minutes: int
    is_optional: bool
    text: str  # from its heading to the next heading of that level
    notes: dict[str, str]

    @property
    def steps(self) -> list[str]:
        return re.findall(r"^#! step (\w+)", self.text, re.MULTILINE)

    def listed(self, note: str) -> list[str]:
        """The items of a note such as `needs: snake 1, snake 2`."""
        return [
            item for item in self.notes.get(note, "").split(", ") if item not in ("", "nothing")
        ]


def parts(text: str) -> list[Part]:
    found = []
    for section in re.split(r"^(?=## )", text, flags=re.MULTILINE):
        if heading := _HEADING.match(section):
            number, title, optional, minutes = heading.groups()
            written = _NOTE.findall("".join(NOTES.findall(section)))
            notes = {name: " ".join(words.split()) for name, words in written}
            found.append(Part(int(number), title, int(minutes), bool(optional), section, notes))
    return found


def optional_steps(text: str) -> set[str]:
    return {step for part in parts(text) if part.is_optional for step in part.steps}
