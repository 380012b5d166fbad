"""Which broken orders stop a sync, and which it survives."""

import pytest

from cmp.argocd.annotations import SKIP_DRY_RUN, SYNC_OPTIONS
from tests.check.support import (
    config_map,
    database_app,
    findings,
    make,
    pod_spec,
    run,
    save,
    service,
    stranded_job,
    verdicts,
    workload,
)


def depends_on(name):
    return {"config.kubernetes.io/depends-on": f"apps/namespaces/demo/Deployment/{name}"}


def webhook(resource, kind="Validating", wave=None, **fields):
    rule = {"apiGroups": ["*"], "apiVersions": ["*"], "operations": ["CREATE"], "resources": [resource]}
    item = {
        "name": "a.b.c",
        "clientConfig": {"service": {"name": "server", "namespace": "demo"}},
        "rules": [rule],
    }
    kind += "WebhookConfiguration"
    return make("admissionregistration.k8s.io/v1", kind, "m", wave=wave, webhooks=[item | fields])


def served(*objects, wave=None):
    return [workload("Deployment", "server", wave=wave), service("server", wave=wave), *objects]


def widget(name, **rest):
    return make("example.com/v1", "Widget", name, **rest)


def claimed(mode):
    classes = (
        [make("storage.k8s.io/v1", "StorageClass", "disk", wave=-2, volumeBindingMode=mode)] if mode else []
    )
    claim = make("v1", "PersistentVolumeClaim", "data", wave=-1, spec={"storageClassName": "disk"})
    volumes = [{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}]
    return [*classes, claim, workload("Deployment", "web", pod={"volumes": volumes})]


def constraint(**rest):
    template = {"crd": {"spec": {"names": {"kind": "Owned"}}}}
    return [
        make("templates.gatekeeper.sh/v1", "ConstraintTemplate", "owned", wave=-1, spec=template),
        make("constraints.gatekeeper.sh/v1beta1", "Owned", "all", **rest),
    ]


PRIORITY = make("scheduling.k8s.io/v1", "PriorityClass", "urgent")
SCALER = {"scaleTargetRef": {"apiVersion": "apps/v1", "kind": "Deployment", "name": "web"}}
INJECTOR = webhook("pods", "Mutating", objectSelector={"matchLabels": {"app": "web"}})
APPS = {
    "a consumer ahead of its need": (stranded_job(), ["error need-order Job/migrate ConfigMap/settings"]),
    "a tie that the order of kinds settles": ([workload("Job", "a", reads="b"), config_map("b")], []),
    "a Helm weight is a wave": (
        [workload("Job", "a", reads="b"), config_map("b", annotations={"helm.sh/hook-weight": "1"})],
        ["error need-order Job/a ConfigMap/b"],
    ),
    "no replicas, so no pod waits": (
        [workload("Deployment", "a", reads="b", spec={"replicas": 0}), config_map("b", wave=1)],
        [],
    ),
    "a need across phases": (
        [workload("Job", "a", reads="b", hook="PreSync"), config_map("b", wave=-5)],
        ["error phase-order Job/a ConfigMap/b"],
    ),
    "a late Namespace is lifted": (
        [config_map("a", hook="PreSync"), make("v1", "Namespace", "demo", wave=5)],
        [],
    ),
    "a bare Pod is refused ahead of its class": (
        [make("v1", "Pod", "a", spec=pod_spec(priorityClassName="urgent")), PRIORITY],
        ["error need-order Pod/a PriorityClass/urgent"],
    ),
    "a controller retries its pods": (
        [workload("Deployment", "a", pod={"priorityClassName": "urgent"}), PRIORITY],
        [],
    ),
    "a follower ahead of its target": (
        [
            make("autoscaling/v2", "HorizontalPodAutoscaler", "web", spec=SCALER),
            workload("Deployment", "web", wave=1),
        ],
        ["error follower-order HorizontalPodAutoscaler/web Deployment/web"],
    ),
    "a declared cycle is one finding": (
        [workload("Deployment", a, annotations=depends_on(b)) for a, b in ("ab", "ba")],
        ["error declared-cycle Deployment/a Deployment/b"],
    ),
    "a declared edge needs a wave": (
        [workload("Deployment", "a", annotations=depends_on("b")), workload("Deployment", "b")],
        ["error need-order Deployment/a Deployment/b"],
    ),
    "applied after a webhook that is down": (
        served(webhook("widgets"), widget("z")),
        ["error need-order Widget/z Deployment/server"],
    ),
    "applied before the webhook's configuration": (served(webhook("widgets"), widget("a")), []),
    "a webhook that fails open": (served(webhook("widgets", failurePolicy="Ignore"), widget("z")), []),
    "a webhook that is up": (served(webhook("widgets"), widget("z"), wave=-1), []),
    "a ranked kind after an early configuration": (
        served(webhook("jobs", wave=-1), workload("Job", "a")),
        ["error need-order Job/a Deployment/server"],
    ),
    "a ranked kind beside the configuration": (served(webhook("jobs"), workload("Job", "a")), []),
    "pods beside their injector": (
        served(INJECTOR, workload("Deployment", "web")),
        ["warning missed-injector Deployment/web Deployment/server"],
    ),
    "pods behind their injector": (served(INJECTOR, workload("Deployment", "web", wave=1)), []),
    "a Job beside its data store": (
        [*database_app(), workload("Job", "migrate", reads="settings")],
        ["warning probable-order Job/migrate StatefulSet/db"],
    ),
    "a claim that waits for its pod": (
        claimed("WaitForFirstConsumer"),
        ["error claim-order PersistentVolumeClaim/data Deployment/web"],
    ),
    "a claim that may wait": (
        claimed(None),
        ["warning claim-order PersistentVolumeClaim/data Deployment/web"],
    ),
    "a claim that binds at once": (claimed("Immediate"), []),
    "a CRD made at run time": (constraint(), ["error late-crd Owned/all ConstraintTemplate/owned"]),
    "and its sync option": (constraint(annotations={SYNC_OPTIONS: f"Prune=false, {SKIP_DRY_RUN}"}), []),
}


