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
