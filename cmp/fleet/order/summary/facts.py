"""One app as inference sees it, for the questions that only a fleet asks."""

from collections.abc import Iterator
from typing import NamedTuple

from cmp.argocd.annotations import written_wave
from cmp.argocd.health import has_health_check
from cmp.argocd.timeline import Timeline
from cmp.fields import FieldPath, format_path, sequence, text, texts
from cmp.fleet.order.summary.values import OPERATOR, PROJECT, WRITER, Evidence, Item, Key, Likelihood
from cmp.infer.context import Context
from cmp.infer.finders.services import link_services
from cmp.infer.rights import CREATE, UPDATE, Rights
from cmp.infer.selectors import ANY_NAMESPACE, scopes
from cmp.model.dependency import Strength
from cmp.model.graph import Graph
from cmp.model.resource import CRD, NAMESPACE, Resource, Role
from cmp.pipeline import App
from cmp.rules.catalogue import POD_SPEC, Catalogue
from cmp.rules.fields import name_and_namespace
from cmp.rules.model import Reference
from cmp.rules.paths import holds

_RBAC = "rbac.authorization.k8s.io"


class Field(NamedTuple):
    """A field that a rule reads as a reference."""

    rule: Reference
    path: FieldPath
    value: object


class Facts:
    def __init__(self, app: App, timeline: Timeline, catalogue: Catalogue) -> None:
        self.graph, self.catalogue = app.graph, catalogue
        self.resources = app.graph.resources
        self.context = Context(Graph(self.resources), app.settings.namespace, catalogue)
        link_services(self.context)
        self.rights = Rights(self.context)
        self.items = {resource: _item(resource, timeline) for resource in self.resources}
        self._required = {
            dependency.prerequisite
            for dependency in app.graph.dependencies
            if dependency.strength is Strength.REQUIRED
        }

    def evidence(self, resource: Resource, path: FieldPath = ()) -> Evidence:
        item = self.items[resource]
        if not path:
            return Evidence(item, "", item.location)
        return Evidence(item, format_path(path), resource.locate(path))

    def of(self, *types: str) -> Iterator[Resource]:
        return self.context.index.of(*types)

    def key(self, kind: str, namespace: str, name: str) -> Key:
        is_cluster_scoped = self.catalogue.profile(kind, {}).traits.cluster_scoped
        return Key(kind, "" if is_cluster_scoped else namespace, name)

    def has(self, key: Key) -> bool:
        """Whether the app itself holds or creates it."""
        return bool(self.context.resolve(*key))

    def references(self, resource: Resource) -> Iterator[Field]:
        found = list(self.context.index.profiles[resource].references.find(resource.body))
        for pod in resource.pods:
            found += self.catalogue.profile(POD_SPEC, pod.spec).references.find(pod.spec, pod.path)
        return (Field(*field) for field in found if holds(field[0].when, field[2], resource.body))

    def products(self, resource: Resource) -> Iterator[Key]:
        """What it creates at run time. A name may be a pattern."""
        for product, _, value in self.context.index.profiles[resource].products.find(resource.body):
            name, namespace = name_and_namespace(product, value, resource.body)
            if not name or not holds(product.when, value, resource.body):
                continue
            if product.kind in (CRD, NAMESPACE):
                yield Key(product.kind, "", name)
            else:
                yield Key(product.kind, scopes(namespace or resource.namespace)[0], name.lower())

    def holds_up_the_app(self, resource: Resource) -> Likelihood:
        """How sure it is that the app is not Healthy while this resource does not work."""
        if (
            resource.traits.idle
            or resource.annotations.get("argocd.argoproj.io/ignore-healthcheck") == "true"
        ):
            return Likelihood.POSSIBLE
        if resource.is_active and has_health_check(resource):
            return Likelihood.CERTAIN
        if resource in self._required:
            return Likelihood.LIKELY
        return Likelihood.POSSIBLE

    def writers(self) -> Iterator[tuple[Key, Resource]]:
        """The servers that may update a kind. One that may write its status is its operator."""
        roles = self.of(f"Role.{_RBAC}", f"ClusterRole.{_RBAC}")
        rules = (rule for role in roles for rule in sequence(role.body, "rules"))
        for group in sorted({group for rule in rules for group in texts(rule, "apiGroups")} - {"*"}):
            for written in self.rights.written_in(group):
                plural, _, part = written.partition("/")
                kind = {"status": OPERATOR, "": WRITER if "." in group else None}.get(part)
                for scope, workload in self.granted(UPDATE, group, written) if kind else ():
                    if kind and workload.traits.role is not Role.JOB:
                        yield Key(kind, scope, f"{plural}.{group}".rstrip(".")), workload

    def served_kinds(self) -> Iterator[tuple[str, Resource]]:
        """As `plural.group`, the kinds that it has an operator for and no CRD."""
        for key, workload in self.writers():
            if key.type == OPERATOR and "." in key.name and not self.has(Key(CRD, "", key.name)):
                yield key.name, workload

    def accounts_bound(self) -> Iterator[tuple[Key, Resource]]:
        for binding in self.of(f"RoleBinding.{_RBAC}", f"ClusterRoleBinding.{_RBAC}"):
            for subject in sequence(binding.body, "subjects"):
                if text(subject, "kind") == "ServiceAccount":
                    namespace = text(subject, "namespace") or binding.namespace
                    yield Key("ServiceAccount", namespace, text(subject, "name")), binding

    def granted(self, verb: str, group: str, plural: str) -> Iterator[tuple[str, Resource]]:
        """The workloads with a right, each with the namespace where it holds, or `*`."""
        namespaces = sorted(
            {ANY_NAMESPACE, *(binding.namespace for binding in self.of(f"RoleBinding.{_RBAC}"))}
        )
        grants = (grant for scope in namespaces for grant in self.rights.granted(verb, group, plural, scope))
        yield from dict.fromkeys((scope_of(grant.binding), grant.workload) for grant in grants)

    def may_create(self, plural: str, namespace: str) -> list[Resource]:
        return self.rights.allowed(CREATE, "", plural, namespace)


def scope_of(resource: Resource) -> str:
    """Where the names in its fields are looked up, unless they say."""
    return ANY_NAMESPACE if resource.traits.cluster_scoped else resource.namespace


def _item(resource: Resource, timeline: Timeline) -> Item:
    return Item(
        Key(resource.type, resource.namespace, resource.name),
        resource.locate(),
        timeline.steps.get(resource, resource.step),
        written_wave(resource.annotations),
        resource.is_hook,
        resource.traits.role is Role.PASSIVE or resource.type == PROJECT,
    )
