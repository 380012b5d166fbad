"""Operators, webhooks, and CRDs that are made at run time."""

import pytest

from tests.ordering.objects import ADMISSION, OPTIONS, crd, obj, rights, server, webhook, workload
from tests.ordering.ordering import order

CONFIGURATION = "ValidatingWebhookConfiguration/hook"
INJECTOR = "MutatingWebhookConfiguration/hook"
NOT_ITSELF = {
    "objectSelector": {"matchExpressions": [{"key": "app", "operator": "NotIn", "values": ["hook"]}]}
}


def test_a_custom_resource_goes_after_its_webhook_and_the_server():
    order(crd(), obj("Widget/w"), server(), webhook(), policy="minimal").expect(
        f"Deployment/hook = {CONFIGURATION} < Widget/w = 0"
    )


@pytest.mark.parametrize(
    "misses",
    [
        {"group": "other.example.com"},
        {"resource": "gadgets"},
        {"resource": "widgets/status"},
        {"rule": {"operations": ["UPDATE", "DELETE"]}},
        {"rule": {"scope": "Cluster"}},
        {"rule": {"apiVersions": ["v2"]}, "item": {"matchPolicy": "Exact"}},
        {"item": {"failurePolicy": "Ignore"}},
        {"item": {"objectSelector": {"matchLabels": {"checked": "yes"}}}},
        {"item": {"namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": "other"}}}},
    ],
    ids=str,
)
def test_a_webhook_that_cannot_refuse_the_object_costs_no_wave(misses):
    order(crd(), obj("Widget/w"), server(), webhook(**misses), policy="minimal").expect(
        "Deployment/hook = Widget/w"
    )


@pytest.mark.parametrize(("labels", "sign"), [({"inject": "on"}, "<"), ({}, "=")])
def test_an_injector_goes_ahead_of_the_pods_that_it_selects(labels, sign):
    selector = {"namespaceSelector": {"matchLabels": {"inject": "on"}}}
    app = [
        obj("Namespace/shop", labels=labels),
        workload("Deployment/web", namespace="shop"),
        server(),
        webhook("", "pods", kind="Mutating", item=selector),
    ]
    order(app).expect(f"Deployment/hook = {INJECTOR} {sign} Deployment/web")


@pytest.mark.parametrize(("item", "sign"), [({}, "<"), (NOT_ITSELF, "=")])
def test_a_configuration_that_would_block_its_own_pods_goes_after_them(item, sign):
    order(server(), webhook("", "pods", item=item)).expect(f"Deployment/hook {sign} {CONFIGURATION}")


def test_intercepted_passive_objects_stay_with_the_server():
    app = [obj("ConfigMap/c"), obj("Secret/s"), server(uses=["ConfigMap/c"]), webhook("", "configmaps")]
    order(app).expect(f"Secret/s < ConfigMap/c = Deployment/hook = {CONFIGURATION}")


def test_a_configuration_whose_ca_comes_after_the_sync_goes_last():
    patcher = [
        rights("patch", ADMISSION, "validatingwebhookconfigurations", hook="PostSync"),
        workload("Job/patch", account="patch", hook="PostSync"),
    ]
    order(crd(), obj("Widget/w"), server(), webhook(), patcher).expect(
        f"Deployment/hook <= Widget/w <= {CONFIGURATION}"
    )


def test_an_object_that_moves_behind_a_pinned_configuration_meets_its_webhook():
    app = [
        crd(),
        obj("Widget/w", after=["Job/a"]),
        workload("Job/a", wave=3),
        server(wave=4),
        webhook(wave=2),
    ]
    order(app).expect("Deployment/hook < Widget/w")


def test_an_object_pinned_behind_a_configuration_needs_its_server():
    app = [workload("Job/a", wave=2), server(wave=3), webhook("batch", "jobs", wave=1)]
    assert "Job/a (wave 2) needs Deployment/hook (wave 3)" in order(app, on_conflict="fail").report


