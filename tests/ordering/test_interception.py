"""A webhook refuses only what is applied after its configuration."""

import pytest

from tests.ordering.objects import crd, obj, server, webhook, workload
from tests.ordering.ordering import order


@pytest.mark.parametrize(
    ("configuration", "widget", "codes"),
    [
        ({"wave": 2}, {"wave": 1}, []),
        ({"wave": 1}, {"wave": 2}, ["need-order"]),
        ({"hook": "PostSync"}, {"wave": 1}, []),
        ({"hook": "PreSync"}, {"wave": 1}, ["need-order"]),
        ({}, {"hook": "PreSync"}, []),
    ],
)
def test_a_late_server_is_a_conflict_only_for_what_follows_the_configuration(configuration, widget, codes):
    result = order(server(wave=5), webhook(**configuration), obj("Widget/w", **widget), on_conflict="fail")
    assert result.codes == codes


@pytest.mark.parametrize(("wave", "sign"), [(1, "="), (0, "<"), (-1, "<")])
def test_no_gate_is_made_for_a_configuration_that_is_pinned_behind_the_resource(wave, sign):
    result = order(server(), webhook(wave=wave), crd(), obj("Widget/a"))
    result.expect(f"Deployment/hook {sign} Widget/a")


def test_a_pod_follows_its_injector_even_if_that_is_pinned_later():
    selector = {"objectSelector": {"matchLabels": {"app": "web"}}}
    injector = server(), webhook("", "pods", kind="Mutating", item=selector, wave=1)
    order(*injector, workload("Deployment/web")).expect("MutatingWebhookConfiguration/hook < Deployment/web")


@pytest.mark.parametrize(
    ("configuration", "store", "codes"),
    [
        ({}, {"wave": 1}, []),
        ({"wave": 1}, {"wave": 1}, []),
        ({"wave": 0}, {"wave": 1}, ["need-order"]),
        ({"hook": "PreSync"}, {"wave": 1}, ["need-order"]),
    ],
)
def test_a_built_in_kind_requires_the_server_once_it_cannot_slip_in_first(configuration, store, codes):
    app = server(wave=5), webhook("apps", "statefulsets", **configuration), workload("StatefulSet/a", **store)
    assert order(*app, on_conflict="fail").codes == codes


def test_a_webhook_with_conditions_is_never_required():
    conditions = {"matchConditions": [{"name": "some", "expression": "has(object.spec)"}]}
    app = server(wave=5), webhook(item=conditions, wave=0), obj("Widget/w", wave=1)
    assert order(*app, on_conflict="fail").codes == []


def test_a_built_in_kind_can_slip_in_within_the_wave_of_the_configuration():
    app = server(wave=5), webhook("apps", "statefulsets", wave=0), workload("StatefulSet/a")
    result = order(*app, workload("Job/j", wave=1, after=["StatefulSet/a"]), on_conflict="fail")
    assert result.expect("StatefulSet/a = 0").codes == []
