"""The kit's sentences, in English and in another language. No test quotes a translation."""

import pytest

from gridkit import Game, Grid, games, language
from gridkit.core.engine import engine_of
from gridkit.core.errors import closest, explain, grouped, suggest
from gridkit.core.frame import Frame
from gridkit.core.screen import Screen
from gridkit.core.world import World
from gridkit.language import all_of, one_of, speaking, tr, tr_count, tr_later
from gridkit.paint import alt_text


@pytest.fixture(autouse=True)
def english():
    with speaking("en"):
        yield


def explained(code, spoken):
    names = {"world": World(4, 4), "screen": Screen(Frame(4, 4, 10)), "grid": Grid(2, 2)}
    with speaking(spoken):
        with pytest.raises(Exception) as caught:
            exec("def move(): pass", names)
            exec(code, names)
        return explain(caught.value)


def test_gaps_are_filled_once_and_other_curly_brackets_stay():
    assert tr("{a} and {b}, {a}.", a="{b}", b=2) == "{b} and 2, {b}."
    assert tr('Write {1: "red"} or f"{score}", {name}.', name="Al") == (
        'Write {1: "red"} or f"{score}", Al.'
    )
    assert tr("Each `{` needs its `}`.") == "Each `{` needs its `}`."


def test_lists():
    assert [all_of("abc"), one_of("ab"), one_of("a"), all_of([])] == [
        "a, b and c",
        "a or b",
        "a",
        "",
    ]


def test_plurals():
    def forms():
        return [tr_count("{count} picture", "{count} pictures", count) for count in (0, 1, 2)]

    assert forms() == ["0 pictures", "1 picture", "2 pictures"]
    with speaking("es"):
        none, one, two = (form[1:] for form in forms())
    assert one != none == two != " pictures"


def test_a_later_sentence_is_english_until_it_is_shown():
    with speaking("es"):
        later = tr_later("Line {line}", line=3)
        assert later == "Line 3"
        assert tr(later) == tr("Line {line}", line=3) != later
        assert tr(later, line=4) == tr("Line {line}", line=4)
        assert tr("({inner})", inner=later) == f"({tr(later)})"
    assert tr(later) == "Line 3"


def test_what_has_no_translation_stays_english():
    with speaking("es"):
        assert (tr("No catalog has {this}.", this=1), tr("")) == ("No catalog has 1.", "")
    with speaking("xx"):
        assert (language.current(), tr("Game over")) == ("en", "Game over")


def test_the_environment_counts_only_when_no_language_is_chosen(monkeypatch):
    monkeypatch.setenv(language.SETTING, "es")
    assert language.current() == "en"
    language.use(None)
    assert language.current() == "es"


def test_a_suggestion_keeps_its_leading_space():
    assert closest("head", ["head_x", "head_y"]) == ["head_x", "head_y"]
    assert closest("zzz", ["head"]) == []
    with speaking("es"):
        assert suggest("scor", ["score"]) == " " + tr("Did you mean {name}?", name="score")


def test_only_english_puts_commas_in_a_number():
    assert (grouped(2000), grouped(1e7), grouped(0.001)) == ("2,000", "10,000,000", "0.001")
    with speaking("es"):
        assert (grouped(2000), grouped(1e7), grouped(0.001)) == ("2000", "10000000", "0.001")


@pytest.mark.parametrize(
    "code",
    [
        "screen.cell(0, 0, 'rde')",
        "screen.cell('1', 0, 'red')",
        "screen.circles([(1e9, 0)], 1, 'red')",
        "screen.image('nowhere.png')",
        "grid[5, 5]",
        "world.columns = 3",
        "world.interval = 0",
        "world.nothing",
        "world.keys.left",
        "world.kept['best']",
        "world.sound('bom')",
    ],
)
def test_the_kits_errors_are_translated_and_get_no_stray_advice(code):
    english, spanish = explained(code, "en"), explained(code, "es")
    assert english.headline != spanish.headline and "{" not in spanish.headline
    assert english.headline.split(":")[0] == spanish.headline.split(":")[0]
    assert english.advice == spanish.advice == ""


@pytest.mark.parametrize("code", ["1 / 0", "[][0]", "a, b = 1, 2, 3", "mvoe()", "screen.cell(1)"])
def test_pythons_own_line_stays_and_its_advice_is_translated(code):
    english, spanish = explained(code, "en"), explained(code, "es")
    assert english.headline == spanish.headline
    assert spanish.advice and spanish.advice != english.advice
    assert english.places[0][0] != spanish.places[0][0]


@pytest.mark.parametrize("spoken", ["en", "es"])
def test_a_function_called_with_a_dot_is_recognized_in_any_language(spoken):
    found = explained("world.move()", spoken)
    advice = "{name} is a function of its own. Call it with no dot before its name."
    with speaking(spoken):
        assert found.advice == tr(advice, name="move")
        lacking = tr("There is no {owner}.{name}.", owner="world", name="move")
    assert found.headline == f"AttributeError: {lacking}"


def test_only_the_kits_own_ending_is_translated():
    plain, own = Game(2, 2).world, Game(2, 2).world
    with speaking("es"):
        plain.end()
        own.end("Game over")
        assert plain.message == tr("Game over") != own.message


@pytest.mark.parametrize("name", ["gomoku", "minesweeper", "snake", "tetris", "twenty48"])
def test_a_finished_games_status_and_description_are_translated(name):
    engine = engine_of(getattr(games, name)(seed=1))

    def words():
        frame = engine.frame()
        return {frame.status, alt_text.whole(frame)}

    english = words()
    with speaking("es"):
        assert english.isdisjoint(words())
