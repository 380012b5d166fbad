"""Ties each requirement in a fleet to its providers. No wave plays a part in this."""

from collections import defaultdict
from collections.abc import Iterator

from cmp.fleet.model import Fleet, Member
from cmp.fleet.order.intercepts import Intercepts
from cmp.fleet.order.needs import Lack, Need
from cmp.fleet.order.providers import Provider, Providers
from cmp.fleet.order.risks import POD_INPUTS, add_own_risks, add_risks_of_needs
from cmp.fleet.order.starting_point import BESIDE_ARGO_CD, StartingPoint
from cmp.fleet.order.summary.calls import CALL
from cmp.fleet.order.summary.values import (
    FACILITY,
    KIND,
    OPERATOR,
    PROJECT,
    RIGHTS,
    WRITER,
    Effect,
    Key,
    Likelihood,
    Offer,
    Requirement,
)
from cmp.fleet.order.tree import Tree, summary_of
from cmp.fleet.write import Writer
from cmp.infer.finders.declared import DECLARED
from cmp.infer.finders.definitions import IN_NAMESPACE
from cmp.infer.finders.operators import BY_STATUS
from cmp.infer.selectors import ANY_NAMESPACE


class Survey:
    def __init__(self, fleet: Fleet) -> None:
        self.fleet, self.writer = fleet, Writer(fleet)
        self.tree = Tree(fleet, self.writer)
        add_own_risks(self.tree)
        self.needs: list[Need] = []
        self.lacks: list[Lack] = []
        self.clusters: dict[str, list[Member]] = defaultdict(list)
        for member in sorted(fleet.applications, key=lambda member: member.id):
            self.clusters[member.cluster].append(member)
        self.providers = {name: Providers(self.tree, members) for name, members in self.clusters.items()}
        self._everywhere = Providers(self.tree, fleet.applications, only=(KIND, *BESIDE_ARGO_CD))
        self._start = StartingPoint(fleet)
        self._by_name = {Key(f"{m.kind}.argoproj.io", m.namespace, m.name): m for m in fleet.members.values()}
        for cluster, members in self.clusters.items():
            intercepts = Intercepts(self.tree, members, self.providers[cluster])
            for member in members:
                for requirement in summary_of(member).requirements:
                    self.needs += self._needs(member, requirement)
                self.needs += intercepts.needs(member)
        add_risks_of_needs(self.tree, self.needs, self.lacks)

    def _needs(self, member: Member, requirement: Requirement) -> Iterator[Need]:
        if self._start.has(requirement.keys[0], member) or self._is_for_no_namespace(member, requirement):
            return
        found, is_stand_in = self._providers_for(member, requirement)
        if found is None:
            return
        if not found or found[0].offer.likelihood is Likelihood.POSSIBLE:
            self._note_lack(member, requirement)
        if not found:
            return
        node = self.tree.node_of(member, requirement.evidence.item)
        effect, likelihood = _outcome(requirement, found[0])
        is_implied = is_stand_in or requirement.keys[0].type in (OPERATOR, FACILITY, RIGHTS)
        is_ambiguous = len(found) > 1 and (is_implied or found[0].offer.likelihood is Likelihood.POSSIBLE)
        if (
            is_stand_in
            or is_ambiguous
            or _is_loose(requirement, found[0])
            or _may_be_its_own(member, requirement)
        ):
            likelihood = min(likelihood, Likelihood.LIKELY)
        if found[0].offer.key.type == WRITER or self._start.has_a_network(requirement, member):
            likelihood = Likelihood.POSSIBLE
        yield Need(member, node, requirement, effect, likelihood, tuple(found))
        # Which of them serves it is not known, so a gate takes them all along.
        for provider in found if is_ambiguous else ():
            yield Need(member, node, requirement, Effect.UNHEALTHY, Likelihood.POSSIBLE, (provider,))

    def _is_for_no_namespace(self, member: Member, requirement: Requirement) -> bool:
        """Whether a CRD in another app says that the resource needs no Namespace."""
        item = requirement.evidence.item
        if requirement.rule != IN_NAMESPACE or item is None:
            return False
        return not self.providers[member.cluster].true_key(item.key).namespace

    def _providers_for(self, member: Member, requirement: Requirement) -> tuple[list[Provider] | None, bool]:
        """None if the app itself provides it. Also says whether they only stand in for what is named."""
        first = requirement.keys[0]
        if requirement.rule == DECLARED and first in self._by_name:
            other = self._by_name[first]
            return [Provider(other, self.tree.nodes[other.id], Offer(first, None))], False
        providers = self._everywhere if first.type in BESIDE_ARGO_CD else self.providers[member.cluster]
        for key in _keys_to_try(requirement, providers):
            if (own := providers.of(member, key)) and own.offer.likelihood is not Likelihood.POSSIBLE:
                return None, False
            above = (providers.of(ancestor, key) for ancestor in self.fleet.ancestors(member))
            found = [*filter(None, above)][:1] or providers.best(key)
            if found := [provider for provider in found if provider.member is not member]:
                return found, key.type not in (KIND, first.type) and key not in requirement.keys
        if first.type == KIND and requirement.is_named and not requirement.is_known_kind:
            found = providers.likely_installers(first.name)
            return None if any(one.member is member for one in found) else found, True
        return [], False

    def _note_lack(self, member: Member, requirement: Requirement) -> None:
        if requirement.is_named and not _may_be_its_own(member, requirement):
            key = requirement.keys[0]
            elsewhere = self._everywhere.best(key) if key.type == KIND else []
            self.lacks.append(Lack(member, requirement, tuple(one.member for one in elsewhere)))


def _outcome(requirement: Requirement, provider: Provider) -> tuple[Effect, Likelihood]:
    effect, likelihood = requirement.effect, requirement.likelihood
    if provider.offer.is_data_store and requirement.fails_without_store:
        effect, likelihood = Effect.FAILS, requirement.fails_without_store
    elif provider.offer.is_data_store and requirement.rule == CALL:
        likelihood = Likelihood.LIKELY
    return effect, min(likelihood, provider.offer.likelihood)


def _may_be_its_own(member: Member, requirement: Requirement) -> bool:
    """Whether it may be in the part of the app that was not seen."""
    return bool(member.blind_spots) and requirement.keys[0].type in (*POD_INPUTS, "Service")


def _is_loose(requirement: Requirement, provider: Provider) -> bool:
    """Whether the name was looked up in every namespace, so that it may be another of that name."""
    key = requirement.keys[0]
    return key.namespace == ANY_NAMESPACE and key.type != PROJECT and provider.offer.key.namespace != ""


def _keys_to_try(requirement: Requirement, providers: Providers) -> list[Key]:
    keys, item = [*requirement.keys, *requirement.fallbacks], requirement.evidence.item
    if requirement.rule != BY_STATUS or item is None:
        return keys
    # An app without the CRD guessed the plural by which roles name the kind.
    if definition := providers.definitions.get(item.key.type):
        keys = [key._replace(name=f"{definition.plural}.{item.key.type.partition('.')[2]}") for key in keys]
    # Many workloads update kinds that are not theirs. That counts only where the CRD comes without any.
    definers = [summary_of(one.member) for one in providers.best(Key(KIND, "", item.key.type))]
    has_crds_alone = any(summary.definitions and not summary.has_pods for summary in definers)
    return [key for key in keys if key.type != WRITER or has_crds_alone]
