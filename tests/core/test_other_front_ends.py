import pytest

WIDGET = "application/vnd.jupyter.widget-view+json"
GAME = "from gridkit import Game\nGame(2, 2).show()"


@pytest.mark.parametrize(
    ("before", "is_first"),
    [("", False), ("__vsc_ipynb_file__ = 'a.ipynb'", True), ("colab", True)],
    ids=["JupyterLab", "VS Code", "Colab"],
)
def test_the_game_comes_first_where_its_picture_could_not_be_hidden(
    notebook, monkeypatch, before, is_first
):
    if before == "colab":
        monkeypatch.setattr("IPython.InteractiveShell.__module__", "google.colab._shell")
    else:
        notebook(before)
    assert (WIDGET in notebook(GAME).shown[0]) == is_first
