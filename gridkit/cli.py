"""The `gridkit` command."""

import argparse
import importlib.metadata
import io
import sys
from pathlib import Path

from gridkit import language
from gridkit.language import ENGLISH, tr, tr_count
from gridkit.teacher import terminal
from gridkit.teacher.failure import Failure, reason


def main(argv: list[str] | None = None) -> int:
    # jsonschema would spend seconds on building this checker of IRIs, which Jupyter never uses.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    for stream in (sys.stdout, sys.stderr):
        # Windows gives a pipe or a file an old encoding, which lacks most of the world's letters.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        return _run(sys.argv[1:] if argv is None else argv)
    except KeyboardInterrupt:
        print("\nStopped.", file=sys.stderr)
        return 130


def _run(argv: list[str]) -> int:
    ours, passed_on = _split_start(argv) if argv[:1] == ["start"] else (argv, [])
    args = _parser().parse_args(ours)
    args.passed_on = passed_on
    try:
        with language.speaking(ENGLISH):  # even in the terminal of a Spanish JupyterLab
            return int(args.run(args) or 0)
    except Failure as failure:
        print(f"gridkit: {failure}", file=sys.stderr)
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        print(f"gridkit: {where}{reason(error)}", file=sys.stderr)
    return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("gridkit", description="Learn programming by making games.")
    parser.add_argument("--version", action="version", version=f"gridkit {_version()}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    start = commands.add_parser(
        "start",
        help="open the lessons in JupyterLab",
        description="Copy the lessons into FOLDER, refresh the copies that were never touched, "
        "and open JupyterLab at the lesson last worked on. No work is lost. "
        "Other options, such as --no-browser and --port, go to JupyterLab.",
    )
    start.add_argument("folder", nargs="?", default="my-lessons", type=Path, metavar="FOLDER")
    start.add_argument("--solutions", action="store_true", help="copy the solutions too")
    _add_language(start, None, "switch the lessons and menus to it, and keep the work")
    start.set_defaults(run=_start)

    update = commands.add_parser(
        "update",
        help="carry work into the current lessons",
        description="Put the work in FOLDER's notebooks into the current lessons. Each old file is "
        "kept beside the new one. Save and close the notebooks first.",
    )
    update.add_argument("folder", nargs="?", default="my-lessons", type=Path, metavar="FOLDER")
    update.set_defaults(run=_update)

    build = commands.add_parser("build", help="build notebooks from the lessons' sources")
    build.add_argument(
        "path",
        nargs="?",
        default="lessons",
        type=Path,
        metavar="PATH",
        help="a folder of lessons, or one lesson's name or .md file (default: lessons)",
    )
    build.add_argument(
        "--results",
        action="store_true",
        help="save each solution's results anew, even if its code has not changed",
    )
    build.set_defaults(run=_build)

    new = commands.add_parser("new", help="begin a lesson of your own, in lessons/")
    new.add_argument("name", metavar="NAME", help="small letters, digits and _")
    new.add_argument(
        "--from", dest="model", metavar="LESSON", help="begin with a copy of one of the course's"
    )
    new.add_argument("--parts", metavar="NUMBERS", help="copy only these of its parts, as in 1,2")
    new.set_defaults(run=_new)

    report = commands.add_parser("report", help="sum up a class's notebooks")
    report.add_argument(
        "paths", nargs="+", type=Path, metavar="PATH", help="a notebook, a folder or a zip"
    )
    report.add_argument(
        "--out",
        default=".",
        type=Path,
        metavar="FOLDER",
        help="where report.html and report.csv go (default: here)",
    )
    report.add_argument(
        "--lessons",
        action="append",
        default=[],
        type=Path,
        metavar="FOLDER",
        help="a folder of your own lessons that was not built on this computer",
    )
    report.add_argument("--watch", action="store_true", help="keep the report current until Ctrl+C")
    report.set_defaults(run=_report)

    links = commands.add_parser("links", help="print each lesson's link for Binder or a hub")
    links.add_argument("repo", metavar="REPO_URL", help="your public copy of this repository")
    links.add_argument("--ref", help="a branch or tag (default: the repository's main one)")
    links.add_argument("--hub", metavar="URL", help="a JupyterHub that has nbgitpuller")
    _add_language(links, ENGLISH, "link to the lessons in it")
    links.set_defaults(run=_links)

    site = commands.add_parser("site", help="build a static site that needs no server")
    site.add_argument("folder", type=Path, metavar="FOLDER")
    site.add_argument(
        "--pyodide",
        type=Path,
        metavar="FOLDER",
        help="an unpacked Pyodide distribution, for a site that needs no outside host",
    )
    _add_language(site, ENGLISH, "the one that the site opens in; visitors can switch")
    site.set_defaults(run=_site)

    doctor = commands.add_parser("doctor", help="find out why games do not show")
    doctor.set_defaults(run=_doctor)
    return parser


def _add_language(command: argparse.ArgumentParser, default: str | None, words: str) -> None:
    command.add_argument(
        "--language", choices=language.available(), type=str.lower, default=default, help=words
    )


