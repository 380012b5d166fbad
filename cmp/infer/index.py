"""Finds an app's objects, and the makers of those that it lacks, by name and by label."""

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


class Made(NamedTuple):
    maker: Resource
    rule: Rule


class _Names(Generic[T]):
    def __init__(self) -> None:
        self.by_kind: dict[str, dict[str, dict[str, list[T]]]] = defaultdict(dict)

    def add(self, kind: str, namespace: str, name: str, item: T) -> None:
        self.by_kind[kind].setdefault(name, {}).setdefault(namespace, []).append(item)

    def find(self, kind: str, namespace: str, name: str) -> list[T]:
        homes = self.by_kind[kind].get(name)
        if homes is None:
            return []
        if namespace == ANY_NAMESPACE:
            return [item for items in homes.values() for item in items]
        found = homes.get(namespace) or homes.get("") or homes.get(ANY_NAMESPACE)
        if found is None and not namespace and len(homes) == 1:
            # The destination is unknown, and only one namespace has the name.
            (found,) = homes.values()
        return found or []


class Index:
    def __init__(self, resources: list[Resource], catalogue: Catalogue) -> None:
        self._resources = resources
        self.profiles = {resource: catalogue.profile(resource.type, resource.body) for resource in resources}
        self._objects, self._made = _Names[Resource](), _Names[Made]()
        self._made_by_glob: dict[tuple[str, str], list[tuple[str, Made]]] = defaultdict(list)
        self._labels: dict[str, LabelIndex] = {}
        self.by_type: dict[str, list[Resource]] = {}
        # Makers of CRDs whose names the manifests do not show.
        self.installers: list[Made] = []
        for resource in resources:
            self.by_type.setdefault(resource.type, []).append(resource)
            self._objects.add(resource.type, resource.namespace, resource.name, resource)
            self._add_products(resource)

    def of(self, *kinds: str) -> Iterator[Resource]:
        return (resource for kind in kinds for resource in self.by_type.get(kind, ()))

    def find(self, kind: str, namespace: str, name: str) -> list[Resource]:
        return self._objects.find(kind, namespace, name)

    def makers(self, kind: str, namespace: str, name: str) -> list[Made]:
        name = name.lower()
        return self._made.find(kind, namespace, name) or [
            made
            for scope in (namespace, ANY_NAMESPACE)
            for glob, made in self._made_by_glob.get((kind, scope), ())
            if fnmatchcase(name, glob)
        ]

    def names(self, kind: str) -> set[str]:
        """Of the objects that the app holds or makes."""
        return {*self._objects.by_kind[kind], *self._made.by_kind[kind]}

    def select(self, kind: str, namespace: str, selector: list[Requirement]) -> list[Resource]:
        """PodSpec selects the objects whose pods have the labels."""
        if kind not in self._labels:
            self._labels[kind] = LabelIndex(
                (
                    (resource, pod.labels)
                    for resource in self._resources
                    if resource.runs_pods
                    for pod in resource.pods
                )
                if kind == POD_SPEC
                else ((resource, resource.labels) for resource in self.of(kind))
            )
        return self._labels[kind].select(namespace, selector)

    def _add_products(self, resource: Resource) -> None:
        for product, _, value in self.profiles[resource].products.find(resource.body):
            name, namespace = name_and_namespace(product, value, resource.body)
            if not name or not holds(product.when, value, resource.body):
                continue
            made = Made(resource, product.rule)
            # What a cluster-scoped maker puts nowhere in particular may appear anywhere.
            home = scopes(namespace or resource.namespace)[0]
            if product.kind in (CRD, NAMESPACE):
                home = ANY_NAMESPACE
            if product.kind == CRD and name == "*":
                self.installers.append(made)
            elif "*" in name:
                self._made_by_glob[product.kind, home].append((name.lower(), made))
            else:
                self._made.add(product.kind, home, name.lower(), made)
