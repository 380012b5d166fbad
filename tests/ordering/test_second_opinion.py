"""Which waves, as people wrote them, have a gate wait for something behind it."""

import pytest

from cmp.argocd.timeline import Timeline
from cmp.plan.second_opinion import named_behind_gates
from tests.ordering.objects import (
    client,
    crd,
    database,
    ingress,
    obj,
    rights,
    scaler,
    server,
    service,
    webhook,
    workload,
)
from tests.ordering.ordering import order

LATE = {"wave": 1}
CALLER = workload("Deployment/web", env={"AUTH_URL": "http://auth"})
FROM_VAULT = obj("ExternalSecret/made", spec={"secretStoreRef": {"name": "vault"}})
STORE = obj("SecretStore/vault", api="external-secrets.io/v1", **LATE)
APPROVER = [workload("Job/approve", account="a", **LATE), rights("a", "apps", "statefulsets")]
# Argo CD has no health check for this kind.
UNCHECKED = obj("VaultStaticSecret/v", api="secrets.hashicorp.com/v1beta1")


def unchecked_provider(**more):
    spec = {"destination": {"name": "made", "create": True}, "vaultAuthRef": "login"}
    login = obj("VaultAuth/login", api=UNCHECKED["apiVersion"], **LATE)
    return [UNCHECKED | {"spec": spec}, login, workload("Deployment/web", **more)]


def waits(*objects):
    graph = order(*objects).graph
    found = named_behind_gates(graph, Timeline.as_written(graph))
    return {f"{one.consumer} for {one.prerequisite}" for one in found}


@pytest.mark.parametrize(
    ("app", "wait"),
    [
        ([database(**LATE), client()], "Deployment/api for StatefulSet/db"),
        ([CALLER, server("auth", **LATE)], "Deployment/web for Deployment/auth"),
        ([ingress("i", "web"), service("web", **LATE)], "Ingress/i for Service/web"),
        (
            [scaler("Deployment/a"), workload("Deployment/a", **LATE)],
            "HorizontalPodAutoscaler/a for Deployment/a",
        ),
        ([database(), APPROVER], "StatefulSet/db for Job/approve"),
        ([FROM_VAULT, STORE], "ExternalSecret/made for SecretStore/vault"),
        (unchecked_provider(uses=["Secret/made"]), "VaultStaticSecret/v for VaultAuth/login"),
        (
            [server(**LATE), webhook("cert-manager.io", "issuers", **LATE), obj("Issuer/i")],
            "Issuer/i for Deployment/hook",
        ),
    ],
)
def test_a_gate_waits_for_what_comes_behind_it(app, wait):
    assert waits(app) == {wait}


@pytest.mark.parametrize(
    "app",
    [
        [obj("Issuer/i"), crd("Issuer", **LATE)],
        [workload("Deployment/web"), service("web", **LATE)],
        [workload("Deployment/web", **LATE), service("web"), ingress("i", "web")],
        [ingress("i", "web", spec={"ingressClassName": "nginx"}), service("web", **LATE)],
        [server(**LATE), webhook("apps", "statefulsets", **LATE), workload("StatefulSet/a")],
        [server(account="a"), rights("a", "", "pods"), webhook(**LATE)],
        unchecked_provider(),
        unchecked_provider(uses=["Secret/made?"]),
    ],
)
def test_a_gate_turns_healthy_without_these(app):
    assert waits(app) == set()
