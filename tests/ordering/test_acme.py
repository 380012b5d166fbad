"""An HTTP-01 challenge is answered through an Ingress or a Gateway."""

import pytest

from tests.ordering.objects import forcing, ingress, obj, rights, workload
from tests.ordering.ordering import order

GATEWAY_API = "gateway.networking.k8s.io/v1"
OVERRIDE = {"acme.cert-manager.io/http01-override-ingress-name": "web"}


def issuer(**solver):
    return obj("Issuer/i", spec={"acme": {"solvers": [solver]}})


def certificate(**more):
    return obj("Certificate/c", spec={"secretName": "tls", "issuerRef": {"name": "i"}}, **more)


def through_gateway(**parent):
    return issuer(http01={"gatewayHTTPRoute": {"parentRefs": [parent]}})


@pytest.mark.parametrize(
    ("app", "route"),
    [
        ([certificate(notes=OVERRIDE)], "Ingress/web"),
        ([certificate(), issuer(http01={"ingress": {"name": "web"}})], "Ingress/web"),
        ([certificate(), through_gateway(name="near")], "Gateway/near"),
        ([certificate(), through_gateway(name="far", namespace="edge")], "Gateway/far"),
    ],
)
def test_a_certificate_requires_the_route_that_its_solver_names(app, route):
    gateways = obj("Gateway/near", api=GATEWAY_API), obj("Gateway/far", api=GATEWAY_API, namespace="edge")
    result = order(app, ingress("web", "web"), *gateways)
    assert result.found_by("acme/route") == {f"{route} -> Certificate/c": "supports required"}


@pytest.mark.parametrize(
    ("issuers", "demands"),
    [
        (issuer(http01={"ingress": {"class": "nginx"}}), ["supports preferred"]),
        ([], ["supports hint"]),
        (issuer(dns01={"route53": {}}), []),
    ],
)
def test_a_certificate_follows_the_ingress_that_uses_it_unless_its_issuer_needs_no_route(issuers, demands):
    user = ingress("web", "web", spec={"tls": [{"secretName": "tls"}]})
    assert list(order(certificate(), issuers, user).found_by("acme/route").values()) == demands


@pytest.mark.parametrize(("solver", "sign"), [("http01", "="), ("dns01", "<")])
def test_a_certificate_takes_along_the_ingress_controller_that_answers_its_challenge(solver, sign):
    controller = (
        workload("Deployment/nginx", account="a"),
        rights("a", "networking.k8s.io", "ingresses/status"),
    )
    result = order(certificate(), issuer(**{solver: {"ingress": {}}}), *controller, forcing("Certificate/c"))
    result.expect("Certificate/c < 0", f"Certificate/c {sign} Deployment/nginx")


def test_a_certificate_stays_with_a_gateway_that_may_answer_its_challenge():
    app = certificate(), issuer(http01={"ingress": {}}), workload("Deployment/web", uses=["Secret/tls"])
    order(*app).expect("Certificate/c < Deployment/web")
    order(*app, obj("Gateway/g", api=GATEWAY_API)).expect("Certificate/c = Gateway/g")


def test_a_certificate_requires_every_gateway_of_its_solver():
    solver = {"gatewayHTTPRoute": {"parentRefs": [{"name": "a"}, {"name": "b"}]}}
    gateways = [obj(f"Gateway/{name}", api=GATEWAY_API) for name in "ab"]
    found = order(certificate(), issuer(http01=solver), gateways).found_by("acme/route")
    assert found.keys() == {"Gateway/a -> Certificate/c", "Gateway/b -> Certificate/c"}
