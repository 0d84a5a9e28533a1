"""List what is missing from a translation. Naming a catalog that the language lacks begins it."""

import argparse

from babel import Locale, UnknownLocaleError

from gridkit.core.errors import brief
from gridkit.language import FOLDER
from gridkit.teacher.copies import disk
from gridkit.teacher.failure import Failure
from gridkit.teacher.translating import catalogs


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", help="a code such as es or pt_BR")
    parser.add_argument("names", nargs="*", metavar="CATALOG", help="kit, or a lesson's name")
    args = parser.parse_args(argv)
    try:
        code = str(Locale.parse(args.language.replace("-", "_")))
    except (ValueError, UnknownLocaleError):
        parser.error(f"{args.language} is not a language's code. Two examples are es and pt_BR.")
    english = catalogs.templates()
    if odd := set(args.names) - set(english):
        parser.error(f"There is no catalog {min(odd)}. There are: {', '.join(english)}.")
    try:
        found = catalogs.read(code, english, begin=tuple(args.names))
    except Failure as failure:
        parser.error(str(failure))
    for name, template in english.items():
        if name not in found:
            print(f"{name}: not begun, {len(template)} messages")
            continue
        disk.write(FOLDER / code / f"{name}.po", catalogs.as_po(found[name]))
        missing = [one for one in found[name] if one.id and catalogs.fault(one)]
        print(f"{name}: {len(missing)} of {len(template)} messages missing")
        for message in missing:
            print(f"  {catalogs.fault(message)}: {brief(message.id)}")


if __name__ == "__main__":
    main()
