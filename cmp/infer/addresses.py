"""Edges from the host names that a pod is given, through the Service to what answers there."""

from collections.abc import Callable, Iterator
from functools import cache

from cmp.fields import FieldPath, dig
from cmp.infer.context import Context, Target
from cmp.infer.pod_text import consumed_keys, stored_text, written_text
from cmp.infer.stores import JOB_STORE, is_data_store
from cmp.model.dependency import Dependency, Relation, Rule, Strength
from cmp.model.resource import Resource, Role
from cmp.model.step import Phase
from cmp.solver import reach

SERVICE = Rule("address/service", "A host name does not resolve until its Service exists.")
STORE = Rule("address/store", "A server usually does not turn ready without its data store.")
PEER = Rule("address/peer", "An application may wait for another that it calls.")
UNREADY_PODS = Rule("address/unready-pods", "A Job that is given unready pods may be what makes them ready.")

_CONSUMING_RULES = ("pod/config-map", "pod/secret")
# Data that lists more hosts than this is a directory, and says little about any one reader.
_MOST_PEERS = 32


def link_addresses(app: Context) -> None:
    @cache
    def stored_hosts(source: Resource, keys: tuple[str, ...] | None, namespace: str) -> list[Target]:
        entries = stored(source)
        hosts = (host for key in keys or entries for host in app.hosts.find(key, entries.get(key, "")))
        services = list(dict.fromkeys(app.services_at(hosts, namespace)))
        return services if len(services) <= _MOST_PEERS else [found for found in services if stores(found)]

    @cache
    def stores(service: Target) -> list[Resource]:
        entrance = None if service.made_by else service.resource
        return [server for server in app.servers(service) if is_data_store(server, entrance)]

    def addresses(resource: Resource) -> Iterator[tuple[Target, FieldPath]]:
        for pod in resource.pods:
            for path, key, value in written_text(pod):
                if hosts := app.hosts.find(key, value):
                    yield from ((service, path) for service in app.services_at(hosts, resource.namespace))
        for dependency in app.dependencies_of.get(resource, ()):
            if dependency.rule.id in _CONSUMING_RULES and not dependency.made_by:
                services = stored_hosts(
                    dependency.prerequisite, consumed_keys(resource, dependency.path), resource.namespace
                )
                yield from ((service, dependency.path) for service in services)

    stored = cache(stored_text)
    named = {
        resource: dict(reversed(list(addresses(resource))))
        for resource in app.graph.resources
        if resource.runs_pods
    }
    _link_all(app, named, stores)


def _link_all(
    app: Context, named: dict[Resource, dict[Target, FieldPath]], stores: Callable[[Target], list[Resource]]
) -> None:
    @cache
    def reached_from(client: Resource) -> set[Resource]:
        return reach(
            [client], lambda resource: (s for one in named.get(resource, ()) for s in app.servers(one))
        )

    used_stores = {store for services in named.values() for service in services for store in stores(service)}
    for resource, first_paths in named.items():
        for service, path in reversed(first_paths.items()):
            servers = app.servers(service)
            # A store's settings name its own members, and its clients too; only an init container waits.
            may_be_client = resource in used_stores and not stores(service) and "initContainers" not in path
            if resource not in servers and not (
                may_be_client and any(resource in reached_from(s) for s in servers)
            ):
                _link(app, resource, path, service, stores(service))


def _link(app: Context, resource: Resource, path: FieldPath, service: Target, stores: list[Resource]) -> None:
    is_job = resource.traits.role is Role.JOB
    reaches_unready = (
        not service.made_by and dig(service.resource.body, "spec", "publishNotReadyAddresses") is True
    )
    strength = Strength.WANT if stores else Strength.HINT
    if not service.made_by:
        app.add(Dependency(service.resource, resource, Relation.SUPPORTS, strength, SERVICE, resource, path))
    for server in stores or app.servers(service):
        if is_job and reaches_unready and resource.step.phase is Phase.Sync:
            kind = Relation.SUPPORTS, strength, UNREADY_PODS
        elif not stores:
            kind = Relation.FOLLOWED, Strength.HINT, PEER
        elif is_job:
            kind = Relation.READY, Strength.WANT, JOB_STORE
        else:
            kind = Relation.AWAITED, Strength.WANT, STORE
        app.add(Dependency(server, resource, *kind, resource, path, service.made_by))
