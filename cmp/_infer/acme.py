"""An HTTP-01 challenge is answered through a route, so the certificate cannot come first."""

from cmp._infer.context import Context
from cmp._infer.model import Edge, Node
from cmp._model import FieldPath
from cmp._rules.model import Relation, Rule, Strength
from cmp._shapes import mapping, sequence, text

CHALLENGE = Rule("acme/route", "An HTTP-01 challenge is answered through the route.")

_CERTIFICATE = "Certificate.cert-manager.io"
_ISSUERS = ("Issuer.cert-manager.io", "ClusterIssuer.cert-manager.io")
_INGRESS, _GATEWAY = "Ingress.networking.k8s.io", "Gateway.gateway.networking.k8s.io"
_ROUTES = {"Ingress", "Gateway", "ListenerSet", "XListenerSet", "IngressRoute", "Route"}


def link_challenges(app: Context) -> None:
    routes: dict[Node, list[Edge]] = {certificate: [] for certificate in app.index.of(_CERTIFICATE)}
    for edge in app.graph.edges if routes else ():
        if edge.made_by and edge.prerequisite in routes and edge.consumer.kind in _ROUTES:
            routes[edge.prerequisite].append(edge)
    for certificate, served in routes.items():
        named = (edge.prerequisite for edge in app.edges_into.get(certificate, ()))
        issuers = [node for node in named if node.type in _ISSUERS]
        solvers = [(issuer, *solver) for issuer in issuers for solver in _http_solvers(issuer)]
        for issuer, path, solver in solvers:
            for route in _solver_routes(app, certificate, solver):
                app.add(Edge(route, certificate, Relation.SUPPORTS, Strength.NEED, CHALLENGE, issuer, path))
        # An issuer outside the app may be an ACME one.
        if solvers or not issuers:
            strength = Strength.WANT if solvers else Strength.HINT
            for edge in served:
                route = edge.consumer
                app.add(Edge(route, certificate, Relation.SUPPORTS, strength, CHALLENGE, route, edge.path))


def _http_solvers(issuer: Node) -> list[tuple[FieldPath, object]]:
    solvers = enumerate(sequence(issuer.body, "spec", "acme", "solvers"))
    return [
        (("spec", "acme", "solvers", at, "http01"), found)
        for at, one in solvers
        if (found := mapping(one, "http01"))
    ]


def _solver_routes(app: Context, certificate: Node, solver: object) -> list[Node]:
    routes = [*app.index.find(_INGRESS, certificate.namespace, text(solver, "ingress", "name"))]
    for parent in sequence(solver, "gatewayHTTPRoute", "parentRefs"):
        routes += app.index.find(
            _GATEWAY, text(parent, "namespace") or certificate.namespace, text(parent, "name")
        )
    return routes
