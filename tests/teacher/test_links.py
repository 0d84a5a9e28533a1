from urllib.parse import parse_qs, urlsplit

import pytest

from gridkit import cli
from gridkit.course import catalog

REPO = "https://github.com/school/games"
AT = sorted(catalog.COURSE.values()).index("01_snake")
SNAKE = "?urlpath=lab%2Ftree%2Flessons%2F01_snake.ipynb"


@pytest.fixture
def links(here, capsys):
    def links(kind, *words):
        assert cli.main(["links", *words]) == 0
        lines = capsys.readouterr().out.splitlines()
        return [line.split(None, 1)[1] for line in lines if line.startswith(f"  {kind}:")]

    return links


@pytest.mark.parametrize(
    ("words", "spec"),
    [
        ([REPO], "gh/school/games/HEAD"),
        ([f" {REPO}.git/ "], "gh/school/games/HEAD"),
        (["git@github.com:school/games.git"], "gh/school/games/HEAD"),
        ([f"{REPO}/blob/spring/README.md"], "gh/school/games/spring"),
        ([REPO, "--ref", "year/9"], "gh/school/games/year%2F9"),
        (["https://gitlab.com/a/b/c/-/tree/v1"], "gl/a%2Fb%2Fc/v1"),
        (["https://example.org/games.git"], "git/https%3A%2F%2Fexample.org%2Fgames.git/HEAD"),
        ([f"{REPO}/tree/main/lessons"], "gh/school/games/main"),
        ([f"{REPO}/tree/year/9", "--ref", "year/9"], "gh/school/games/year%2F9"),
        (["https://github.com/tree/blob/issues"], "gh/tree/blob/HEAD"),
        (["https://codeberg.org/a/b/src/branch/v1"], "git/https%3A%2F%2Fcodeberg.org%2Fa%2Fb/v1"),
        (["https://bitbucket.org/a/b/src/v1/"], "git/https%3A%2F%2Fbitbucket.org%2Fa%2Fb/v1"),
        (["https://example.org/a/b/src/tag/v1"], "git/https%3A%2F%2Fexample.org%2Fa%2Fb/v1"),
        (["ssh://git@example.org:22/a/b"], "git/https%3A%2F%2Fexample.org%2Fa%2Fb/HEAD"),
    ],
)
def test_each_lesson_gets_a_binder_link_and_a_badge(links, words, spec):
    binder = links("Binder", *words)
    assert len(binder) == len(catalog.COURSE) + 1
    assert binder[AT] == f"https://mybinder.org/v2/{spec}{SNAKE}"
    assert links("Badge", *words)[AT].endswith(f"badge_logo.svg)]({binder[AT]})")


def test_a_teachers_own_lesson_is_listed_beside_the_course(links, here):
    course = links("Binder", REPO, "--language", "es")
    (here / "lessons").mkdir()
    (here / "lessons/ball.ipynb").touch()
    *rest, own = links("Binder", REPO, "--language", "es")
    assert rest == course and own.endswith("lessons%2Fball.ipynb")
    (here / "gridkit/course").mkdir(parents=True)  # a clone, from which the course was deleted
    assert links("Binder", REPO) == [own]


@pytest.mark.parametrize("page", ["", "/", "/hub/login", "/user/ada/lab"])
def test_any_page_of_a_hub_gives_the_same_link(links, page):
    link = urlsplit(links("Hub", REPO, "--ref", "v1", "--hub", f"https://example.org/j{page}")[AT])
    assert (link.netloc, link.path) == ("example.org", "/j/hub/user-redirect/git-pull")
    assert parse_qs(link.query) == {
        "repo": [REPO],
        "branch": ["v1"],
        "urlpath": ["lab/tree/games/lessons/01_snake.ipynb"],
    }


def test_a_hubs_link_opens_the_folder_that_nbgitpuller_makes(links):
    query = parse_qs(urlsplit(links("Hub", f"{REPO}.git", "--hub", "https://example.org")[0]).query)
    assert query["repo"] == [f"{REPO}.git"]
    assert query["urlpath"] == ["lab/tree/games.git/lessons/00_welcome.ipynb"]


@pytest.mark.parametrize(
    "words",
    [
        ["games"],
        ["https://github.com/school"],
        ["https://a:secret@example.org/b"],
        [REPO, "--hub=j"],
        [f"{REPO}/tree/year/9"],
        ["https://codeberg.org/school"],
    ],
)
def test_a_bad_address_gets_one_line_and_no_links(words, capsys):
    assert cli.main(["links", *words]) == 1
    out, error = capsys.readouterr()
    assert out == "" and len(error.splitlines()) == 1 and "secret" not in error
