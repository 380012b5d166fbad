"""What the rules add up to, under the default policy."""

import re
from pathlib import Path

import pytest

from cmp.config.config_file import load_config
from cmp.config.options import Options, Policy
from cmp.infer import infer
from cmp.limits import Limits
from cmp.plan import plan
from tests.rules.example_apps import Example, load

PAGE = Path(__file__).parents[2] / "docs" / "rules.md"
APPS = load(Path(__file__).parent / "apps.yaml") | load(Path(__file__).parent / "operator_apps.yaml")


def waves(objects, policy="layered", config=None):
    """Names by wave, as in `a b < c`."""
    result = plan(infer(Example(objects).manifests(), "demo", config), Options(Policy(policy)))
    assert result.findings == []
    steps = sorted(set(result.steps.values()))
    return " < ".join(
        " ".join(sorted(n.name for n, at in result.steps.items() if at == step)) for step in steps
    )


@pytest.mark.parametrize("title", APPS)
def test_an_app_gets_these_waves(title):
    objects = dict(APPS[title])
    expected, policy = objects.pop("waves"), objects.pop("policy", "layered")
    assert waves(objects, policy) == expected


@pytest.mark.parametrize(
    ("paused", "expected"),
    [(False, "password < main < orders < api web"), (True, "password < main < api orders web")],
)
def test_the_worked_example_in_the_docs(tmp_path, paused, expected):
    file = tmp_path / ".autowave.yaml"
    file.write_text(re.search(r"```yaml\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)[1])
    containers = {
        "api": {"envFrom": [{"secretRef": {"name": "orders-login"}}]},
        "web": {"env": [{"name": "DB_HOST", "value": "orders-rw"}]},
    }
    objects = {
        "group": "platform.example.com",
        "Secret/password": {},
        "Server/main": {},
        "Database/orders": {
            "spec": {"server": "main", "passwordSecretRef": {"name": "password"}, "paused": paused}
        },
        **{
            f"Deployment/{name}": {"spec": {"template": {"spec": {"containers": [one]}}}}
            for name, one in containers.items()
        },
    }
    assert waves(objects, config=load_config(file, Limits())) == expected
