"""Keeps the gettext catalogs in step with the English, and compiles them for Python and scripts.

locale/NAME.pot is a template: the kit has one, and so has each lesson. A message stands only in
the first that uses it. locale/LANGUAGE/NAME.po is its translation.
"""

import gettext
import io
import json
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel import Locale
from babel.core import get_global
from babel.messages import Catalog, Message, mofile, pofile

from gridkit import language
from gridkit.core.files import KIT
from gridkit.language import ENGLISH, FOLDER, GAP
from gridkit.teacher import extensions
from gridkit.teacher.copies import disk
from gridkit.teacher.failure import Failure
from gridkit.teacher.translating import messages

FOR_SCRIPTS = extensions.WORKBENCH / "locale"
_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)  # so that the same messages give the same file
# What a translation must keep from its English.
_KEPT = {
    "gaps": lambda text: set(GAP.findall(text)) - {"count"},
    "code": lambda text: set(re.findall(r"`[^`]*`", text)),
    "links": lambda text: set(re.findall(r"\]\(([^)]*)\)", text)),
    "bars (|)": lambda text: text.count("|"),
}


def templates() -> dict[str, Catalog]:
    made: dict[str, Catalog] = {}
    homes: dict[tuple[str, str | None], str] = {}
    for part, use in messages.every():
        first = use.message if isinstance(use.message, str) else use.message[0]
        home = homes.setdefault((first, use.context), part)
        place = [(use.path.relative_to(KIT.parent).as_posix(), 0)]
        notes = [use.note] if use.note else []
        catalog = made.get(home) or made.setdefault(home, _empty())
        added = catalog.add(use.message, None, place, auto_comments=notes, context=use.context)
        added.flags.clear()  # Babel takes a % for a gap
    return made


def languages() -> list[str]:
    """Return the code of each language that has a translation of the kit."""
    return sorted(path.parent.name for path in FOLDER.glob(f"*/{messages.KIT_CATALOG}.po"))


def read(code: str, english: dict[str, Catalog], begin: tuple[str, ...] = ()) -> dict[str, Catalog]:
    """Return a language's catalogs, with the messages that the English has now.

    A translation whose English has changed becomes a suggestion ("fuzzy"), which is not used.
    """
    found = {path.stem: _read(path, code) for path in sorted(FOLDER.glob(f"{code}/*.po"))}
    kit = found.get(messages.KIT_CATALOG) or _empty(code)
    found = {name: _like(kit) for name in begin} | found
    if odd := [name for name, one in found.items() if one.num_plurals != kit.num_plurals]:
        raise Failure(f"{code}/{odd[0]}.po must have the same Plural-Forms line as kit.po.")
    done = {_key(one): one.string for old in found.values() for one in old if not fault(one)}
    for name, catalog in found.items():
        catalog.update(english.get(name) or _empty(), update_creation_date=False)
        for message in catalog:
            if fault(message) and _key(message) in done:  # it has moved from another catalog
                message.string = done[_key(message)]
                message.flags.discard("fuzzy")
    return found


def fault(message: Message) -> str:
    """Return why a message shows in English, or "" if its translation is used."""
    forms = [message.string] if isinstance(message.string, str) else list(message.string or ())
    english = message.id if isinstance(message.id, str) else message.id[-1]
    if not (english and any(form.strip() for form in forms)):
        return "not translated"
    if not all(form.strip() for form in forms):
        return f"each of its {len(forms)} plural forms needs a translation"
    if message.fuzzy:
        return "the English has changed"
    odd = (name for name, parts in _KEPT.items() if any(parts(f) != parts(english) for f in forms))
    return next((f"its {name} must be as in the English" for name in odd), "")


