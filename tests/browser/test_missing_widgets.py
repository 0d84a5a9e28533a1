import json
import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from rig.marks import slow_but
from rig.server import Server

MANAGER = "@jupyter-widgets/jupyterlab-manager"


@pytest.mark.parametrize(
    "extension",
    slow_but([], ["ipycanvas", MANAGER, "anywidget"]),
)
def test_a_learner_sees_a_picture_and_the_doctor_finds_the_cause(open_lab, tmp_path, extension):
    (tmp_path / "labconfig").mkdir()
    off = {"disabledExtensions": {extension: True}}
    (tmp_path / "labconfig/page_config.json").write_text(json.dumps(off))
    settings = {"JUPYTER_CONFIG_DIR": str(tmp_path), "JUPYTER_RUNTIME_DIR": str(tmp_path / "run")}
    with Server(tmp_path, env=settings) as server:
        lab = open_lab(cells=["from gridkit import games\ngames.snake()"], server=server)
        output = lab.run(0)
        lab.page.wait_for_timeout(3000)  # the picture also shows for a moment when all is well
        expect(output.get_by_role("img", name="Snake")).to_be_visible()
        expect(output.get_by_text("gridkit doctor")).to_be_visible()
        expect(lab.stage).to_be_hidden()
        command = [sys.executable, "-m", "gridkit", "doctor"]
        doctor = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
    assert doctor.returncode == 1
    assert f"enable {extension}" in doctor.stdout
    assert f"lacks {extension}" in doctor.stdout
