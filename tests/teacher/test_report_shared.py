"""Work that learners share: a hand-out's, a pair's, and one learner's attempts."""

import zlib
from pathlib import Path

import pytest

from gridkit import cli
from gridkit.coach.diagnosis.words import WORDS, in_general
from gridkit.course import catalog
from gridkit.notebooks import hand_out, reader
from gridkit.teacher import new, sources
from gridkit.teacher.failure import Failure
from gridkit.teacher.report import watch
from rig.classroom import hand_in, made_up, report_on, words_in

pytestmark = pytest.mark.usefixtures("here")
FIRST, SECOND = catalog.find("welcome").steps[:2]
FILE, TWO = "00_welcome.ipynb", ["right", "right"]
HELPED = {FIRST.name: {"hints": 1, "answer": True, "tried": ["a", "b"]}}


def text_of(notebook, step):
    [cell] = (cell for cell in notebook.cells if cell.id == f"step-{step.name}")
    return zlib.crc32(cell.source.encode())


def went_on(name, ways, teachers_ways, first="desk-t", **records):
    """A learner's copy of a notebook in which the teacher took HELPED."""
    notebook = made_up(name, ways, sittings=[first, f"pc-{name}"], **HELPED | records)
    step = {"text": text_of(made_up(ways=teachers_ways), FIRST), "tries": 2, "hints": 1}
    found = {"sitting": f"pc-{name}", "at": 0, "game": 0}
    notebook.metadata.gridkit["found"] = [found | {"steps": {FIRST.name: step | {"answer": True}}}]
    return notebook


def test_an_answer_that_the_teacher_undid_leaves_only_each_learners_own_help():
    more = {FIRST.name: {"hints": 2, "answer": True, "tried": list("abcd")}}
    class_ = [went_on("Ana", ["right"], []), went_on("Bo", ["wrong"], [], **more)]
    rows = report_on({f"{n}.ipynb": one for n, one in enumerate(class_)})
    assert rows["Ana"][f"welcome: {FIRST.name}"] == "passed"
    assert "passed 1 try def" in words_in("learner") and "2 tries, 2 of" in words_in("first")
    assert "saw the answer" not in Path("report.html").read_text("utf-8")


def test_a_clean_hand_out_is_known_from_one_learner():
    hand_in({FILE: made_up("Ms Lee", sittings=["desk-t"], **HELPED)}, "desk")
    clean = reader.parse(hand_out.clean(reader.read(Path("desk", FILE))))
    assert not clean.outputs and "Ms Lee" not in clean.code
    [sitting] = clean.about["sittings"]
    row = report_on({FILE: went_on("Ana", TWO, ["right"], sitting)})["Ana"]
    assert list(row.values())[:2] == ["in the hand-out", "passed"]


def test_the_report_says_when_it_cannot_tell_what_was_handed_out(capsys):
    report_on({f"{n}.ipynb": made_up(n, sittings=["desk-t", n]) for n in "ABCD"})
    assert "4 of the notebooks began as one file" in capsys.readouterr().out


def test_a_lesson_that_only_the_teacher_ran_hides_no_stuck_learner():
    idle = made_up("Ana Ruiz", ["right"], "snake", at=900, sittings=["desk-t"])
    class_ = {f"{n}/snake.ipynb": made_up(n, ["right"], "snake", 900, ["desk-t"]) for n in "BCD"}
    report_on(class_ | {"Ana/snake.ipynb": idle, f"Ana/{FILE}": made_up("Ana Ruiz", ["wrong"])})
    assert f"Ana Ruiz Stuck on {FIRST.title}" in words_in("first")


@pytest.mark.parametrize("place", ["{}_7_assignsubmission_file/", "{}/", "{} - "])
def test_a_pair_has_a_row_each(place):
    ana = made_up("Ana", sittings=["pc-a"])
    bo = made_up("Ana", TWO, sittings=["pc-a", "pc-b"])
    rows = report_on({place.format("Ana") + FILE: ana, place.format("Bo") + FILE: bo})
    assert list(rows) == ["Ana", "Bo"] and "Bo same work as Ana" in words_in("marks")


@pytest.mark.parametrize("is_named", [False, True])
def test_a_folder_for_each_attempt_is_not_a_learner(is_named):
    def attempt(name, *sittings):
        return made_up(name * is_named, TWO[: len(sittings)], at=ord(name[0]), sittings=sittings)

    class_ = {"Ana/Abgabe x7": attempt("Ana", "a"), "Ana/Abgabe k2": attempt("Ana", "a", "b")}
    class_["Bo/Abgabe m4"] = attempt("Bo", "c")
    rows = report_on({f"{folder}/{FILE}": one for folder, one in class_.items()})
    assert list(rows) == ["Ana", "Bo"] and rows["Ana"][f"welcome: {SECOND.name}"] == "passed"


@pytest.mark.parametrize("place", ["{}/", "{} - "])
def test_the_teachers_name_in_every_copy_names_nobody(place):
    own = {"Ana": [], "Bo": [], "Cy": ["pc-c"]}
    class_ = {place.format(n) + FILE: made_up("Ms Lee", sittings=["t", *own[n]]) for n in own}
    assert list(report_on(class_)) == list(own)


def test_stuck_on_hints_counts_and_one_step_is_not_behind():
    hinted = made_up("Cy", ["wrong"], **{FIRST.name: {"result": "not_tried", "hints": 2}})
    begun = made_up("Di", ["wrong"])
    report_on({"c.ipynb": hinted, "d.ipynb": begun} | {f"{n}.ipynb": made_up(n) for n in "XYZ"})
    assert "Cy , Di" in words_in("hard") and "behind" not in words_in("first")


def test_general_advice_is_whole_sentences():
    said = list(filter(None, (in_general(kind, FIRST) for kind in WORDS)))
    assert said and not [words for words in said if "…" in words or "{" in words]


def test_a_lesson_is_built_by_its_name_and_a_watch_then_finds_it(monkeypatch, here, capsys):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(here / "jupyter"))
    new.create("ball", Path("lessons"))
    with pytest.raises(Failure, match="bal is no lesson"):
        sources.find(Path("bal"))
    notebook = made_up("Ana", [])
    notebook.metadata.gridkit["lesson"], notebook.cells = "ball", []
    hand_in({FILE: notebook})
    rounds = watch.rounds([Path("in")], Path(), [])
    assert "Learners: 0." in next(rounds)
    assert cli.main(["build", "ball"]) == 0
    assert "still passes" not in capsys.readouterr().out and not Path("ball").exists()
    assert "Learners: 1." in next(rounds)
    rounds.close()
