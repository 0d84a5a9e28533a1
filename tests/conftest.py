import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--hosts", action="store_true", help="also try other hosts and browsers")


def pytest_ignore_collect(collection_path, config):
    return (collection_path.name == "hosts" and not config.getoption("--hosts")) or None


@pytest.fixture
def here(tmp_path, monkeypatch):
    """An empty current folder, for a user who has built no lessons."""
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / ".jupyter"))
    monkeypatch.chdir(tmp_path)
    return tmp_path
