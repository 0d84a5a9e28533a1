"""A game's page speaks its maker's language, and carries no other."""

import json
from html import escape

import pytest

from gridkit import language
from gridkit.language import tr
from gridkit.share import html
from gridkit.view.bridge import Bridge
from gridkit.view.jumble import JumbleWidget
from gridkit.view.watch import WatchWidget
from rig.shared_pages import catalogs, data_of

CONTENTS = html.Contents('{{ tr("Close") }}', "{{DATA}}", [], {}, {}, [], {}, {})


def spanish(message):
    with language.speaking("es"):
        assert tr(message) != message
        return tr(message)


def translates(script, message):
    return rf"\"{message}\":\"" in script  # a packed module is a string


def assert_speaks(code, page, folder):
    (path := folder / "page.html").write_text(page, "utf-8")
    is_spanish = code == "es"
    assert f'<html lang="{code}">' in page and data_of(path)["language"] == code
    assert catalogs(path) == ["gridkit/locale/es/kit.mo"] * is_spanish
    assert (escape(spanish("This game cannot run in a preview.")) in page) == is_spanish
    assert translates(page, "Get ready") == is_spanish
    assert not translates(page, "Try this order")


@pytest.mark.parametrize("code", ["en", "es"])
def test_a_page_has_the_words_and_the_catalog_of_one_language(code, tmp_path):
    with language.speaking(code):
        page = html.shared_page(CONTENTS, None)
        assert f'<html lang="{code}">' in html.script_page("Mine", {})
    assert_speaks(code, page, tmp_path)
    assert f"<h1>{escape(CONTENTS.title)}</h1>" in page and f">{CONTENTS.about}</p>" in page


@pytest.mark.parametrize(("maker", "teacher"), [("en", "es"), ("es", "en")])
def test_a_saved_game_keeps_its_makers_language(maker, teacher, tmp_path):
    with language.speaking(maker):
        saved = html.saved(CONTENTS)
    with language.speaking(teacher):
        assert_speaks(maker, html.page_from(saved, "Mine", "", "/"), tmp_path)
        assert language.current() == teacher


@pytest.mark.parametrize("code", [..., None, "", "xx", "*", "../locale/es", '"><b>', ["es"], {}])
def test_a_saved_game_with_no_known_language_is_in_english(code, tmp_path):
    saved = json.loads(html.saved(CONTENTS)) | {"language": code}
    if code is ...:
        del saved["language"]
    with language.speaking("es"):
        assert_speaks("en", html.page_from(json.dumps(saved), "Mine", "", "/"), tmp_path)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (Bridge, "Get ready"),
        (lambda: JumbleWidget(print, lines=[]), "Try this order"),
        (lambda: WatchWidget(run="{}"), "The step of the run"),
    ],
)
def test_a_widget_takes_the_language_in_which_it_is_made(make, message):
    for code in ("es", "en"):
        with language.speaking(code):
            widget = make()
        assert translates(widget.get_state()["_esm"], message) == (code == "es")
        widget.close()
