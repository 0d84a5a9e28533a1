"""`gridkit links`: addresses that open each lesson on Binder, or on a JupyterHub."""

import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import SplitResult, quote, urlencode, urlsplit

from gridkit.teacher.failure import Failure
from gridkit.teacher.start import bundled_lessons

_BINDER = "https://mybinder.org"


def links(repo_url: str, ref: str | None, hub: str | None) -> Iterator[str]:
    url = _address(re.sub(r"^(?:ssh://)?git@([^:/]+)[:/]", r"https://\1/", repo_url.strip()))
    # The address of a page inside the repository is often the one that gets copied.
    path, *page = re.split(r"(?:/-)?/(?:tree|blob)/([^/]+)", url.path.strip("/"), maxsplit=1)
    ref = ref or (page[0] if page else None)
    host, name = url.netloc.lower().removeprefix("www."), path.removesuffix(".git")
    if not name or (host == "github.com" and name.count("/") != 1):
        raise Failure(f"{repo_url} names no repository. Write https://github.com/OWNER/NAME")
    repo = f"{url.scheme}://{host}/{path}"
    spec = {"github.com": f"gh/{quote(name)}", "gitlab.com": f"gl/{quote(name, safe='')}"}
    binder = f"{_BINDER}/v2/{spec.get(host, 'git/' + quote(repo, safe=''))}"
    binder += f"/{quote(ref or 'HEAD', safe='')}"
    puller = hub and _hub_root(hub) + "/hub/user-redirect/git-pull"
    for lesson in _lessons():
        link = f"{binder}?{urlencode({'urlpath': f'lab/tree/lessons/{lesson.name}'})}"
        yield lesson.stem
        yield f"  Binder: {link}"
        yield f"  Badge:  [![Open {lesson.stem} on Binder]({_BINDER}/badge_logo.svg)]({link})"
        if puller:
            place = f"lab/tree/{name.rpartition('/')[2]}/lessons/{lesson.name}"
            query = {"repo": repo, "urlpath": place} | ({"branch": ref} if ref else {})
            yield f"  Hub:    {puller}?{urlencode(query)}"


def _lessons() -> list[Path]:
    return sorted(Path("lessons").glob("*.ipynb")) or sorted(bundled_lessons().glob("*.ipynb"))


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
