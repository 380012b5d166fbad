"""The promises, over generated apps with random pins, hooks, options and YAML styles."""

import json
import os
import random

import pytest
import yaml

from cmp.argocd.timeline import Timeline
from cmp.check.order import order_findings
from cmp.model.dependency import Relation, Strength
from cmp.model.finding import Severity
from tests.ordering import objects as make
from tests.ordering.objects import HOOK, OPTIONS, WAVE
from tests.ordering.ordering import Ordered, flatten

SEEDS = range(int(os.environ.get("SEEDS", 150)))
# The kinds of these apps that gitops-engine ranks, in its order.
KIND_ORDER = [
    *(
        "Namespace",
        "ServiceAccount",
        "Secret",
        "ConfigMap",
        "PersistentVolumeClaim",
        "CustomResourceDefinition",
    ),
    *("ClusterRole", "ClusterRoleBinding", "Service", "Pod", "Deployment", "HorizontalPodAutoscaler"),
    *("StatefulSet", "Job", "CronJob", "Ingress"),
]


def generate(seed):
    dice = random.Random(seed)
    pinned, hooked = dice.choice([0, 0.1, 0.4]), dice.choice([0, 0, 0.15])

    def some(choices, most):
        return dice.sample(choices, dice.randint(0, most))

    def uses():
        return some(["ConfigMap/c", "ConfigMap/d?", "Secret/s", "Secret/made", "PersistentVolumeClaim/p"], 2)

    def pod():
        return {"uses": uses(), "account": dice.choice([None, "operator", "keys"])}

    parts = [
        make.obj("Namespace/demo"),
        make.obj("ConfigMap/c", data={"url": "postgres://db:5432/x"}),
        make.obj("ConfigMap/d"),
        make.secret("s", password="hunter2"),
        make.obj("PersistentVolumeClaim/p"),
        make.obj("ExternalSecret/made"),
        make.database(**pod()),
        make.database("cache", **pod(), env={"PRIMARY_HOST": "db"}),
        [make.client(host=dice.choice(["db", "cache"]), **pod()), make.service("api")],
        make.workload("Deployment/web", **pod(), env={"API": "http://api"}, after=some(["Job/migrate"], 1)),
        make.client("Job/migrate", **pod()),
        make.workload("Job/smoke", **pod(), after=some(["Deployment/api", "Widget/w"], 1)),
        make.workload("CronJob/backup", **pod()),
        make.workload("Deployment/paused", spec={"paused": True}),
        make.workload("Pod/probe", pod={"priorityClassName": "high"}, **pod()),
        make.obj("PriorityClass/high"),
        make.ingress("api", "api"),
        make.scaler("Deployment/api"),
        make.rights("keys", "", "secrets"),
        make.rights("operator", "example.com", "widgets/status"),
        [make.crd(), make.obj("Widget/w", spec={"secretName": "s"})],
        [make.server(**pod()), make.webhook(*dice.choice([("example.com", "widgets"), ("*", "*")]))],
        [make.server("inject"), make.webhook("", "pods", kind="Mutating", server="inject")],
    ]
    objects = flatten(dice.sample(parts, dice.randint(3, len(parts))))
    for one in objects:
        notes = {}
        if dice.random() < pinned:
            notes[dice.choice([WAVE, WAVE, "helm.sh/hook-weight"])] = str(
                dice.choice([-30, -2, -1, 0, 1, 2, 5])
            )
        if dice.random() < hooked * (4 if one["kind"] == "Job" else 1):
            notes[HOOK] = dice.choice(["PreSync", "PreSync", "Sync", "PostSync", "PreSync,PostSync", "Skip"])
        if dice.random() < pinned / 8:
            notes["autowave/leave-alone"] = "true"
        if notes:
            one["metadata"].setdefault("annotations", {}).update(notes)
    options = {
        "policy": dice.choice(["minimal", "layered", "layered", "tiered"]),
        "on_conflict": dice.choice(["fix", "fix", "keep"]),
        "hooks": dice.choice(["keep", "inline"]),
    }
    return objects, options


def styled(objects, seed):
    dice = random.Random(seed)
    styles = [
        lambda one: json.dumps(one) + "\n",
        lambda one: yaml.dump(one, Dumper=yaml.CSafeDumper, indent=dice.choice([2, 4])),
        lambda one: yaml.dump(one, Dumper=yaml.CSafeDumper, default_flow_style=True, sort_keys=False),
        lambda one: yaml.dump(one, Dumper=yaml.CSafeDumper).replace("\n", "\r\n"),
    ]
    return "".join(f"---\n{dice.choice(styles)(one)}" for one in objects)


@pytest.fixture(scope="module")
def apps():
    found = []
    for seed in SEEDS:
        objects, options = generate(seed)
        found.append((seed, objects, options, Ordered(styled(objects, seed), **options)))
    return found


