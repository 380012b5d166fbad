"""Follows the host names that a pod is given, through the Service, to the workloads that answer there.

A Deployment with `DB_HOST=db` depends on the Service `db`, and on the StatefulSet that the Service selects.
How strongly depends on whether that is a data store, and on whether the client is a Job.
"""

import re
from collections.abc import Iterator
from functools import cache

from cmp.fields import FieldPath, dig
from cmp.infer.context import Context, Target
from cmp.infer.pod_text import command_of, consumed_keys, main_containers, stored_text, written_text
from cmp.infer.release_labels import is_same_chart
from cmp.infer.stores import JOB_STORE, engine_of, fails_without_store, is_data_store, runs_only_known_engines
from cmp.model.dependency import Dependency, Relation, Rule, Strength
from cmp.model.resource import Resource
from cmp.model.step import Phase
from cmp.solver import reach

SERVICE = Rule("address/service", "A host name does not resolve until its Service exists.")
STORE = Rule("address/store", "A server usually does not turn ready without its data store.")
PEER = Rule("address/peer", "An application may wait for another that it calls.")
MEMBERS = Rule("address/members", "The pods of a StatefulSet find each other through its governing Service.")
UNREADY_PODS = Rule("address/unready-pods", "A Job that is given unready pods may be what makes them ready.")

_FORMS_CLUSTER = re.compile(r"\b(init|initiate|initialize|bootstrap|unseal|cluster create)\b")
CONSUMING_RULES = ("pod/config-map", "pod/secret")
# A ConfigMap that lists more hosts than this is a directory, and says little about any one reader.
_MOST_PEERS = 32


def link_addresses(context: Context) -> None:
    addresses = _Addresses(context)
    for client, services in addresses.named_by.items():
        for service, path in services.items():
            if not addresses.is_incidental(client, service, path):
                _link(context, client, path, service, addresses.stores_at(service))
            elif _finds_its_peers_through(client, service):
                context.add(
                    Dependency(
                        service.resource, client, Relation.SUPPORTS, Strength.REQUIRED, MEMBERS, client, path
                    )
                )


def used_stores(context: Context) -> set[Resource]:
    """The data stores that `link_addresses` has found a client for."""
    return {one.prerequisite for one in context.graph.dependencies if one.rule in (STORE, JOB_STORE)}


class _Addresses:
    """The Services that each workload names."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.stores_at = cache(self._stores_at)
        self._entries_of = cache(stored_text)
        self._named_in = cache(self._services_in)
        self._called_by = cache(self._all_called_by)
        # Each Service comes with the first field that names it.
        self.named_by: dict[Resource, dict[Target, FieldPath]] = {}
        for resource in context.graph.resources:
            if resource.runs_pods:
                named = self.named_by[resource] = {}
                for service, path in self._services_named_by(resource):
                    named.setdefault(service, path)
        self._used_stores = {
            store
            for named in self.named_by.values()
            for service in named
            for store in self.stores_at(service)
        }

    def is_incidental(self, client: Resource, service: Target, path: FieldPath) -> bool:
        """A data store's settings name its own pods and its clients, without waiting for either.

        A workload of its own chart or image may be no mere client, but the leader that it has to join.
        And a sidecar, or a server that only its port shows to be a store, may wait for anything.
        """
        servers = self._context.servers(service)
        if client in servers:
            return True
        if client not in self._used_stores or self.stores_at(service) or "initContainers" in path:
            return False
        return runs_only_known_engines(client) and any(
            client in self._called_by(server) and not _is_kin(client, server) for server in servers
        )

    def _services_named_by(self, resource: Resource) -> Iterator[tuple[Target, FieldPath]]:
        context, namespace = self._context, resource.namespace
        for pod in resource.pods:
            for path, key, value in written_text(pod):
                if hosts := context.hosts.find(key, value):
                    yield from ((service, path) for service in context.services_at(hosts, namespace))
        for dependency in context.dependencies_of.get(resource, ()):
            if dependency.rule.id in CONSUMING_RULES and (
                not dependency.provided_by or dependency.prerequisite.is_custom
            ):
                keys = consumed_keys(resource, dependency.path)
                for service in self._named_in(dependency.prerequisite, keys, namespace):
                    yield service, dependency.path

    def _services_in(self, source: Resource, keys: tuple[str, ...] | None, namespace: str) -> list[Target]:
        """Those that some entries of a ConfigMap or Secret name."""
        entries, finder = self._entries_of(source), self._context.hosts
        hosts = (host for key in keys or entries for host in finder.find(key, entries.get(key, "")))
        services = list(dict.fromkeys(self._context.services_at(hosts, namespace)))
        if len(services) <= _MOST_PEERS:
            return services
        service_of = {store: service for service in services for store in self.stores_at(service)}
        stores = self._context.stand_ins(list(service_of), len(services), Strength.PREFERRED)
        return list(dict.fromkeys(service_of[store] for store in stores))

    def _stores_at(self, service: Target) -> list[Resource]:
        manifest = None if service.provided_by else service.resource
        return [server for server in self._context.servers(service) if is_data_store(server, manifest)]

    def _all_called_by(self, client: Resource) -> set[Resource]:
        """Directly, or through others."""

        def servers_named_by(resource: Resource) -> Iterator[Resource]:
            for service in self.named_by.get(resource, ()):
                yield from self._context.servers(service)

        return reach([client], servers_named_by)


def _is_kin(store: Resource, other: Resource) -> bool:
    return is_same_chart(store, other) or engine_of(store) == engine_of(other)


def _finds_its_peers_through(client: Resource, service: Target) -> bool:
    replicas = dig(client.body, "spec", "replicas")
    is_governing = not service.provided_by and service.resource.name == dig(
        client.body, "spec", "serviceName"
    )
    return is_governing and isinstance(replicas, int) and replicas > 1


def _link(
    context: Context, client: Resource, path: FieldPath, service: Target, stores: list[Resource]
) -> None:
    strength = Strength.PREFERRED if stores else Strength.HINT
    if not service.provided_by:
        context.add(Dependency(service.resource, client, Relation.SUPPORTS, strength, SERVICE, client, path))
    relation, rule = _what_it_asks(client, service, is_store=bool(stores))
    for server in stores or context.servers(service):
        context.add(Dependency(server, client, relation, strength, rule, client, path, service.provided_by))


def _what_it_asks(client: Resource, service: Target, is_store: bool) -> tuple[Relation, Rule]:
    if readies_pods_at(client, service):
        return Relation.SUPPORTS, UNREADY_PODS
    if not is_store:
        return Relation.FOLLOWED, PEER
    if fails_without_store(client):
        return Relation.READY, JOB_STORE
    return Relation.AWAITED, STORE


def readies_pods_at(job: Resource, service: Target) -> bool:
    """Whether a Job that reaches pods before they are ready may be what forms their cluster."""
    if (
        not job.is_job
        or service.provided_by
        or dig(service.resource.body, "spec", "publishNotReadyAddresses") is not True
    ):
        return False
    # Most PostSync hooks do want ready pods, so there it takes more evidence.
    commands = (job.name, *map(command_of, main_containers(job)))
    return job.step.phase is Phase.Sync or (
        job.step.phase is Phase.PostSync and any(map(_FORMS_CLUSTER.search, commands))
    )
