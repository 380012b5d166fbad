"""Ties each requirement in a fleet to its providers. No wave plays a part in this."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from cmp.fleet.model import IN_CLUSTER, Fleet, Member
from cmp.fleet.order.intercepts import Intercepts
from cmp.fleet.order.needs import Need
from cmp.fleet.order.providers import Provider, Providers
from cmp.fleet.order.summary import facilities
from cmp.fleet.order.summary.calls import CALL
from cmp.fleet.order.summary.values import (
    FACILITY,
    GROUP,
    KIND,
    OPERATOR,
    PROJECT,
    REPOSITORY,
    Effect,
    Hazard,
    Key,
    Likelihood,
    Offer,
    Requirement,
)
from cmp.fleet.order.tree import Risk, Tree, is_child_kind, summary_of
from cmp.fleet.write import Writer
from cmp.infer.finders.declared import DECLARED
from cmp.infer.finders.operators import BY_STATUS
from cmp.infer.selectors import ANY_NAMESPACE
from cmp.model.resource import NAMESPACE

# Without one of these, a pod does not start.
_POD_INPUTS = ("Secret", "ConfigMap", "ServiceAccount", "PersistentVolumeClaim")


class Lack(NamedTuple):
    """A requirement that no app on the cluster meets."""

    member: Member
    requirement: Requirement
    elsewhere: tuple[Member, ...]

    @property
    def what(self) -> str:
        key = self.requirement.keys[0]
        if key.type in (KIND, GROUP):
            return f"{key.type} {key.name}"
        parts = (key.type.partition(".")[0], key.namespace.strip(ANY_NAMESPACE), key.name)
        return "/".join(filter(None, parts))


class Survey:
    def __init__(self, fleet: Fleet) -> None:
        self.fleet, self.writer = fleet, Writer(fleet)
        self.tree = Tree(fleet, self.writer)
        self.needs: list[Need] = []
        self.lacks: list[Lack] = []
        self.clusters: dict[str, list[Member]] = defaultdict(list)
        for member in sorted(fleet.applications, key=lambda member: member.id):
            self.clusters[member.cluster].append(member)
        self.providers = {name: Providers(self.tree, members) for name, members in self.clusters.items()}
        self._everywhere = Providers(self.tree, fleet.applications, only=(KIND, PROJECT, REPOSITORY))
        self._argo_cd_clusters = {
            member.cluster for member in fleet.applications if fleet.children(member.id)
        } | {IN_CLUSTER}
        self._argo_cd_namespaces = {member.namespace for member in fleet.members.values()}
        self._by_name = {Key(f"{m.kind}.argoproj.io", m.namespace, m.name): m for m in fleet.members.values()}
        # A root has synced, or there would be no fleet. So its project and its credentials are there.
        self._of_roots = {
            requirement.keys[0]
            for root in fleet.children(None)
            for requirement in (summary_of(root).requirements if fleet.children(root.id) else ())
            if requirement.keys[0].type in (PROJECT, REPOSITORY)
        }
        for cluster, members in self.clusters.items():
            intercepts = Intercepts(self.tree, members, self.providers[cluster])
            for member in members:
                for requirement in summary_of(member).requirements:
                    self.needs += self._needs(member, requirement)
                self.needs += intercepts.needs(member)
        self._add_risks_of_lacks()

    def _needs(self, member: Member, requirement: Requirement) -> Iterator[Need]:
        if self._is_met_already(member, requirement):
            return
        found, is_stand_in = self._providers_for(member, requirement)
        if found is None:
            return
        if not found:
            self._note_lack(member, requirement)
            return
        node = self.tree.node_of(member, requirement.evidence.item)
        effect, likelihood = _outcome(requirement, found[0])
        is_implied = is_stand_in or requirement.keys[0].type in (OPERATOR, FACILITY)
        if is_stand_in or (is_implied and len(found) > 1) or _is_loose(requirement, found[0]):
            likelihood = min(likelihood, Likelihood.LIKELY)
        if _may_be_its_own(member, requirement):
            likelihood = min(likelihood, Likelihood.LIKELY)
        if requirement.rule == facilities.NETWORK and member.cluster in self._argo_cd_clusters:
            # Argo CD's own pods run there, so the cluster has a network before the fleet comes.
            likelihood = Likelihood.POSSIBLE
        yield Need(member, node, requirement, effect, likelihood, tuple(found))
        # Which of several controllers serves it is not known, so a gate takes them all along.
        for provider in found if is_implied and len(found) > 1 else ():
            yield Need(member, node, requirement, Effect.UNHEALTHY, Likelihood.POSSIBLE, (provider,))

    def _is_met_already(self, member: Member, requirement: Requirement) -> bool:
        key, item = requirement.keys[0], requirement.evidence.item
        if key.type == NAMESPACE:
            is_argo_cds = member.cluster in self._argo_cd_clusters and key.name in self._argo_cd_namespaces
            is_in_none = item is not None and not self.providers[member.cluster].true_key(item.key).namespace
            return is_argo_cds or (is_in_none and requirement.evidence.field == "metadata.namespace")
        return key in self._of_roots

    def _providers_for(self, member: Member, requirement: Requirement) -> tuple[list[Provider] | None, bool]:
        """None if the app itself provides it. Also says whether they only stand in for what is named."""
        first = requirement.keys[0]
        if requirement.rule == DECLARED and first in self._by_name:
            other = self._by_name[first]
            return [Provider(other, self.tree.nodes[other.id], Offer(first, None))], False
        # Projects and credentials live beside Argo CD, wherever the Application deploys to.
        providers = (
            self._everywhere if first.type in (PROJECT, REPOSITORY) else self.providers[member.cluster]
        )
        for key in (*requirement.keys, *requirement.fallbacks):
            key = _with_true_plural(key, requirement, providers)
            if providers.of(member, key):
                return None, False
            above = (providers.of(ancestor, key) for ancestor in self.fleet.ancestors(member))
            if found := [*filter(None, above)][:1] or providers.best(key):
                return found, key.type != KIND and key in requirement.fallbacks
        if first.type == KIND and requirement.is_named and not requirement.is_known_kind:
            found = providers.likely_installers(first.name)
            return None if any(one.member is member for one in found) else found, True
        return [], False

    def _note_lack(self, member: Member, requirement: Requirement) -> None:
        if requirement.is_named and not _may_be_its_own(member, requirement):
            key = requirement.keys[0]
            elsewhere = self._everywhere.best(key) if key.type == KIND else []
            self.lacks.append(Lack(member, requirement, tuple(one.member for one in elsewhere)))

    def _add_risks_of_lacks(self) -> None:
        """A kind that nobody provides is taken to be installed. A named resource may be anybody's doing."""
        unknown = {m.cluster: m for m in reversed(self.fleet.applications) if summary_of(m).is_unknown}
        for lack in self.lacks:
            member, requirement = lack.member, lack.requirement
            item, kind = requirement.evidence.item, requirement.keys[0].type
            if item is None or requirement.effect is Effect.REFUSED or is_child_kind(item):
                continue
            why = f"{item.key.ref} needs {lack.what}, which no Application is seen to provide"
            if other := unknown.get(member.cluster):
                why += f", and which may come from {other.id}"
                hazard = Hazard(item, why, f"let {other.id} be seen", is_grave=True)
            elif kind in _POD_INPUTS:
                hazard = Hazard(item, why, "create it before the first sync", is_grave=False)
            else:
                continue
            self.tree.node_of(member, item).add_risk(Risk(member, hazard, is_known=False))