def broken_requirements(result):
    """Says on its own, from Argo CD's order of kinds, what "required" means."""
    steps = result.plan.steps

    def place(resource):
        rank = KIND_ORDER.index(resource.kind) if resource.kind in KIND_ORDER else len(KIND_ORDER)
        return steps[resource], rank, resource.name

    for dependency in result.graph.dependencies:
        first, then = dependency.prerequisite, dependency.consumer
        if dependency.strength is not Strength.REQUIRED:
            continue
        if dependency.webhook and place(then) < place(dependency.webhook):
            continue
        if dependency.relation is Relation.READY:
            holds = steps[first] < steps[then]
        elif dependency.relation is Relation.PRECEDES:
            holds = place(first) < place(then)
        else:
            holds = steps[first] <= steps[then]
        if not holds:
            yield dependency


def test_every_requirement_holds_or_is_reported(apps):
    reported = 0
    for seed, _, _, result in apps:
        named = {
            resource
            for found in result.plan.findings
            for resource in (*found.resources, *(end for dependency in found.chain for end in dependency[:2]))
        }
        given_up = {dropped.dependency for dropped in result.plan.dropped if was_overruled(result)}
        for dependency in broken_requirements(result):
            is_named = dependency.prerequisite in named or dependency.consumer in named
            assert is_named or dependency in given_up or "inferred-cycle" in result.codes, (seed, dependency)
            reported += 1
    assert reported, "no generated app has a requirement that cannot hold"


def was_overruled(result):
    return "gate-needs-later" in result.codes or "fragile-gate" in result.codes


def test_pins_move_only_under_fix_and_with_a_warning(apps):
    moves = 0
    for seed, _, options, result in apps:
        warned = {resource for found in result.plan.findings for resource in found.resources}
        for resource, step in result.plan.steps.items():
            if resource.left_alone:
                assert resource not in result.plan.edits, (seed, resource)
            elif resource.pin is not None and step.phase == resource.step.phase and step.wave != resource.pin:
                assert options["on_conflict"] == "fix" and resource in warned, (seed, resource)
                moves += 1
    assert moves, "no generated app has a conflict"


def test_nothing_but_ordering_changes(apps):
    def stripped(one, keys):
        notes = {
            key: value for key, value in one["metadata"].get("annotations", {}).items() if key not in keys
        }
        return {**one, "metadata": {**one["metadata"], "annotations": notes}}

    for seed, objects, options, result in apps:
        keys = {WAVE, OPTIONS, HOOK} if options["hooks"] == "inline" else {WAVE, OPTIONS}
        written = yaml.load_all(result.output, yaml.CSafeLoader)
        assert [stripped(one, keys) for one in written] == [stripped(one, keys) for one in objects], seed


def test_a_second_pass_changes_nothing(apps):
    for seed, _, options, result in apps:
        assert Ordered(result.output, **options).edits == {}, seed


def test_the_order_and_style_of_the_input_change_nothing(apps):
    for seed, objects, options, result in apps:
        shuffled = random.Random(seed).sample(objects, len(objects))
        assert Ordered(styled(shuffled, seed + 1), **options).edits == result.edits, seed


def test_an_unrelated_new_object_renumbers_nothing(apps):
    for seed, objects, options, result in apps:
        # Anything new is related to a Sync hook, whose wave it joins, and to a webhook that intercepts it.
        steps = result.plan.steps.items()
        if any(
            (resource.is_hook and not step.phase) or resource.traits.role.value == "webhook"
            for resource, step in steps
        ):
            continue
        extra = random.Random(seed).choice([make.obj("ConfigMap/a"), make.workload("Deployment/a")])
        steps = Ordered(styled([*objects, extra], seed), **options).steps
        assert {ref: steps[ref] for ref in result.steps} == result.steps, seed


def test_check_accepts_the_result(apps):
    accepted = 0
    for seed, _, options, result in apps:
        graph = Ordered(result.output).graph
        found = order_findings(graph, Timeline.as_written(graph))
        errors = {finding.code.value for finding in found if finding.severity is Severity.ERROR}
        keeps_pins = options["on_conflict"] == "keep" or any(
            resource.left_alone for resource in graph.resources
        )
        if (
            not (keeps_pins and result.codes)
            and "inferred-cycle" not in result.codes
            and not was_overruled(result)
        ):
            assert errors <= {"phase-order"}, (seed, [finding.message for finding in found])
            accepted += 1
    assert accepted > len(apps) / 2


def test_computed_waves_stay_in_range_and_have_a_reason(apps):
    for seed, _, _, result in apps:
        assert all(-100 <= step.wave <= 100 for step in result.steps.values()), seed
        assert result.plan.reasons.keys() == result.plan.steps.keys(), seed


def test_without_pins_the_fragile_stay_in_the_last_wave(apps):
    for seed, _, _, result in apps:
        if all(
            resource.pin is None and not resource.is_hook and not resource.left_alone
            for resource in result.graph.resources
        ):
            fragile = {"Deployment/paused", "Ingress/api", "HorizontalPodAutoscaler/api", "CronJob/backup"}
            assert all(result.steps[ref].wave == 0 for ref in fragile & result.steps.keys()), seed
