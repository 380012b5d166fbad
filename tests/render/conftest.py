import pytest

from tests.render.support import CHART, write


@pytest.fixture
def repository(tmp_path):
    """The root of a checkout, with a file beside it that no app may read."""
    write(tmp_path, {"outside.yaml": "leaked: true\n", "repository/.git/HEAD": ""})
    return tmp_path / "repository"


@pytest.fixture
def chart(repository, tool):
    tool("helm")
    return write(repository / "chart", CHART)
