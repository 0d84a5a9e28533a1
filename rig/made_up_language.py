"""Translates a copy of gridkit into a made-up language, in which no word has a Latin letter.

Run it from the top of that copy: python -m rig.made_up_language CATALOG...
"""

import re
import string
import sys

from gridkit.language import FOLDER
from gridkit.teacher.translating import catalogs

CODE = "bg"  # of a language for which browsers write dates with no Latin letters
_LETTERS = str.maketrans(
    string.ascii_letters, "".join(chr(first + n) for first in (0x430, 0x410) for n in range(26))
)
_KEPT = re.compile(r"(`[^`]*`|\{\w+\}|\]\([^)]*\)|</?\w+>)")


def marked(text):
    parts = _KEPT.split(text)
    parts[::2] = [part.translate(_LETTERS) for part in parts[::2]]
    return "".join(parts)


def main(*names):
    (FOLDER / CODE).mkdir()
    for name, catalog in catalogs.read(CODE, catalogs.templates(), names).items():
        for message in filter(lambda one: one.id, catalog):
            is_plural = message.pluralizable
            message.string = tuple(map(marked, message.id)) if is_plural else marked(message.id)
        (FOLDER / CODE / f"{name}.po").write_bytes(catalogs.as_po(catalog))


if __name__ == "__main__":
    main(*sys.argv[1:])
