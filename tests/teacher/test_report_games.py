"""What a lesson saves for the report: tries, and the learner's own game."""

import re
from pathlib import Path

import nbformat
import pytest

from gridkit import games
from gridkit.course import catalog, folder
from gridkit.notebooks import hand_ins, hashes, schema
from gridkit.program import recorder
from gridkit.teacher import notebooks, rubric, sources
from gridkit.teacher.report import arcade, work
from rig.classroom import made_up, report_on, shown, words_in

MOVE = catalog.find("snake").by_name["move"]
WRONG = MOVE.answer.replace("[:-1]", "")
EXAMPLES = [path for path in folder.path("examples").parent.glob("*.py") if path.stem[0] != "_"]
FLAP = folder.path("examples", "flap.py").read_text("utf-8")
OWN = """
mine = Game(6, 6, title="Moth")
SPEED = 1
@mine.on_draw
def draw_moth(world, screen):
    screen.cell(SPEED, 2, "plum")
"""


@pytest.fixture
def run(notebook):
    notebook("from gridkit import *\nlesson = Lesson('snake')")
    return notebook


def tried(run, code, **marks):
    ran = run(f'{code}\n\nlesson.check("move")', "step-move", step="move", **marks)
    return ran.shown[-1][schema.CHECK_TYPE]


def test_a_try_is_a_run_of_code_that_is_new(run):
    broken = WRONG.replace("def ", "deff ")
    for code, count in [
        (MOVE.starter, 0),
        (f'{MOVE.starter}\nlesson.hint("move")', 0),
        (WRONG, 1),
        (WRONG, 1),
        (f"# Why?\n{WRONG}\n\nfound = move([(1, 1)], (1, 0))\nprint(found)", 1),
        (broken, 2),
        (f'{broken}\nlesson.hint("move")', 2),
        (MOVE.answer, 3),
    ]:
        assert tried(run, code)["tries"] == count, code
    assert "3</td>" in run("lesson.progress()").shown[0]["text/html"]


def test_tries_outlast_the_kernel_and_run_all_adds_none(run):
    tried(run, WRONG)
    saved = tried(run, MOVE.answer)["tried"]
    run("del _gridkit_snake\nlesson = Lesson('snake')")
    assert tried(run, MOVE.answer, tried=saved)["tries"] == 2
    assert tried(run, MOVE.answer, tried="spoiled")["tries"] == 2


def test_a_version_in_a_cell_of_the_learners_own_is_one_try(run):
    tried(run, MOVE.starter)
    run(WRONG)
    tried(run, MOVE.starter)
    assert [data[schema.CHECK_TYPE]["tries"] for data in run(WRONG).redrawn][-1] == 1


def hand_in(run, game="mine", about="Fly to the lamp."):
    ran = run(f"lesson.hand_in({game}, about={about!r})")
    assert ran.result.success, ran.result.error_in_exec
    [data] = ran.shown
    return data[schema.HAND_IN_TYPE], data["text/plain"]


def test_a_game_reaches_the_report_with_picture_words_code_and_rubric(run, here):
    run(OWN)
    first, said = hand_in(run, about="")
    assert "not finished" in said and "Say what your game is" in said
    latest, said = hand_in(run, about="Fly <script>to</script> the lamp.")
    assert said.startswith("Ready to hand in: Moth")
    ana, bo = made_up("Ana", lesson="snake"), made_up("Bo", lesson="snake")
    ana.cells[-1].update(
        cell_type="code", outputs=[shown({schema.HAND_IN_TYPE: x}) for x in (latest, first)]
    )
    bo.cells[-1].update(cell_type="code", outputs=[shown({schema.HAND_IN_TYPE: first})])
    rows = report_on({"a.ipynb": ana, "b.ipynb": bo, "c.ipynb": made_up("Cy", lesson="snake")})
    states = [row["snake: own game"] for row in rows.values()]
    assert states == ["handed in", "not finished: no words", "not handed in"]
    own, page = words_in("learner"), Path("report.html").read_text("utf-8")
    assert "Fly <script>to</script> the lamp." in own and "<script" not in page
    assert "def draw_moth" in own and all(looks[1] in own for looks in rubric.RUBRIC.values())
    assert f'src="data:image/svg+xml;base64,{latest["picture"]}"' in page
    assert report_on({}) == rows  # and that sheet is known as a report's


