"""Python's own errors, in a beginner's words."""

import pytest

from gridkit import Grid
from gridkit.coach import make_world, source
from gridkit.core.errors import explain, explain_syntax


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        # For these four, Python's own guess would mislead.
        ('kept.get("best") = 3', "square brackets"),
        ("def f():\n  def g(x)", "To call"),
        ("if x, y in s:\n  z", "round brackets"),
        ("if x:\n  # no\nelse:\n  y = 1", "A comment"),
        ("if x > 1;\n  y", "has a `;`"),
        ("if x:\n  y\nelse x < 1:\n  z", "takes no test"),
        ("if x =! 1:\n  y", "comes second"),
        ("y = [n for n in x if n = 0]", "write `==`"),
        ("x, y += d", "a line each"),
        ("y = 1 \\ x", "To divide"),
        ("y = a x b", "To multiply"),
        ("f(8. 1)", "not a dot"),
        ("continue", "only inside"),
        ("def f(s):\n  def g(s):\n  def g(s, 4):", "To call one"),
        ("f(a[1)", "inside out"),
        ("if d == -x, -y:\n  z", "round brackets"),
    ],
)
def test_a_line_that_python_cannot_read_is_told_why(cell, words):
    with pytest.raises(SyntaxError) as caught:
        compile(cell, "cell", "exec")
    assert words in explain_syntax(caught.value, cell).advice


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("key == up", 'in quotes: "up"'),
        ("len(free)", "that it has here are: `key`, `rows`, `own`"),
        ("world.x", "not given `world`"),
        ("list(grid)", "No line of this function"),
        ("UNMARKED", "Nothing has given UNMARKED"),
        ("max(ax, 1)", "given `ax` a value"),
        ("won", "Did you mean own?"),
        ("rows[O]", "digit zero"),
        ("raise Valueerror(1)", "Did you mean ValueError?"),
        ("rows,append(1)", "meant to be a dot"),
        ("other(1, 2)", "`other(grid)`"),
        ("rows.other()", "function of its own"),
        ("rows.apend(1)", "Did you mean append?"),
        ("rows[len]", "whole number"),
        ("rows[own + 2]", "`rows` is `[4, 5, 6]`"),
        ("{'a': 1}[key]", "`key` is `'b'`"),
        ("{'a': 1}['key']", "no such key"),
        ("x, y = rows", "has 2 names"),
        ("40(own)", "To multiply"),
        ("rgb(1, 2, 3)", "A color is text"),
        ("abs(1, 2)", "takes one value"),
    ],
)
@pytest.mark.filterwarnings("ignore::SyntaxWarning")
def test_an_error_is_explained_by_how_its_line_uses_the_name(line, words):
    namespace = {"Grid": Grid, "MARKED": 2}
    source.run(f"def other(grid):\n free = 1\ndef f(key, rows, own):\n {line}", namespace)
    with pytest.raises(Exception) as caught:
        namespace["f"]("b", [4, 5, 6], 1)
    assert words in str(explain(caught.value))


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("def f(world):\n    score += 1", "Did you mean world.score?"),
        ("def f(world):\n    for n in []:\n        total = n\n    return total", "in every case"),
        ("def f(world):\n    a = [].append(1)\n    a[0]", "`a` is `None`"),
        ("def f(world):\n    [1] - [2]", "does not work on these two"),
        ("def f(world):\n    {1: 2}[0, 1]", "no such key"),
        ("def f(world):\n    Grid(5)", "Call it like this: Grid(columns, rows, fill)"),
    ],
)
def test_an_error_in_a_hook_gets_true_advice(code, words):
    namespace = {"Grid": Grid}
    source.run(code, namespace)
    with pytest.raises(Exception) as caught:
        namespace["f"](make_world(score=0))
    told = str(explain(caught.value))
    assert words in told and "init" not in told


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ("x\u00a0= 1", "no-break space that you cannot see: `x▶␣◀= 1`"),
        ("x = 1\u200b", "zero width space"),
        ("print('（', 1）", "`print('（', 1▶）◀`. Type `)`"),
        ("if x：\n    pass", "Type `:`"),
        ("x = “a”", 'Type `"`'),
        ("if x:\n    a = 1\n\tb = 2", "Line 3 starts with a tab"),
        ("    def f():\n        pass\nf()", "Shift+Tab"),
        ("score = 1\nsc\u043ere", "`sc▶\u043e◀re` is Cyrillic"),
        ("sc\u043ere = 1\nscore", "`sc▶\u043e◀re` is Cyrillic"),
    ],
)
def test_a_character_that_misleads_the_eye_is_marked(cell, words):
    with pytest.raises((SyntaxError, NameError)) as caught:
        source.run(cell, {})
    error = caught.value
    assert (
        words
        in (explain(error) if type(error) is NameError else explain_syntax(error, cell)).advice
    )
