"""Expands the shorthands in a lesson's text: predictions with feedback and the reminder to save."""

import re
from html import escape

from gridkit.language import tr, tr_later

# A | belongs to the answer if it is in `code`, or written \|.
CHOICE = re.compile(r"^- \[([ x])\] ((?>`[^`\n]*`|.)+?) \| (.+(?:\n  .+)*)$", re.MULTILINE)
_SAVE = tr_later(
    "**Stopping here?** Your work is saved after each check. Next time, open this notebook and "
    "click **Continue**. On Binder, which forgets everything after ten idle minutes, click "
    "**Download** first."
)


def expand(text: str) -> str:
    text = CHOICE.sub(_choice, text).replace("</details>\n\n", "</details><br>\n\n")
    return text.replace("<!-- keep your work -->", f"> {tr(_SAVE)}")


def _choice(match: re.Match[str]) -> str:
    verdict = tr("✓ Yes.") if match[1] == "x" else tr("✗ Not quite.")
    return (
        f"<details><summary>{_inline(match[2])}</summary>"
        f"<blockquote><b>{verdict}</b> {_inline(match[3])}</blockquote></details>"
    )


def _inline(text: str) -> str:
    """Return text as HTML with its `code` marked, since Markdown is not read in an HTML block."""
    text = escape(" ".join(text.replace("\\|", "|").split()), quote=False)
    return re.sub(r"`(.+?)`", r"<code>\1</code>", text)
