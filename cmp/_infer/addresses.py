"""Edges from the host names that a pod is given, through the Service to what answers there."""

from collections.abc import Callable, Iterator
from functools import cache

from cmp._argo import Phase
from cmp._infer.context import Context, Target
from cmp._infer.model import Edge, Node
from cmp._infer.pod_text import consumed_keys, stored_text, written_text
from cmp._infer.stores import JOB_STORE, is_data_store
from cmp._model import FieldPath
from cmp._rules.model import Relation, Role, Rule, Strength
from cmp._schedule import reach
from cmp._shapes import dig

SERVICE = Rule("address/service", "A host name does not resolve until its Service exists.")
STORE = Rule("address/store", "A server usually does not turn ready without its data store.")
PEER = Rule("address/peer", "An application may wait for another that it calls.")
UNREADY_PODS = Rule("address/unready-pods", "A Job that is given unready pods may be what makes them ready.")

_CONSUMING_RULES = ("pod/config-map", "pod/secret")
# Data that lists more hosts than this is a directory, and says little about any one reader.
_MOST_PEERS = 32


def link_addresses(app: Context) -> None:
    @cache
    def stored_hosts(source: Node, keys: tuple[str, ...] | None, namespace: str) -> list[Target]:
        entries = stored(source)
        hosts = (host for key in keys or entries for host in app.hosts.find(key, entries.get(key, "")))
        services = list(dict.fromkeys(app.services_at(hosts, namespace)))
        return services if len(services) <= _MOST_PEERS else [found for found in services if stores(found)]

    @cache
    def stores(service: Target) -> list[Node]:
        entrance = None if service.made_by else service.node
        return [server for server in app.servers(service) if is_data_store(server, entrance)]

    def addresses(node: Node) -> Iterator[tuple[Target, FieldPath]]:
        for pod in node.pods:
            for path, key, value in written_text(pod):
                if hosts := app.hosts.find(key, value):
                    yield from ((service, path) for service in app.services_at(hosts, node.namespace))
        for edge in app.edges_into.get(node, ()):
            if edge.rule.id in _CONSUMING_RULES and not edge.made_by:
                services = stored_hosts(edge.prerequisite, consumed_keys(node, edge.path), node.namespace)
                yield from ((service, edge.path) for service in services)

    stored = cache(stored_text)
    named = {node: dict(reversed(list(addresses(node)))) for node in app.graph.nodes if node.runs_pods}
    _link_all(app, named, stores)


def _link_all(
    app: Context, named: dict[Node, dict[Target, FieldPath]], stores: Callable[[Target], list[Node]]
) -> None:
    @cache
    def reached_from(client: Node) -> set[Node]:
        return reach([client], lambda node: (s for one in named.get(node, ()) for s in app.servers(one)))

    used_stores = {store for services in named.values() for service in services for store in stores(service)}
    for node, first_paths in named.items():
        for service, path in reversed(first_paths.items()):
            servers = app.servers(service)
            # A store's settings name its own members, and its clients too; only an init container waits.
            may_be_client = node in used_stores and not stores(service) and "initContainers" not in path
            if node not in servers and not (may_be_client and any(node in reached_from(s) for s in servers)):
                _link(app, node, path, service, stores(service))


def _link(app: Context, node: Node, path: FieldPath, service: Target, stores: list[Node]) -> None:
    is_job = node.traits.role is Role.JOB
    reaches_unready = (
        not service.made_by and dig(service.node.body, "spec", "publishNotReadyAddresses") is True
    )
    strength = Strength.WANT if stores else Strength.HINT
    if not service.made_by:
        app.add(Edge(service.node, node, Relation.SUPPORTS, strength, SERVICE, node, path))
    for server in stores or app.servers(service):
        if is_job and reaches_unready and node.step.phase is Phase.Sync:
            kind = Relation.SUPPORTS, strength, UNREADY_PODS
        elif not stores:
            kind = Relation.FOLLOWED, Strength.HINT, PEER
        elif is_job:
            kind = Relation.READY, Strength.WANT, JOB_STORE
        else:
            kind = Relation.AWAITED, Strength.WANT, STORE
        app.add(Edge(server, node, *kind, node, path, service.made_by))
