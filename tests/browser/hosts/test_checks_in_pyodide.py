"""The static site's Python has 32-bit numbers, no timers and no threads."""

import shutil

from gridkit.course import catalog
from rig import pyodide
from rig.environments import ROOT, run

PROVE = """
from gridkit.coach import proof
from gridkit.course import catalog
for plan in map(catalog.find, catalog.COURSE):
    for step in plan.steps:
        print(step.name, list(proof.problems(plan, step)))
"""


def test_every_steps_check_is_proved():
    runtime = pyodide.distribution(pyodide.FOR_THE_SITE)
    said = run(shutil.which("node"), ROOT / "rig/in_node.mjs", runtime, ROOT / "gridkit", PROVE)
    steps = [step for plan in map(catalog.find, catalog.COURSE) for step in plan.steps]
    assert said.splitlines() == [f"{step.name} []" for step in steps]


DIAGNOSE = """
from gridkit.coach import judge, source
from gridkit.course import catalog
plan = catalog.find("snake")
step = plan.by_name["turn"]
space = plan.namespace(step)
source.run('''def turn(direction, key):
    dx, dy = direction
    opposite = (dy, dx)
    if key in ARROWS and ARROWS[key] != opposite:
        return ARROWS[key]
    return direction''', space)
found = judge.judge(plan, step, space)
print(found.line, found.message)
"""


def test_a_faulty_line_is_found_and_its_value_shown():
    runtime = pyodide.distribution(pyodide.FOR_THE_SITE)
    said = run(shutil.which("node"), ROOT / "rig/in_node.mjs", runtime, ROOT / "gridkit", DIAGNOSE)
    assert said.startswith("3 ") and "`(0, 1)`, where `(-1, 0)` is needed" in said
