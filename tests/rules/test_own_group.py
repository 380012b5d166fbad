from cmp.config.config_file import load_config
from cmp.infer import infer
from cmp.limits import Limits
from tests.rules.example_apps import Example

RULES = """
version: 1
rules:
  - kind: "*.*.example.com"
    references: [{id: login, why: It logs in., at: spec.login, to: Login.^}]
"""


def test_a_target_in_the_own_group_is_sought_there_and_above(tmp_path):
    file = tmp_path / ".autowave.yaml"
    file.write_text(RULES)
    objects = {
        "Bucket.store.north.example.com/a": {"spec": {"login": "main"}},
        "Bucket.store.south.example.com/b": {"spec": {"login": "main"}},
        "Bucket.store.west.example.com/c": {"spec": {"login": "main"}},
        "Login.north.example.com/main": {},
        "Login.store.south.example.com/main": {},
    }
    graph = infer(Example(objects).manifests(), "demo", load_config(file, Limits()))
    assert {(d.prerequisite.group, d.consumer.name) for d in graph.dependencies} == {
        ("north.example.com", "a"),
        ("store.south.example.com", "b"),
    }
