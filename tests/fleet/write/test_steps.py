"""RollingSync steps."""

import pytest

from cmp.applicationset import Cluster
from cmp.fleet.write import Step, StepsChange, Writer
from tests.fleet.write.support import fleet_of, parent, put

SET = """\
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata:
  name: set
spec:
  generators:
    - list:
        elements: [{app: a}, {app: b}, {app: "no"}]
  template:
    metadata:
      name: '{{app}}'
"""
LABEL = """\
      labels:
        autowave/application: "{{app}}" # autowave
"""
STEPS = """\
  strategy:
    type: "RollingSync" # autowave
    rollingSync:
      steps:
        - matchExpressions: # autowave
            - key: "autowave/application"
              operator: In
              values:
                - "no"
        - matchExpressions: # autowave
            - key: "autowave/application"
              operator: NotIn
              values:
                - "no"
"""
OWN_STEPS = """\
  strategy:
    type: RollingSync
    rollingSync:
      steps:
        - matchExpressions: [{key: absent, operator: In, values: [a]}]
        - matchExpressions: [{key: absent, operator: NotIn, values: [a]}]
        - {}
"""


def prepared(root, *groups, clusters=()):
    fleet = fleet_of(root, parent("apps"), clusters=clusters)
    steps = [[fleet.members[name] for name in group.split()] for group in groups]
    return Writer(fleet).prepare([], [StepsChange(fleet.members["root/set"], steps)])


def write(root, *groups, clusters=()):
    changes = prepared(root, *groups, clusters=clusters)
    assert changes.unwritable == []
    changes.apply()
    return (root / "apps/set.yaml").read_bytes().decode()


def steps(root, clusters=()):
    fleet = fleet_of(root, parent("apps"), clusters=clusters)
    return Writer(fleet).read_steps(fleet.members["root/set"])


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_steps_come_change_and_go(root, line_end):
    put(root, {"apps/set.yaml": SET.replace("\n", line_end)})
    assert steps(root) is None
    assert write(root, "no", "a b") == (SET + LABEL + STEPS).replace("\n", line_end)
    assert steps(root) == [Step(("no",), True), Step(("a", "b"), True)]
    assert prepared(root, "no", "a b").is_empty
    write(root, "b", "no", "a")
    assert [step.children for step in steps(root)] == [("b",), ("no",), ("a",)]
    assert write(root) == SET.replace("\n", line_end)


def test_the_rest_of_a_strategy_stays(root):
    before = SET.replace("spec:\n", "spec:\n  strategy:\n    deletionOrder: Reverse # why\n")
    put(root, {"apps/set.yaml": before})
    write(root, "a", "b no")
    assert len(steps(root)) == 2
    assert write(root) == before


def test_a_label_that_names_the_app_also_orders_a_new_cluster(root):
    matrix = "- matrix: {generators: [{list: {elements: [{app: a}, {app: b}]}}, {clusters: {}}]}\n"
    template = """  template:
    metadata: {name: '{{app}}-{{name}}', labels: {cluster: '{{name}}', part: '{{app}}'}}
    spec: {destination: {name: '{{name}}'}}
"""
    put(root, {"apps/set.yaml": SET.partition("- list")[0] + matrix + template})
    assert "autowave/application" not in write(root, "a-in-cluster", "b-in-cluster")
    assert steps(root, [Cluster("new", "https://new.invalid")])[0].children == ("a-in-cluster", "a-new")


def test_the_users_steps_are_read_as_the_controller_reads_them(root):
    put(root, {"apps/set.yaml": SET + OWN_STEPS})
    assert steps(root) == [Step((), False), Step(("a", "b", "no"), False), Step((), False)]
    assert write(root) == SET + OWN_STEPS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SET + OWN_STEPS, "steps of your own"),
        (SET + LABEL + STEPS + "          maxUpdate: 1\n", "steps of your own"),
        (SET + "  strategy: {}\n", "written in braces"),
        (
            SET + "  templatePatch: |\n    metadata:\n      labels: {}\n      name: '{{app}}'\n",
            "not all named",
        ),
    ],
)
def test_steps_that_cannot_be_written_leave_the_set_alone(root, text, cause):
    put(root, {"apps/set.yaml": text})
    changes = prepared(root, "a", "b no")
    assert changes.is_empty
    assert cause in changes.unwritable[0].reason


def test_a_name_too_long_for_a_label_is_reported(root):
    put(root, {"apps/set.yaml": SET.replace("app: a", f"app: {'a' * 64}")})
    assert "cannot be a label's value" in prepared(root, "b", f"no {'a' * 64}").unwritable[0].reason