def test_a_conversion_webhook_goes_ahead_of_the_resources_not_of_the_crd():
    service = {"service": {"name": "hook", "namespace": "demo"}}
    conversion = {"conversion": {"strategy": "Webhook", "webhook": {"clientConfig": service}}}
    result = order(crd(spec=conversion), obj("Widget/w"), server(), policy="minimal")
    result.expect("CustomResourceDefinition/widgets.example.com < Deployment/hook < Widget/w")


def operator(name, *resources, group="example.com"):
    return [rights(name, group, *resources), workload(f"Deployment/{name}", account=name)]


@pytest.mark.parametrize("resource", ["widgets/status", "widgets", "gadgets"])
def test_an_operator_is_found_by_its_rights(resource):
    order(crd(), obj("Widget/w"), operator("one", resource)).expect("Deployment/one < Widget/w = 0")


def test_the_writer_of_the_status_outranks_the_writer_of_the_kind():
    app = [crd(), obj("Widget/w"), operator("one", "widgets/status"), operator("ui", "widgets")]
    order(app).expect("Deployment/one < Widget/w = Deployment/ui")


def test_wildcards_are_no_evidence():
    order(crd(), obj("Widget/w"), operator("admin", "*", group="*")).expect("Deployment/admin = Widget/w")


def test_aggregated_roles_count():
    account, part, binding = rights("one", "example.com", "widgets/status")
    part["metadata"] = {"name": "part", "labels": {"joins": "one"}}
    whole = obj(
        "ClusterRole/one", aggregationRule={"clusterRoleSelectors": [{"matchLabels": {"joins": "one"}}]}
    )
    app = [crd(), obj("Widget/w"), account, part, binding, whole, workload("Deployment/one", account="one")]
    order(app).expect("Deployment/one < Widget/w")


def test_an_installer_is_taken_to_bring_the_kinds_that_nothing_else_explains():
    result = order(obj("Subscription/s"), obj("Widget/w"), crd("Gadget"), obj("Gadget/g")).expect(
        "Subscription/s < Widget/w"
    )
    skips = {
        ref for ref, edit in result.edits.items() if edit.get(OPTIONS) == "SkipDryRunOnMissingResource=true"
    }
    assert skips == {"Widget/w"}


@pytest.mark.parametrize(
    "spec",
    [{"secretRef": {"name": "s"}}, {"tls": [{"secretName": "s"}]}, {"from": {"kind": "Secret", "name": "s"}}],
    ids=str,
)
def test_conventions_give_wants_in_unknown_kinds(spec):
    order(obj("Secret/s"), obj("Widget/w", spec=spec, wave=-30)).expect("Secret/s < Widget/w")
    assert order(obj("Secret/s", wave=1), obj("Widget/w", spec=spec, wave=0), on_conflict="fail").codes == []


def test_a_pod_spec_counts_at_any_depth():
    spec = {"pools": [{"pod": workload("Pod/a", uses=["ConfigMap/c"])["spec"]}]}
    assert order(obj("ConfigMap/c", wave=1), obj("Widget/w", spec=spec, wave=0)).codes == ["need-order"]


@pytest.mark.parametrize(("stored", "codes"), [("v1", []), ("v2", ["need-order"])])
def test_only_a_version_that_is_not_stored_requires_the_conversion_webhook(stored, codes):
    address = {"clientConfig": {"service": {"name": "hook", "namespace": "demo"}}}
    versions = [{"name": name, "storage": name == stored} for name in ("v1", "v2")]
    definition = crd(spec={"conversion": {"strategy": "Webhook", "webhook": address}, "versions": versions})
    assert order(definition, server(wave=2), obj("Widget/w", wave=1), on_conflict="fail").codes == codes


@pytest.mark.parametrize(("policy", "is_patched_late"), [("Ignore", False), ("Fail", True)])
def test_no_pod_waits_for_a_webhook_that_cannot_be_in_force(policy, is_patched_late):
    patcher = workload("Job/patch", account="a", hook="PostSync")
    may_patch = rights("a", "admissionregistration.k8s.io", "validatingwebhookconfigurations")
    app = server(), webhook("", "pods", item={"failurePolicy": policy}), workload("Deployment/web")
    assert order(*app, may_patch, [patcher] * is_patched_late).found_by("webhook/pods") == {}