@pytest.mark.parametrize("junk", [None, 5, '"><svg onload=x>', [], {"a": 1}])
def test_a_damaged_hand_in_is_never_complete_and_spoils_nothing(run, here, junk):
    run(OWN)
    saved, _ = hand_in(run)
    class_ = {f"{key}.ipynb": made_up(f"Kid {key}", lesson="snake") for key in saved}
    for key, one in zip(saved, class_.values()):
        one.cells[-1].update(
            cell_type="code", outputs=[shown({schema.HAND_IN_TYPE: saved | {key: junk}})]
        )
    rows = report_on(class_)
    assert rows["Kid changed"]["snake: own game"] == "not finished: a starting game"
    assert "<svg" not in Path("report.html").read_text("utf-8")


@pytest.mark.parametrize("path", [p for p in EXAMPLES if p.stem != "plan"], ids=lambda p: p.stem)
def test_a_bare_copy_of_an_example_is_a_starting_game(run, path):
    code = path.read_text("utf-8")
    name = re.search(r"(\w+) = Game\(", code)[1]
    run(
        "# Mine!\n"
        + re.sub(rf"(?m)^(@?){name}\b", r"\1mine", code).replace('title="', 'title="My ')
    )
    saved, said = hand_in(run)
    assert hand_ins.lacks(saved) == ["unchanged"] and "still a starting game" in said


@pytest.mark.parametrize("name", games.__all__)
def test_so_is_a_finished_game(run, name):
    assert hand_ins.lacks(hand_in(run, f"games.{name}()")[0]) == ["unchanged"]


@pytest.mark.parametrize("name", [n for n in catalog.COURSE if n.endswith("_game")])
def test_so_is_each_game_of_a_projects_solution(notebook, name):
    [lesson] = [one for one in sources.course(Path()) if one.lesson == name]
    solved = nbformat.reads(notebooks.notebook(lesson, lesson.plan(), solved=True), 4)
    code = [cell.source for cell in solved.cells if cell.cell_type == "code"]
    for text in code:
        notebook(re.sub(r"(?m)^\w+\.(show|share|save_gif)\(.*|^games\..*|^\w+$", "pass", text))
    made = set(re.findall(r"(?m)^(\w+) = Game\(", "\n".join(code)))
    assert made and not any(hand_in(notebook, game)[0]["changed"] for game in made)


@pytest.mark.parametrize(
    ("old", "new"),
    [("WALL_GAP = 4", "WALL_GAP = 5"), ('"bird"', '"fish"'), ('sound("jump")', 'sound("C4")')],
)
def test_a_new_number_sprite_or_helper_makes_it_the_learners(run, old, new):
    assert old in FLAP
    run(FLAP.replace(old, new))
    assert hand_ins.lacks(hand_in(run, "flap")[0]) == []


@pytest.mark.parametrize(
    ("more", "is_changed"), [("unused = 1", False), ("world.sound('C4')", True)]
)
def test_a_step_that_passes_is_the_lessons_unless_it_adds_something(notebook, more, is_changed):
    step = catalog.find("first_game").by_name["keep_best"]
    notebook("from gridkit import *\nlesson = Lesson('first_game')\nmine = Game(4, 4)")
    code = step.answer.replace(step.def_line, f"{step.def_line}\n    {more}")
    ran = notebook(f'{code}\n\nlesson.check("keep_best")', "step-keep_best", step="keep_best")
    assert ran.shown[-1][schema.CHECK_TYPE]["result"] == "passed"
    notebook("mine.on_tick(keep_best)")
    assert hand_in(notebook)[0]["changed"] == is_changed


