"""An Application with `$values` gets a chart beside its values."""

from pathlib import Path

import pytest
import yaml

from tests.adopt.support import snapshot, umbrella_case
from tests.check.support import run
from tests.fleet.seeing.support import REPOSITORY, files
from tests.sources.servers import serve


@pytest.fixture
def server(tmp_path, tool):
    tool("helm")
    with serve(tmp_path / "served") as server:
        yield server


def test_every_kind_of_value_reaches_the_chart(server):
    files(umbrella_case(server, REPOSITORY))
    assert "--umbrella" in run("adopt", "app.yaml").err
    status, _, err = run("adopt", "app.yaml", "--umbrella=charts", "--write")
    assert status == 0, err
    assert "no longer reads the files under $values" in err
    assert "# three for prod" in Path("charts/shop/values/env/prod.yaml").read_text()
    [body] = yaml.safe_load_all(run("generate", "charts/shop", "--application=app.yaml").out)
    assert yaml.safe_load(body["data"]["values"]) == {
        "global": {"region": "north"},
        "replicas": 3,
        "default": "kept",
        "inline": "object",
        "set": "parameter",
        "motd": "hello\n",
    }


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"template": "root: {{ .Chart.IsRoot | quote }}"}, "renders ConfigMap/shop differently"),
        (
            {"template": "{root: {{ .Chart.IsRoot | quote }}, token: {{ randAlpha 20 }}}"},
            "renders ConfigMap/shop differently",
        ),
        ({"more_files": ["$values/env/*.yaml"]}, "is not a plain file"),
        ({"more_files": ["values.yaml"]}, "is not a plain file"),
        ({"more_files": ["$values/absent.yaml"]}, "does not exist"),
        ({"repository": "https://git.example/other.git"}, "its values are in another repository"),
    ],
)
def test_nothing_is_written_without_proof(server, change, reason):
    files(umbrella_case(server, **{"repository": REPOSITORY} | change))
    before = snapshot()
    status, _, err = run("adopt", "app.yaml", "--umbrella=charts", "--write")
    assert (status, snapshot()) == (2, before)
    assert reason in err


def test_a_folder_in_use_is_left_alone(server):
    files(umbrella_case(server, REPOSITORY) | {"charts/shop/Chart.yaml": "mine"})
    assert "give --umbrella another folder" in run("adopt", "app.yaml", "--umbrella=charts", "--write").err
    assert Path("charts/shop/Chart.yaml").read_text() == "mine"


def test_a_field_that_is_drawn_at_random_is_no_difference(server):
    files(umbrella_case(server, REPOSITORY, "token: {{ randAlpha 20 }}"))
    assert run("adopt", "app.yaml", "--umbrella=charts", "--write").status == 0


def test_no_chart_is_made_where_git_would_ignore_it(server):
    files(umbrella_case(server, REPOSITORY) | {".gitignore": "charts/\n"})
    before = snapshot()
    status, _, err = run("adopt", "app.yaml", "--umbrella=charts", "--write")
    assert (status, snapshot()) == (2, before)
    assert "git ignores charts/shop/Chart.yaml" in err
