"""Finds an app's resources, and the providers of those that it lacks, by name and by label."""

from collections import defaultdict
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import Generic, NamedTuple, TypeVar

from cmp.infer.selectors import ANY_NAMESPACE, LabelIndex, Requirement, scopes
from cmp.model.dependency import Rule
from cmp.model.resource import CRD, NAMESPACE, Resource
from cmp.rules.catalogue import POD_SPEC, Catalogue
from cmp.rules.fields import name_and_namespace
from cmp.rules.paths import holds

T = TypeVar("T")
# Selects the resources that run pods, or have an operator run some.
POD_CAUSE = "pod cause"


class Provided(NamedTuple):
    provider: Resource
    rule: Rule


class _Names(Generic[T]):
    def __init__(self) -> None:
        self.by_kind: dict[str, dict[str, dict[str, list[T]]]] = defaultdict(dict)

    def add(self, kind: str, namespace: str, name: str, item: T) -> None:
        self.by_kind[kind].setdefault(name, {}).setdefault(namespace, []).append(item)

    def find(self, kind: str, namespace: str, name: str) -> list[T]:
        by_namespace = self.by_kind[kind].get(name)
        if by_namespace is None:
            return []
        if namespace == ANY_NAMESPACE:
            return [item for items in by_namespace.values() for item in items]
        found = by_namespace.get(namespace) or by_namespace.get("") or by_namespace.get(ANY_NAMESPACE)
        if found is None and not namespace and len(by_namespace) == 1:
            # The destination is unknown, and only one namespace has the name.
            (found,) = by_namespace.values()
        return found or []


class Index:
    def __init__(self, resources: list[Resource], catalogue: Catalogue) -> None:
        self._resources = resources
        self.profiles = {resource: catalogue.profile(resource.type, resource.body) for resource in resources}
        self._objects, self._provided = _Names[Resource](), _Names[Provided]()
        self._provided_by_glob: dict[tuple[str, str], list[tuple[str, Provided]]] = defaultdict(list)
        self._labels: dict[str, LabelIndex] = {}
        self.by_type: dict[str, list[Resource]] = {}
        # Providers of CRDs whose names the manifests do not show.
        self.installers: list[Provided] = []
        for resource in resources:
            self.by_type.setdefault(resource.type, []).append(resource)
            self._objects.add(resource.type, resource.namespace, resource.name, resource)
            self._add_products(resource)

    def of(self, *kinds: str) -> Iterator[Resource]:
        return (resource for kind in kinds for resource in self.by_type.get(kind, ()))

    def find(self, kind: str, namespace: str, name: str) -> list[Resource]:
        return self._objects.find(kind, namespace, name)

    def providers(self, kind: str, namespace: str, name: str) -> list[Provided]:
        name = name.lower()
        return self._provided.find(kind, namespace, name) or [
            provided
            for scope in (namespace, ANY_NAMESPACE)
            for glob, provided in self._provided_by_glob.get((kind, scope), ())
            if fnmatchcase(name, glob)
        ]

    def names(self, kind: str) -> set[str]:
        """Of the resources that the app holds or makes."""
        return {*self._objects.by_kind[kind], *self._provided.by_kind[kind]}

    def select(self, kind: str, namespace: str, selector: list[Requirement]) -> list[Resource]:
        if kind not in self._labels:
            self._labels[kind] = LabelIndex(self._labelled(kind))
        return self._labels[kind].select(namespace, selector)

    def _labelled(self, kind: str) -> Iterator[tuple[Resource, dict[str, str]]]:
        """PodSpec selects resources by the labels of their pods."""
        if kind == POD_SPEC:
            return ((one, pod.labels) for one in self._resources if one.runs_pods for pod in one.pods)
        if kind == POD_CAUSE:
            return ((one, {}) for one in self._resources if one.causes_pods and not one.traits.idle)
        return ((resource, resource.labels) for resource in self.of(kind))

    def _add_products(self, resource: Resource) -> None:
        for product, _, value in self.profiles[resource].products.find(resource.body):
            name, namespace = name_and_namespace(product, value, resource.body)
            if not name or not holds(product.when, value, resource.body):
                continue
            provided = Provided(resource, product.rule)
            # What a cluster-scoped provider puts nowhere in particular may appear anywhere.
            scope = scopes(namespace or resource.namespace)[0]
            if product.kind in (CRD, NAMESPACE):
                scope = ANY_NAMESPACE
            if product.kind == CRD and name == "*":
                self.installers.append(provided)
            elif "*" in name:
                self._provided_by_glob[product.kind, scope].append((name.lower(), provided))
            else:
                self._provided.add(product.kind, scope, name.lower(), provided)