@pytest.mark.parametrize(("objects", "expected"), APPS.values(), ids=APPS)
def test_verdict(objects, expected):
    assert verdicts(objects) == expected


@pytest.mark.parametrize("objects", [objects for objects, _ in APPS.values()], ids=APPS)
def test_generate_leaves_no_error(objects):
    generated = run("generate", "--hooks=inline", objects=objects)
    if generated.status:
        assert "depend on each other" in generated.err
    else:
        assert [found for found in verdicts(generated.out) if found.startswith("error")] == []


RULES = """
version: 1
rules:
  - kind: Widget.example.com
    references:
      - {id: widget/input, why: It reads it., at: spec.input, to: ConfigMap}
    makes:
      - {id: widget/output, why: It writes it., at: spec.output, kind: ConfigMap}
"""


def test_an_object_without_health_stops_the_sync_only_through_one_that_waits_for_it(tmp_path):
    config = f"--config={save(tmp_path / 'config.yaml', RULES)}"
    objects = [widget("maker", spec={"input": "raw", "output": "made"}), config_map("raw", wave=1)]
    assert verdicts(objects, config) == ["warning need-order Widget/maker ConfigMap/raw"]
    in_time = workload("Deployment", "web", reads="made", wave=1)
    assert verdicts([*objects, in_time], config) == ["warning need-order Widget/maker ConfigMap/raw"]

    (found,) = findings([*objects, workload("Deployment", "web", reads="made")], config)
    assert (found["severity"], found["objects"]) == ("error", ["Deployment/web", "ConfigMap/raw"])
    assert [link["rule"] for link in found["chain"]] == ["pod/config-map", "widget/input"]


def test_a_pin_in_the_config_file_is_not_in_the_manifests(tmp_path):
    config = save(tmp_path / "config.yaml", "version: 1\npins: [{select: {kind: ConfigMap}, wave: -20}]\n")
    assert verdicts(stranded_job(), f"--config={config}") == [
        "error need-order Job/migrate ConfigMap/settings"
    ]
