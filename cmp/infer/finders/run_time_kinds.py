"""Finds what creates the CRD of a custom resource at run time, where the app does not hold that CRD.

The opening dry run of a sync refuses such a resource whatever its wave, so it is also marked to skip that.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

from cmp.fields import text
from cmp.infer.context import Context
from cmp.infer.finders.addresses import CONSUMING_RULES
from cmp.infer.finders.definitions import OF_KIND
from cmp.infer.index import Provided
from cmp.infer.pod_text import command_of, main_containers, stored_text, strings_in
from cmp.infer.resources import plural_of
from cmp.infer.rights import CREATE, UPDATE, Rights
from cmp.model.dependency import Dependency, Relation, Rule, Strength
from cmp.model.groups import MOST_APART
from cmp.model.resource import CRD, Resource, Role

OF_GUESSED_KIND = Rule(
    "object/guessed-definition", "No CRD in the app defines the kind, so an installer may bring it."
)
BY_WORKLOAD = Rule("object/installed-definition", "A workload that may create CRDs may create this one.")

_CREATE_CRDS = CREATE, "apiextensions.k8s.io", "customresourcedefinitions", ""
_NAME_IN_MANIFEST = re.compile(r"""name["']?: {0,8}["']?([a-z0-9.-]{1,253})""")
# Parts of API groups that say nothing about a product.
_COMMON_WORDS = {"apps", "config", "core", "k8s", "openshift", "operator", "operators", "x-k8s"}


def link_run_time_kinds(context: Context, rights: Rights) -> None:
    creators = _Creators(context, rights)
    for kind, resources in context.index.by_type.items():
        first = resources[0]
        if not first.is_custom or kind in context.definitions:
            continue
        if providers := _named_providers(context, first):
            _link(context, resources, providers, OF_KIND)
        elif context.catalogue.platform_of(kind):
            continue
        elif installers := _probable_installers(context, first):
            _link(context, resources, installers, OF_GUESSED_KIND)
        else:
            creators.link(resources)


def is_certain(dependency: Dependency) -> bool:
    """Whether the CRD is missing from a new cluster. An operand may configure what is there already."""
    is_package = dependency.rule is OF_KIND and dependency.prerequisite.kind in (
        "Subscription",
        "ClusterExtension",
    )
    return is_package or dependency.strength is Strength.REQUIRED


def _named_providers(context: Context, resource: Resource) -> list[Provided]:
    for name in (plural_of(resource), resource.kind):
        if providers := context.index.providers(CRD, "", f"{name}.{resource.group}"):
            return providers
    return []


def _probable_installers(context: Context, resource: Resource) -> list[Provided]:
    """Such as OLM Subscriptions. The rules name the usual packages of a known kind, so that needs a sign."""
    installers = [one for one in context.index.installers if one.provider.group != resource.group]
    if not resource.is_fully_known:
        return installers
    words = [word for word in (_product_of(resource.group), resource.kind.lower()) if word]
    is_operand = resource.traits.opaque or resource.traits.role in (Role.WORKLOAD, Role.DATA_STORE)

    def may_be_a_variant(package: str) -> bool:
        is_unheard_of = bool(package) and not context.catalogue.kinds_of_package(package)
        return is_unheard_of and (is_operand or any(word in package.replace("-", "") for word in words))

    return [one for one in installers if may_be_a_variant(text(one.provider.body, "spec", "name"))]


def _link(context: Context, resources: list[Resource], providers: list[Provided], rule: Rule) -> None:
    rule_of = dict(providers)
    for provider in context.stand_ins(list(rule_of), len(resources), Strength.UNLESS_PINNED):
        is_spelt_out = _spells_out(provider, resources[0])
        for resource in resources:
            # Of a package we know only what it usually installs, and in one wave a retry may be enough.
            is_required = rule is OF_KIND and (is_spelt_out or provider.step > resource.step)
            strength = Strength.REQUIRED if is_required else Strength.UNLESS_PINNED
            _add(
                context,
                Dependency(
                    provider, resource, Relation.READY, strength, rule, resource, ("kind",), rule_of[provider]
                ),
            )


def _spells_out(provider: Resource, resource: Resource) -> bool:
    """As a ConstraintTemplate does the kind that it defines, and an APIService its group."""
    return any(
        value in (resource.kind, resource.group) for _, _, value in strings_in(provider.body.get("spec"))
    )


def _add(context: Context, dependency: Dependency) -> None:
    if context.add(dependency):
        context.graph.run_time_kinds.setdefault(dependency.consumer, dependency)


class _Creators:
    """The workloads whose RBAC lets them create CRDs."""

    def __init__(self, context: Context, rights: Rights) -> None:
        self._context, self._rights = context, rights
        self._all = rights.allowed(*_CREATE_CRDS)
        self._without_wildcard = {grant.workload for grant in rights.granted(*_CREATE_CRDS)}
        self._text_of = cache(self._describe)

    def link(self, resources: list[Resource]) -> None:
        """The resources are of one kind."""
        for creator in islice(self._creators_of(resources[0]), MOST_APART):
            needed = self._context.with_prerequisites([creator])
            relation, strength = self._demand(creator)
            for resource in resources:
                if creator.step <= resource.step and resource not in needed:
                    _add(
                        self._context,
                        Dependency(creator, resource, relation, strength, BY_WORKLOAD, resource, ("kind",)),
                    )
                    self._context.add_operators(resource, [] if creator.is_job else [creator])

    def _creators_of(self, resource: Resource) -> Iterator[Resource]:
        group, plural = resource.group, plural_of(resource)
        product = _product_of(group)
        operators = {
            one.workload
            for one in self._rights.granted(UPDATE, group, f"{plural}/status", resource.namespace)
        }
        for creator in self._all:
            described = self._text_of(creator)
            is_named = f"{plural}.{group}" in described or (product and product in described)
            is_installer = (
                creator.is_job and creator in self._without_wildcard and not resource.is_fully_known
            )
            if creator in operators or is_named or is_installer:
                yield creator

    def _demand(self, creator: Resource) -> tuple[Relation, Strength]:
        if not creator.is_job:
            return Relation.READY, Strength.PREFERRED
        if creator in self._without_wildcard:
            return Relation.READY, Strength.UNLESS_PINNED
        # A Job that may do anything may as well be waiting for the resource, so it is made no gate.
        return Relation.SUPPORTS, Strength.HINT

    def _describe(self, workload: Resource) -> str:
        """Its name and images, a Job's commands, and the CRDs that its ConfigMaps hold."""
        containers = main_containers(workload)
        parts = [workload.name, *(text(container, "image").partition("/")[2] for container in containers)]
        if workload.is_job:
            parts += map(command_of, containers)
        for use in self._context.dependencies_of.get(workload, ()):
            for entry in stored_text(use.prerequisite).values() if use.rule.id in CONSUMING_RULES else ():
                if "CustomResourceDefinition" in entry:
                    parts += _NAME_IN_MANIFEST.findall(entry)
        return " ".join(parts).lower()


def _product_of(group: str) -> str:
    """`crossplane` for `pkg.crossplane.io`, and `kueue` for `kueue.x-k8s.io`. Empty if no part says."""
    parts = (part for part in reversed(group.split(".")[:-1]) if part not in _COMMON_WORDS and len(part) > 2)
    return next(parts, "")
