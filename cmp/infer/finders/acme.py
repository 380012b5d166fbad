"""An HTTP-01 challenge is answered through a route, so the certificate cannot come first."""

from cmp.fields import FieldPath, mapping, sequence, text
from cmp.infer.context import Context
from cmp.model.dependency import Dependency, Relation, Rule, Strength
from cmp.model.resource import Resource

CHALLENGE = Rule("acme/route", "An HTTP-01 challenge is answered through the route.")

_CERTIFICATE = "Certificate.cert-manager.io"
_ISSUERS = ("Issuer.cert-manager.io", "ClusterIssuer.cert-manager.io")
_INGRESS, _GATEWAY = "Ingress.networking.k8s.io", "Gateway.gateway.networking.k8s.io"
_ROUTES = {"Ingress", "Gateway", "ListenerSet", "XListenerSet", "IngressRoute", "Route"}


def link_challenges(context: Context) -> None:
    routes: dict[Resource, list[Dependency]] = {
        certificate: [] for certificate in context.index.of(_CERTIFICATE)
    }
    for dependency in context.graph.dependencies if routes else ():
        if (
            dependency.provided_by
            and dependency.prerequisite in routes
            and dependency.consumer.kind in _ROUTES
        ):
            routes[dependency.prerequisite].append(dependency)
    for certificate, served in routes.items():
        named = (dependency.prerequisite for dependency in context.dependencies_of.get(certificate, ()))
        issuers = [resource for resource in named if resource.type in _ISSUERS]
        solvers = [(issuer, *solver) for issuer in issuers for solver in _http_solvers(issuer)]
        for issuer, path, solver in solvers:
            for route in _solver_routes(context, certificate, solver):
                context.add(
                    Dependency(
                        route, certificate, Relation.SUPPORTS, Strength.REQUIRED, CHALLENGE, issuer, path
                    )
                )
        # An issuer outside the app may be an ACME one.
        if solvers or not issuers:
            strength = Strength.PREFERRED if solvers else Strength.HINT
            for dependency in served:
                route = dependency.consumer
                context.add(
                    Dependency(
                        route, certificate, Relation.SUPPORTS, strength, CHALLENGE, route, dependency.path
                    )
                )


def _http_solvers(issuer: Resource) -> list[tuple[FieldPath, object]]:
    solvers = enumerate(sequence(issuer.body, "spec", "acme", "solvers"))
    return [
        (("spec", "acme", "solvers", at, "http01"), found)
        for at, one in solvers
        if (found := mapping(one, "http01"))
    ]


def _solver_routes(context: Context, certificate: Resource, solver: object) -> list[Resource]:
    routes = [*context.index.find(_INGRESS, certificate.namespace, text(solver, "ingress", "name"))]
    for parent in sequence(solver, "gatewayHTTPRoute", "parentRefs"):
        routes += context.index.find(
            _GATEWAY, text(parent, "namespace") or certificate.namespace, text(parent, "name")
        )
    return routes
