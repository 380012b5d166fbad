import pytest


@pytest.fixture
def root(tmp_path, monkeypatch):
    (checkout := tmp_path / "checkout").mkdir()
    (checkout / ".git").mkdir()
    monkeypatch.chdir(checkout)
    return checkout