def _version() -> str:
    try:
        return importlib.metadata.version("gridkit")
    except importlib.metadata.PackageNotFoundError:
        return "(not installed)"


def _split_start(argv: list[str]) -> tuple[list[str], list[str]]:
    """Split the arguments into gridkit's and JupyterLab's, which keeps 9000 with `--port`."""
    ours, theirs = argv[:1], []
    is_value = False
    for arg in argv[1:]:
        is_ours = arg.partition("=")[0] in ("--solutions", "--language", "-h", "--help")
        if is_ours or not (is_value or arg.startswith("-")):
            ours.append(arg)
            is_value = False
        else:
            theirs.append(arg)
            is_value = arg.startswith("-") and "=" not in arg and not _is_lab_flag(arg)
    return ours, theirs


def _is_lab_flag(arg: str) -> bool:
    from jupyterlab.labapp import LabApp

    return arg.lstrip("-") in LabApp.flags or arg in ("--no-browser", "--allow-root", "-y")


def _start(args: argparse.Namespace) -> None:
    from gridkit.teacher import handouts, sources, start
    from gridkit.teacher.copies.folder import Folder

    folder = args.folder.expanduser().absolute()
    is_original = bool(sources.own(folder)) or folder == start.bundled_lessons()
    fresh = behind = 0
    with handouts.clean(start.offered()) as lessons:
        code = args.language or (Folder(folder, lessons).language() if folder.is_dir() else ENGLISH)
        language.use(code)
        added = start.copy_lessons(folder, args.solutions, lessons, code)
        if not is_original:
            for line in Folder(folder, lessons).switch(code) if args.language else ():
                print(line)
            fresh, behind = Folder(folder, lessons).refresh(code)
    if is_original:
        print("These are the notebooks that you hand out, and what you type will stay in them.")
        print(f"To try a copy instead, stop this, and run: {terminal.gridkit('start')}")
    kept = tr(
        "Your work is kept in {folder} ({added} files added, {fresh} refreshed).",
        folder=folder,
        added=added,
        fresh=fresh,
    )
    print(kept)
    for line in Folder(folder, folder).rescue():
        print(line)
    if behind:
        newer = tr_count(
            "{count} notebook has a newer version. To carry your work into it: {command}",
            "{count} notebooks have a newer version. To carry your work into it: {command}",
            behind,
            command=terminal.gridkit("update", folder),
        )
        print(newer)
    print(tr("Leave this window open while you work. To stop, press Ctrl+C twice."), flush=True)
    start.launch(folder, args.passed_on, code)


def _update(args: argparse.Namespace) -> int:
    from gridkit.teacher import handouts, start
    from gridkit.teacher.copies.folder import Folder

    encoding = sys.stdout.encoding or "utf-8"  # a Windows pipe lacks most of what a learner types
    with handouts.clean(start.offered()) as lessons:
        folder = Folder(args.folder.expanduser(), lessons)
        for line in folder.update():
            print(line.encode(encoding, "replace").decode(encoding))
    return 1 if folder.left else 0


def _build(args: argparse.Namespace) -> None:
    from gridkit.teacher import build, sources

    found = sources.find(args.path)
    if any(source.is_of_the_course for source in found):
        from gridkit.teacher.translating import catalogs

        print(f"Translations: {catalogs.write()} files written.")
    for source in found:
        written = [f for one in source.in_each_language() for f in build.build(one, args.results)]
        print(f"{source.label}: every check holds; {len(written)} files written.")
        for line in build.weak_cases(source):
            print(line)
    if source.has_own_checks and source.out == Path("lessons").resolve():
        print(f"To try a copy, as a learner would: {terminal.gridkit('start')}")


def _new(args: argparse.Namespace) -> None:
    from gridkit.teacher import new

    text, checks = new.create(args.name, Path("lessons"), args.model, args.parts)
    print(f"{'Edit' if args.model else 'Write'} the lesson in {text} and its checks in {checks}.")
    if args.parts:
        print("Read its opening: that was written for the whole lesson.")
    print(f"Then run: {terminal.gridkit('build', text)}")


def _report(args: argparse.Namespace) -> None:
    from gridkit.teacher.report import report, watch

    if args.watch:
        watch.watch(args.paths, args.out, args.lessons)
    else:
        print(report(args.paths, args.out, args.lessons))


def _links(args: argparse.Namespace) -> None:
    from gridkit.teacher import links

    print(*links.links(args.repo, args.ref, args.hub, args.language), sep="\n")


def _site(args: argparse.Namespace) -> None:
    from gridkit.teacher import site

    site.build(args.folder, args.pyodide, args.language)
    print(f"The site is in {args.folder}. Put that folder on any static web host.")
    print(f"For a host that takes a zip, use {args.folder / site.ZIP}.")
    print("The site's address must begin with https://, or games cannot find their pictures.")
    print(f"To try it first: {terminal.python(args.folder / site.TRY_IT)}")


def _doctor(_args: argparse.Namespace) -> int:
    from gridkit.teacher import doctor

    return 0 if doctor.examine() else 1
