"""Translates a lesson's Markdown one piece at a time: a heading, paragraph, item or table row."""

import re

from gridkit.course import translated
from gridkit.course.glossary import anchor
from gridkit.course.translated import Say

_MARKER = r"#+ |> ?|[-*] (?:\[[ x]\] )?|\d+\. "
_PIECE = re.compile(
    r"(?P<sample>^ *~~~(?s:.*?)^ *~~~)|<!--(?s:.*?)-->|"
    rf"^(?P<marker> *+(?:{_MARKER})*+)(?P<words>\S.*(?:\n(?! *(?:{_MARKER}|[|<]|~~~|$)).*)*)",
    re.MULTILINE,
)
_NOT_WORDS = re.compile(r"`[^`]*`|</?\w+>|\$[^$]*\$")


def markdown(text: str, say: Say) -> str:
    def translate(piece: re.Match[str]) -> str:
        if piece["sample"]:
            return translated.comments(piece[0], say)
        english = re.sub(r"\s*\n\s*", " ", piece["words"] or "").rstrip()
        if not re.search("[A-Za-z]{2}", _NOT_WORDS.sub("", english)):
            return piece[0]
        said = " ".join(say(english).splitlines())
        return piece[0] if said == english else piece["marker"] + said

    return _PIECE.sub(translate, text)


def cells(english: list[tuple[str, str]], say: Say) -> list[tuple[str, str]]:
    """Translate each (kind, text) of a lesson. A link to a heading follows its new words."""
    headings = (re.match(r"#+ (.*)", text) for kind, text in english if kind == "markdown")
    anchors = {anchor(one[1]): anchor(say(one[1])) for one in headings if one}

    def relink(text: str) -> str:
        return re.sub(r"(?<=\]\()#[^)\s]+", lambda link: anchors.get(link[0], link[0]), text)

    return [
        (kind, translated.comments(text, say) if kind == "code" else relink(markdown(text, say)))
        for kind, text in english
    ]
