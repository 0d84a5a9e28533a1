from types import SimpleNamespace

import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config


@pytest.fixture
def notebook(monkeypatch, tmp_path):
    """notebook(code, "step-move", hints=1) runs a cell in IPython, as JupyterLab would ask it to.

    `shown` is the cell's outputs as they stand at the end, and `redrawn` those of other cells.
    """
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    shell = InteractiveShell.instance(config=Config(HistoryManager=Config(enabled=False)))

    def run(code, cell=None, **marks):
        request = {"metadata": {"cellId": cell, "gridkit": marks}, "content": {"code": code}}
        shell.kernel = SimpleNamespace(get_parent=lambda: request | {"header": {"msg_id": code}})
        with capture_output() as captured:
            result = shell.run_cell(code, store_history=True)
        shown, redrawn = [], {}
        for output in captured.outputs:
            name = (output.transient or {}).get("display_id")
            if not output.update:
                shown.append((name, output.data))
            elif name in dict(shown):
                shown = [(key, output.data if key == name else data) for key, data in shown]
            else:
                redrawn[name] = output.data
        return SimpleNamespace(
            result=result,
            shown=[data for _, data in shown],
            redrawn=[*redrawn.values()],
            printed=captured.stdout,
        )

    yield run
    InteractiveShell.clear_instance()
