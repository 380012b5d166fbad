import os

import pytest


@pytest.fixture(autouse=True)
def clean_place(tmp_path, monkeypatch):
    """An empty folder, and no settings from the environment."""
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith(("ARGOCD_", "AUTOWAVE_"))]:
        monkeypatch.delenv(name)
