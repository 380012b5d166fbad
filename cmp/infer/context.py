"""The app as the finders see it: resources to look up, and a graph to add to."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from cmp.fields import text
from cmp.infer.hosts import Host, HostFinder
from cmp.infer.index import Index
from cmp.model.dependency import Dependency, Relation, Rule, Strength
from cmp.model.graph import Graph, PossibleWait, Unmet
from cmp.model.groups import MOST_APART, last_for_all, no_later
from cmp.model.resource import CRD, NAMESPACE, Resource
from cmp.rules.catalogue import Catalogue
from cmp.solver import reach


class Target(NamedTuple):
    """The resource that a name leads to or, with `provided_by`, the one that creates it at run time."""

    resource: Resource
    provided_by: Rule | None = None
    # For a host name of one pod under a Service: the name of that pod's StatefulSet.
    pod_owner: str = ""


class Endpoint(NamedTuple):
    """Where the API server sends a webhook's requests."""

    # Empty where an operator creates the Service.
    services: list[Resource]
    servers: list[Resource]


@dataclass(slots=True)
class Selection:
    """What a rule's selector matches. Once it is used often, a stand-in takes their place."""

    resources: Sequence[Resource]
    uses: int = 0


class Context:
    def __init__(
        self,
        graph: Graph,
        destination: str,
        catalogue: Catalogue,
        is_dropped: Callable[[Dependency], bool] | None = None,
    ) -> None:
        self.graph = graph
        self.destination = destination
        self.catalogue = catalogue
        self.index = Index(graph.resources, catalogue)
        self.hosts = HostFinder(self.index.names("Service"), {one.namespace for one in graph.resources})
        # The workloads that each Service selects.
        self.backends: dict[Resource, list[Resource]] = {}
        # The CRD of each kind.
        self.definitions: dict[str, Resource] = {}
        self.dependencies_of: dict[Resource, list[Dependency]] = defaultdict(list)
        self.selections: dict[Hashable, Selection] = {}
        self._ahead_of: dict[Hashable, list[Resource]] = defaultdict(list)
        self._providers = cache(self._find_providers)
        self._is_dropped = is_dropped
        self._dropped_pairs: set[tuple[Resource, Resource]] = set()

    def add(self, dependency: Dependency) -> bool:
        """False if the config file drops it. That is settled here, so that nothing is derived from it."""
        if dependency.prerequisite is dependency.consumer and not dependency.declared:
            return False
        if self._is_dropped and self._is_dropped(dependency):
            self._dropped_pairs.add((dependency.prerequisite, dependency.consumer))
            return False
        self.graph.dependencies.append(dependency)
        self.dependencies_of[dependency.consumer].append(dependency)
        return True

    def add_operators(self, resource: Resource, operators: Iterable[Resource]) -> None:
        """Call it after adding the resource's dependencies on them."""
        for operator in operators:
            if (operator, resource) not in self._dropped_pairs:
                self.graph.operators.setdefault(resource, []).append(operator)

    def stand_ins(
        self, prerequisites: Sequence[Resource], consumers: int, strength: Strength
    ) -> Sequence[Resource]:
        """The prerequisites that so many consumers must each depend on, in order to follow them all."""
        resources, dependencies = last_for_all(prerequisites, consumers, strength)
        for dependency in dependencies:
            self.add(dependency)
        return resources

    def stand_in(self, prerequisites: Sequence[Resource]) -> Sequence[Resource]:
        """For a group that any number of consumers may follow, such as the workloads behind one Service."""
        return self.stand_ins(prerequisites, len(prerequisites), Strength.PREFERRED)

    def joins_its_like(self, prerequisite: Resource, consumers: Hashable, count: int) -> bool:
        """Many policies may each go ahead of the same many pods. After a few, each just joins the first one.

        `consumers` is a key for that group of pods. If this is true, add no dependencies to them.
        """
        if count <= MOST_APART:
            return False
        alike = self._ahead_of[consumers, prerequisite.step]
        alike.append(prerequisite)
        if len(alike) > MOST_APART:
            self.add(no_later(prerequisite, alike[0], Strength.UNLESS_PINNED))
        return len(alike) > MOST_APART

    def add_possible_wait(self, resource: Resource, wait: PossibleWait) -> None:
        """`drop-edges` applies to these as to dependencies."""
        if self._is_dropped:
            on = (
                Dependency(one, resource, Relation.SUPPORTS, Strength.HINT, wait.rule, resource, wait.path)
                for one in wait.candidates
            )
            kept = [dependency.prerequisite for dependency in on if not self._is_dropped(dependency)]
            wait = wait if len(kept) == len(wait.candidates) else wait._replace(candidates=kept)
        if wait.candidates:
            self.graph.possible_waits.setdefault(resource, []).append(wait)

    def add_unmet(self, resource: Resource, unmet: Unmet) -> None:
        self.graph.unmet.setdefault(resource, []).append(unmet)

    def resolve(self, kind: str, namespace: str, name: str) -> list[Target]:
        found = self.index.find(kind, namespace, name)
        if found and not found[0].is_placeholder:
            return [*map(Target, found)]
        return [*map(Target, found), *self._providers(kind, namespace, name)]

    def _find_providers(self, kind: str, namespace: str, name: str) -> list[Target]:
        rule_of = dict(self.index.providers(kind, namespace, name))
        return [Target(provider, rule_of[provider]) for provider in self.stand_in(list(rule_of))]

    def services_at(self, hosts: Iterable[Host], namespace: str) -> list[Target]:
        """The Services that host names mean to a reader in the namespace."""
        return [
            service._replace(pod_owner=host.pod_owner) if host.pod_owner else service
            for host in hosts
            for service in self.resolve("Service", host.namespace or namespace, host.service)
        ]

    def servers(self, service: Target) -> list[Resource]:
        """What answers at a Service: the workloads that it selects, or its provider."""
        if service.provided_by:
            return [service.resource]
        backends = self.backends.get(service.resource, [])
        if service.pod_owner:
            return [backend for backend in backends if backend.name == service.pod_owner] or backends
        return backends

    def endpoint(self, reference: object) -> Endpoint:
        """Follows the `clientConfig.service` of an admission or conversion webhook."""
        targets = self.resolve("Service", text(reference, "namespace"), text(reference, "name"))
        return Endpoint(
            services=[target.resource for target in targets if not target.provided_by],
            servers=[server for target in targets for server in self.servers(target)],
        )

    def with_prerequisites(self, resources: Iterable[Resource]) -> set[Resource]:
        """The resources, and all that they are so far known to require or prefer."""
        return reach(resources, self._prerequisites)

    def _prerequisites(self, resource: Resource) -> Iterable[Resource]:
        return (
            dependency.prerequisite
            for dependency in self.dependencies_of.get(resource, ())
            if dependency.strength < Strength.HINT
        )


def relation_to_provider(kind: str, relation: Relation) -> Relation:
    """What a consumer asks of the provider, given what it asks of the provided resource."""
    if kind in (CRD, NAMESPACE) or relation is Relation.READY:
        return Relation.READY
    if relation is Relation.FOLLOWED:
        return relation
    return Relation.AWAITED
