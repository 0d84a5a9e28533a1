"""`gridkit links`: addresses that open each lesson on Binder, or on a JupyterHub."""

import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import SplitResult, quote, unquote, urlencode, urlsplit

from gridkit.language import ENGLISH
from gridkit.teacher import handouts, sources
from gridkit.teacher.failure import Failure
from gridkit.teacher.start import bundled_lessons

_BINDER = "https://mybinder.org"
_OWNER_AND_NAME = ("github.com", "codeberg.org", "bitbucket.org")
# What stands between a repository and its branch in the address of a page.
_PAGE = "(?:-/)?(?:tree|blob|commits?|src/(?:branch|tag|commit)|src|branch|releases/tag)"


def links(
    repo_url: str, ref: str | None, hub: str | None, language: str = ENGLISH
) -> Iterator[str]:
    ssh = r"^(?:ssh://git@([^:/]+)(?::\d+)?/|git@([^:/]+)[:/])"
    url = _address(re.sub(ssh, r"https://\1\2/", repo_url.strip()))
    host = url.netloc.lower().removeprefix("www.")
    path, page = _split(host, url.path.strip("/"))
    if not (name := path.removesuffix(".git")) or (host in _OWNER_AND_NAME and "/" not in name):
        raise Failure(f"{repo_url} names no repository. Write https://github.com/OWNER/NAME")
    ref = ref or _ref_of(page)
    repo = f"{url.scheme}://{host}/{path}"
    spec = {"github.com": f"gh/{quote(name)}", "gitlab.com": f"gl/{quote(name, safe='')}"}
    binder = f"{_BINDER}/v2/{spec.get(host, 'git/' + quote(repo, safe=''))}"
    binder += f"/{quote(ref or 'HEAD', safe='')}"
    puller = hub and _hub_root(hub) + "/hub/user-redirect/git-pull"
    for lesson in _lessons(language):
        link = f"{binder}?{urlencode({'urlpath': f'lab/tree/lessons/{lesson.as_posix()}'})}"
        yield lesson.stem
        yield f"  Binder: {link}"
        yield f"  Badge:  [![Open {lesson.stem} on Binder]({_BINDER}/badge_logo.svg)]({link})"
        if puller:
            # nbgitpuller names its folder after the address's last part, with any .git.
            place = f"lab/tree/{path.rpartition('/')[2]}/lessons/{lesson.as_posix()}"
            query = {"repo": repo, "urlpath": place} | ({"branch": ref} if ref else {})
            yield f"  Hub:    {puller}?{urlencode(query)}"


def _split(host: str, path: str) -> tuple[str, str]:
    """The repository, and the page in it, whose address is often the one that gets copied."""
    if host in _OWNER_AND_NAME:
        owner, _, rest = path.partition("/")
        name, _, page = rest.partition("/")
        return f"{owner}/{name}".strip("/"), page
    found = re.fullmatch(r"(.*?)/(-/.*)", path) or re.fullmatch(rf"(.+?/.+?)/({_PAGE}/.*)", path)
    return (found[1], found[2]) if found else (path, "")


def _ref_of(page: str) -> str | None:
    if not (found := re.fullmatch(rf"({_PAGE})/(.+)", page)):
        return None
    first, *rest = unquote(found[2]).split("/")
    # Git cannot have both a branch "main" and a branch "main/x". A blob's last part is a file.
    if not rest or first in ("main", "master") or (found[1].endswith("blob") and len(rest) == 1):
        return first
    whole = "/".join([first, *rest])
    raise Failure(f'That address does not say how much of "{whole}" is the branch. Add --ref NAME')


def _lessons(language: str) -> list[Path]:
    """Return each notebook's path from the folder of lessons: the course's and the teacher's."""
    own = handouts.OWN
    paths = {
        name: path.relative_to(folder)
        for folder in ([own] if sources.is_in_repository(own) else [bundled_lessons(), own])
        for name, path in handouts.files_in(folder, language).items()
        if name.parent == Path() and name.suffix == ".ipynb"
    }
    return [paths[name] for name in sorted(paths)]


def _hub_root(hub: str) -> str:
    url = _address(hub.strip())
    path = re.sub(r"/(hub|user)(/.*)?$", "", url.path.rstrip("/"))
    return f"{url.scheme}://{url.netloc}{path}"


def _address(text: str) -> SplitResult:
    if not re.fullmatch(r"https?://[^\s/?#\[\]]+\S*", text):
        raise Failure(f'"{text}" is not a web address. Copy it from your browser, with https://')
    url = urlsplit(text)
    if "@" in url.netloc:
        raise Failure("That address holds a name or a password, which every learner would see.")
    return url
