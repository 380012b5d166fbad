"""An HTTP-01 challenge is answered through an Ingress or a Gateway, so the Certificate cannot come first."""

from collections.abc import Iterator

from cmp.fields import FieldPath, mapping, sequence, text, texts
from cmp.infer.context import Context
from cmp.infer.public_hosts import publishers_by_host
from cmp.infer.rights import UPDATE, Rights
from cmp.model.dependency import Dependency, Relation, Rule, Strength
from cmp.model.graph import PossibleWait
from cmp.model.resource import Resource

CHALLENGE = Rule("acme/route", "An HTTP-01 challenge is answered through the Ingress or Gateway.")
ENTRANCE = Rule("acme/entrance", "An HTTP-01 challenge comes in through a Gateway or an Ingress controller.")
RECORD = Rule("acme/record", "An HTTP-01 challenge needs the DNS record that is made from the route.")

_NAMES = ("spec", "dnsNames")
_OVERRIDE = "acme.cert-manager.io/http01-override-ingress-name"
_CERTIFICATE = "Certificate.cert-manager.io"
_ISSUERS = ("Issuer.cert-manager.io", "ClusterIssuer.cert-manager.io")
_INGRESS, _GATEWAY = "Ingress.networking.k8s.io", "Gateway.gateway.networking.k8s.io"
_ROUTES = {"Ingress", "Gateway", "ListenerSet", "XListenerSet", "IngressRoute", "Route"}

# An issuer, the field of one of its HTTP-01 solvers, and that solver.
_Solver = tuple[Resource, FieldPath, object]


def link_challenges(context: Context, rights: Rights) -> None:
    uses: dict[Resource, list[Dependency]] = {
        certificate: [] for certificate in context.index.of(_CERTIFICATE)
    }
    if not uses:
        return
    for dependency in context.graph.dependencies:
        if dependency.provided_by and dependency.prerequisite in uses and dependency.consumer.kind in _ROUTES:
            uses[dependency.prerequisite].append(dependency)
    controllers = rights.granted(UPDATE, "networking.k8s.io", "ingresses/status", "")
    entrances = [*context.index.of(_GATEWAY), *(grant.workload for grant in controllers)]
    publishers = publishers_by_host(context.graph.resources)
    for certificate, by_routes in uses.items():
        named = (dependency.prerequisite for dependency in context.dependencies_of.get(certificate, ()))
        issuers = [resource for resource in named if resource.type in _ISSUERS]
        solvers = [solver for issuer in issuers for solver in _http_solvers(issuer)]
        for route, holder, path in _named_routes(context, certificate, solvers):
            context.add(
                Dependency(route, certificate, Relation.SUPPORTS, Strength.REQUIRED, CHALLENGE, holder, path)
            )
        # An issuer outside the app may be an ACME one.
        if solvers or not issuers:
            context.add_possible_wait(certificate, PossibleWait(ENTRANCE, ("spec", "issuerRef"), entrances))
            strength = Strength.PREFERRED if solvers else Strength.HINT
            for use in by_routes:
                route = use.consumer
                context.add(
                    Dependency(route, certificate, Relation.SUPPORTS, strength, CHALLENGE, route, use.path)
                )
            for host in texts(certificate.body, "spec", "dnsNames"):
                for route in publishers.get(host.lower(), ()):
                    context.add(
                        Dependency(
                            route, certificate, Relation.SUPPORTS, strength, RECORD, certificate, _NAMES
                        )
                    )


def _http_solvers(issuer: Resource) -> Iterator[_Solver]:
    for position, solver in enumerate(sequence(issuer.body, "spec", "acme", "solvers")):
        if http := mapping(solver, "http01"):
            yield issuer, ("spec", "acme", "solvers", position, "http01"), http


def _named_routes(
    context: Context, certificate: Resource, solvers: list[_Solver]
) -> Iterator[tuple[Resource, Resource, FieldPath]]:
    """Each with the resource and the field that name it."""
    find, namespace = context.index.find, certificate.namespace
    for ingress in find(_INGRESS, namespace, text(certificate.annotations, _OVERRIDE)):
        yield ingress, certificate, ("metadata", "annotations", _OVERRIDE)
    for issuer, path, solver in solvers:
        routes = [*find(_INGRESS, namespace, text(solver, "ingress", "name"))]
        for parent in sequence(solver, "gatewayHTTPRoute", "parentRefs"):
            routes += find(_GATEWAY, text(parent, "namespace") or namespace, text(parent, "name"))
        yield from ((route, issuer, path) for route in routes)