def products() -> Iterator[tuple[Path, bytes]]:
    """Yield each template, catalog and compiled file, with what it should hold."""
    english = templates()
    yield from ((FOLDER / f"{name}.pot", as_po(one)) for name, one in english.items())
    for code in languages():
        found = read(code, english)
        yield from ((FOLDER / code / f"{name}.po", as_po(one)) for name, one in found.items())
        yield from compiled(code, found)
    names = {code: _about(code) for code in [ENGLISH, *languages()]}
    yield FOR_SCRIPTS / "languages.json", _as_json(names)


def write() -> int:
    """Write the products that are out of date, and return how many."""
    stale = [(path, data) for path, data in products() if not is_current(path, data)]
    for path, data in stale:
        disk.write(path, data)
    language.forget()
    return len(stale)


def is_current(path: Path, data: bytes) -> bool:
    """Git may have changed a text's line ends."""
    return path.exists() and data in (old := path.read_bytes(), old.replace(b"\r\n", b"\n"))


def compiled(code: str, found: dict[str, Catalog]) -> Iterator[tuple[Path, bytes]]:
    """A shared page takes kit.mo, so what only lessons use goes into course.mo."""
    made = {name: _like(found[messages.KIT_CATALOG]) for name in ("kit", "course")}
    for_scripts = {}
    for message in (one for catalog in found.values() for one in catalog if not fault(one)):
        places = [place for place, _ in message.locations]
        if any(place.endswith(".js") for place in places):
            for_scripts[_key(message)] = message.string
        if places := [place for place in places if not place.endswith(".js")]:
            is_lessons = all(re.match("gridkit/(course|coach|teacher)/", one) for one in places)
            into = made["course" if is_lessons else "kit"]
            into.add(message.id, message.string, context=message.context)
    for name, catalog in made.items():
        mofile.write_mo(file := io.BytesIO(), catalog)
        yield FOLDER / code / f"{name}.mo", file.getvalue()
    form = gettext.c2py(made["kit"].plural_expr)
    forms = "".join(str(form(count)) for count in range(200))
    whole = {"language": code, "forms": forms, "messages": for_scripts}
    yield FOR_SCRIPTS / f"{code}.json", _as_json(whole)


def as_po(catalog: Catalog) -> bytes:
    file = io.BytesIO()
    pofile.write_po(file, catalog, 100, ignore_obsolete=True, include_previous=True)
    return _without_babels_version(file.getvalue())


def _without_babels_version(content: bytes) -> bytes:
    return re.sub(rb'"Generated-By: .*\n', b"", content, count=1)


def _empty(code: str | None = None) -> Catalog:
    return Catalog(
        code,
        header_comment="# gridkit. CONTRIBUTING.md says how to translate this.",
        project="gridkit",
        creation_date=_NO_DATE,
        revision_date=_NO_DATE,
        fuzzy=False,
    )


def _like(other: Catalog) -> Catalog:
    """Return an empty catalog with the language and plural forms of another."""
    catalog = _empty(other.locale_identifier)
    catalog.mime_headers = [("Plural-Forms", other.plural_forms)]
    return catalog


def _read(path: Path, code: str) -> Catalog:
    try:
        with path.open("rb") as file:
            catalog = pofile.read_po(file, abort_invalid=True)
    except (pofile.PoFileError, ValueError, LookupError) as error:
        raise Failure(f"{path} cannot be read: {error}") from None
    catalog.locale = code
    return catalog


def _key(message: Message) -> str:
    first = message.id if isinstance(message.id, str) else message.id[0]
    return f"{message.context}\x04{first}" if message.context else first


def _about(code: str) -> dict[str, str]:
    """Return a language's own name, and the code of JupyterLab's language pack for it."""
    locale = Locale.parse(code)
    likely = Locale.parse(get_global("likely_subtags")[locale.language])
    lab = f"{locale.language}_{locale.territory or likely.territory}"
    return {"name": str(locale.display_name).title(), "lab": code if code == ENGLISH else lab}


def _as_json(value: object) -> bytes:
    return f"{json.dumps(value, ensure_ascii=False, indent=1)}\n".encode()