def test_a_template_in_a_teachers_own_lesson_is_known_by_its_cell(run):
    run(OWN, original=hashes.of_text(OWN))
    assert not hand_in(run)[0]["changed"]
    run(OWN.replace("plum", "gold"), original=hashes.of_text(OWN))
    assert hand_in(run)[0]["changed"]


def test_so_is_one_that_ran_before_the_lesson_was_made(notebook):
    first = f"from gridkit import *{OWN}".strip()
    notebook(first, original=hashes.of_text(first))
    notebook("lesson = Lesson('snake')")
    assert not hand_in(notebook)[0]["changed"]


def test_a_game_that_is_too_big_for_an_arcade_is_still_handed_in(here, run):
    Path("words.txt").write_text("a" * 900_000)
    run(OWN + "@mine.on_start\ndef load(world):\n    world.size = len(open('words.txt').read())")
    saved, said = hand_in(run)
    assert "page" not in saved and "over 1.0 MB" in said and not hand_ins.lacks(saved)


@pytest.mark.parametrize(
    ("file", "text", "is_named"),
    [("scores.txt", "9 Bo", False), ("scores.txt", "9 ANA", True), ("ana_1.txt", "9", True)],
)
def test_an_arcade_finds_the_makers_name_in_a_games_files(here, run, file, text, is_named):
    Path(file).write_text(text)
    run(OWN + f"@mine.on_start\ndef load(world):\n    world.best = open({file!r}).read()")
    game = work.Game("Moth", "", "", True, "", [], 0, hand_in(run)[0]["page"], "")
    assert arcade.Entry("Ana Star", game).names_its_maker == is_named


def test_a_game_that_cannot_be_shared_is_handed_in_but_not_as_whole(run):
    run(OWN + "@mine.on_key\ndef keep(world, key):\n    globals()['last'] = key")
    saved, said = hand_in(run)
    assert all(part in saved["code"] for part in ("def keep", "def draw_moth", "SPEED = 1"))
    assert saved["picture"] and not saved["whole"] and not hand_ins.lacks(saved)
    assert "may be missing" in said


def test_a_game_that_crashes_later_is_not_ready(run):
    run(OWN + "@mine.on_key\ndef steer(world, key):\n    key == 'q' and 1 / 0")
    saved, said = hand_in(run)
    assert hand_ins.lacks(saved) == ["broken"] and "ZeroDivisionError" in said


def test_a_cell_that_was_changed_and_not_run_is_named(run):
    run(OWN, "my-cell")
    recorder.watch().edited.add("my-cell")
    said = hand_in(run)[1]
    assert "not finished" in said and "and not run it" in said


def test_a_game_that_fails_is_saved_but_not_finished(run):
    run(OWN.replace("SPEED, 2", "SPEEED, 2"))
    saved, said = hand_in(run)
    assert hand_ins.lacks(saved) == ["broken"] and "SPEEED" in said and "SPEEED" in saved["code"]


def test_what_is_too_long_is_cut_and_the_learner_is_told(run):
    run(OWN.replace("SPEED = 1", f"LEVEL = '{'x' * 99_000}'").replace("SPEED", "len(LEVEL) % 5"))
    saved, said = hand_in(run, about="la " * 5000)
    assert (len(saved["about"]), len(saved["code"])) == (3_000, 50_000)
    assert "first 3000" in said and "may be missing" in said


@pytest.mark.parametrize(
    ("call", "words"),
    [("'mine'", "no quotes"), ("None", ".show()"), ("draw_moth", "first"), ("mine, 5", "quotes")],
)
def test_a_wrong_call_says_how_to_write_it(run, call, words):
    run(OWN)
    error = run(f"lesson.hand_in({call})").result.error_in_exec
    assert words in str(error) and "lesson.hand_in(game, about=" in str(error)