def _outcome(requirement: Requirement, provider: Provider) -> tuple[Effect, Likelihood]:
    effect, likelihood = requirement.effect, requirement.likelihood
    if provider.offer.is_data_store and requirement.fails_without_store:
        effect, likelihood = Effect.FAILS, requirement.fails_without_store
    elif provider.offer.is_data_store and requirement.rule == CALL:
        likelihood = Likelihood.LIKELY
    return effect, min(likelihood, provider.offer.likelihood)


def _may_be_its_own(member: Member, requirement: Requirement) -> bool:
    """Whether it may be in the part of the app that was not seen."""
    return bool(member.blind_spots) and requirement.keys[0].type in (*_POD_INPUTS, "Service")


def _is_loose(requirement: Requirement, provider: Provider) -> bool:
    """Whether the name was looked up in every namespace, so that it may be another of that name."""
    key = requirement.keys[0]
    return key.namespace == ANY_NAMESPACE and key.type != PROJECT and provider.offer.key.namespace != ""


def _with_true_plural(key: Key, requirement: Requirement, providers: Providers) -> Key:
    """An app without the CRD guessed the plural by which roles name the kind."""
    item = requirement.evidence.item
    if key.type == OPERATOR and requirement.rule == BY_STATUS and item:
        definition = providers.definitions.get(item.key.type)
        if definition:
            return key._replace(name=f"{definition.plural}.{item.key.type.partition('.')[2]}")
    return key
