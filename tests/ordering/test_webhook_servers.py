"""What a webhook's server needs, or was tested with, is not its consumer."""

import pytest

from tests.ordering.objects import ADMISSION, crd, forcing, obj, rights, server, validated, webhook, workload
from tests.ordering.ordering import order

CHART = {"helm.sh/chart": "own"}
INJECTOR = webhook("", "pods", kind="Mutating", item={"objectSelector": {"matchLabels": {"app": "web"}}})
CONFIGURATION = "ValidatingWebhookConfiguration/hook"
MAY_PATCH = rights("patch", ADMISSION, "validatingwebhookconfigurations")


def consumers(result, rule):
    return {pair.partition(" -> ")[2] for pair in result.found_by(rule)}


@pytest.mark.parametrize(
    ("more", "is_consumer"),
    [({}, True), ({"labels": CHART}, False), ({"labels": CHART, "hook": "Sync"}, True)],
)
def test_the_lasting_pods_of_its_own_chart_do_not_follow_an_injector(more, is_consumer):
    result = order(server(labels=CHART), INJECTOR, workload("Deployment/web", **more))
    assert bool(result.found_by("webhook/injection")) == is_consumer


def test_a_custom_resource_of_its_own_chart_follows_the_server():
    widget = obj("Widget/w", labels=CHART, spec={"containers": [{"name": "main"}]})
    order(server(labels=CHART), webhook(), crd(), widget).expect("Deployment/hook < Widget/w")


def test_what_a_server_calls_outranks_what_it_intercepts():
    result = order(server(env={"WEB_URL": "http://web"}), INJECTOR, server("web"))
    assert result.found_by("webhook/injection") == {}
    result.expect("Deployment/web <= Deployment/hook")


def test_an_optional_reference_of_a_server_does_not_outrank_it():
    app = server(uses=["Secret/made?"]), webhook("external-secrets.io", "externalsecrets")
    assert consumers(order(*app, obj("ExternalSecret/made")), "webhook/admission") == {"ExternalSecret/made"}


def test_a_validating_webhook_injects_nothing():
    result = order(
        server(), INJECTOR | {"kind": "ValidatingWebhookConfiguration"}, workload("Deployment/web")
    )
    assert (consumers(result, "webhook/injection"), consumers(result, "webhook/pods")) == (
        set(),
        {"Deployment/web"},
    )


def test_a_configuration_that_has_its_ca_does_not_wait_for_a_hook_to_patch_it():
    configuration = webhook()
    configuration["webhooks"][0]["clientConfig"]["caBundle"] = "Y2E="
    patcher = workload("Job/patch", account="patch", hook="PostSync")
    order(server(), configuration, crd(), obj("Widget/w"), MAY_PATCH, patcher).expect(
        f"{CONFIGURATION} < Widget/w"
    )


@pytest.mark.parametrize(("more", "is_sibling"), [({}, True), ({"hook": "PreSync"}, False)])
def test_a_workload_that_may_patch_the_configuration_goes_with_the_server_of_its_phase(more, is_sibling):
    result = order(validated(), MAY_PATCH, workload("Deployment/injector", account="patch", **more))
    assert bool(result.found_by("webhook/sibling")) == is_sibling


def test_many_configurations_that_differ_each_keep_their_own_order():
    others = [webhook(resource=f"r{number}") | {"metadata": {"name": f"a{number}"}} for number in range(40)]
    assert consumers(order(others, validated()), "webhook/admission") == {"Widget/w"}


def converted(kind, strategy="Webhook"):
    address = {"clientConfig": {"service": {"name": "hook", "namespace": "demo"}}}
    return crd(kind, spec={"conversion": {"strategy": strategy, "webhook": address}})


def test_a_conversion_webhook_counts_where_it_is_switched_on_and_not_for_what_its_server_needs():
    resources = map(obj, ["Gadget/g", "Widget/a", "Widget/b"])
    result = order(server(after=["Widget/a"]), converted("Gadget", "None"), converted("Widget"), *resources)
    assert consumers(result, "webhook/conversion") == {"Widget/b"}


def test_a_configuration_comes_along_with_its_server():
    order(server(), webhook(), forcing("Deployment/hook")).expect(f"{CONFIGURATION} = Deployment/hook < 0")


@pytest.mark.parametrize(
    ("item", "strength"), [({}, "required"), ({"matchConditions": [{"expression": "true"}]}, "unless_pinned")]
)
def test_other_pods_require_a_webhook_that_intercepts_them_unless_it_has_conditions(item, strength):
    found = order(server(), webhook("", "pods", item=item), workload("Deployment/web")).found_by(
        "webhook/pods"
    )
    assert found["Deployment/hook -> Deployment/web"] == f"awaited {strength}"


def test_a_pod_that_is_pinned_ahead_of_its_injectors_configuration_is_a_conflict():
    late = webhook("", "pods", kind="Mutating", item=INJECTOR["webhooks"][0], wave=2)
    assert order(server(), late, workload("Deployment/web", wave=1), on_conflict="fail").codes == [
        "need-order"
    ]
