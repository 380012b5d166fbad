"""Finds the apps on one cluster that provide something."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase

from cmp.fleet.model import Member
from cmp.fleet.order.summary.values import (
    GROUP,
    KIND,
    OPERATOR,
    REPOSITORY,
    WRITER,
    Definition,
    Key,
    Likelihood,
    NamespaceMetadata,
    Offer,
)
from cmp.fleet.order.tree import Node, Tree, summary_of
from cmp.infer.selectors import ANY_NAMESPACE

# Any one provider will do, so the best few are enough. That keeps the work linear.
_MOST_PROVIDERS = 8
# They are in the names of too many packages and API groups to tie one to the other.
_COMMON_WORDS = {
    *("com", "contrib", "crossplane", "dev", "io", "k8s", "openshift", "org", "redhat", "sigs", "upbound"),
    *("operator", "operators", "provider", "subscription", "xpkg"),
}


@dataclass(frozen=True, slots=True, eq=False)
class Provider:
    member: Member
    node: Node
    offer: Offer

    @property
    def what(self) -> str:
        return self.offer.what or (self.offer.item.key.ref if self.offer.item else self.offer.key.ref)


class Providers:
    def __init__(self, tree: Tree, members: Iterable[Member], only: Collection[str] = ()) -> None:
        """With `only`, it holds just those types."""
        self.definitions: dict[str, Definition] = {}
        self.namespaces: dict[str, list[tuple[Provider, NamespaceMetadata]]] = defaultdict(list)
        # By key, and then by the member's id.
        self._exact: dict[Key, dict[str, Provider]] = defaultdict(dict)
        self._anywhere: dict[tuple[str, str], dict[str, Provider]] = defaultdict(dict)
        # By type and namespace, and then by pattern.
        self._patterns: dict[tuple[str, str], dict[str, dict[str, Provider]]] = defaultdict(dict)
        # They install kinds that no rule names.
        self._installers: list[Provider] = []
        self._found: dict[Key, dict[str, Provider]] = {}
        self._best: dict[Key, list[Provider]] = {}
        members = list(members)
        for member in members:
            self.definitions.update(summary_of(member).definitions)
        for member in members:
            self._add(tree, member, only)
        self._has_unknown_apps = any(summary_of(member).is_unknown for member in members)
        self._installers_by_word: dict[str, list[Provider]] = defaultdict(list)
        for installer in self._installers:
            for word in _words(installer.what):
                self._installers_by_word[word].append(installer)

    def of(self, member: Member, key: Key) -> Provider | None:
        return self._find(key).get(member.id)

    def best(self, key: Key) -> list[Provider]:
        """The surest first; then those that are safe to wait for; then the simplest."""
        if key not in self._best:
            found = sorted(self._find(key).values(), key=_merit)
            surest = [one for one in found if one.offer.likelihood == found[0].offer.likelihood]
            # Where pins already put one ahead, no other has to move.
            earliest = sorted(surest, key=_pinned_place)[:1]
            self._best[key] = list(dict.fromkeys((*surest[:_MOST_PROVIDERS], *earliest)))
        return self._best[key]

    def likely_installers(self, kind: str) -> list[Provider]:
        """The OLM Subscriptions and Crossplane Providers whose names share most words with a kind."""
        key = Key("installer", "", kind)
        if key not in self._best:
            shared = Counter(one for word in _words(kind) for one in self._installers_by_word.get(word, ()))
            most = max(shared.values(), default=0)
            found = [one for one, count in shared.items() if count == most] or self._only_subscription()
            self._best[key] = [_at_most_likely(one) for one in sorted(found, key=_merit)[:_MOST_PROVIDERS]]
        return self._best[key]

    def _only_subscription(self) -> list[Provider]:
        """Where nothing else could have installed a kind, the name of the package does not matter."""
        if self._has_unknown_apps or len(self._installers) != 1:
            return []
        return [
            one for one in self._installers if one.what.startswith(("Subscription/", "ClusterExtension/"))
        ]

    def true_key(self, key: Key) -> Key:
        """An app without the CRD took a cluster-scoped resource to be in its destination namespace."""
        definition = self.definitions.get(key.type)
        return key._replace(namespace="") if definition and definition.is_cluster_scoped else key

    def _add(self, tree: Tree, member: Member, only: Collection[str]) -> None:
        summary = summary_of(member)
        named = {offer.item for offer in summary.offers if offer.key.type == KIND and offer.key.name != "*"}
        for offer in (offer for offer in summary.offers if not only or offer.key.type in only):
            provider = Provider(member, tree.node_of(member, offer.item), offer)
            kind, namespace, name = key = _folded(self.true_key(offer.key))
            if (kind, name) == (KIND, "*"):
                self._installers += [provider] if offer.item not in named else []
            elif kind == REPOSITORY or "*" in name:
                pattern = f"{name}*" if kind == REPOSITORY else name
                self._patterns[kind, namespace].setdefault(pattern, {}).setdefault(member.id, provider)
            else:
                self._exact[key].setdefault(member.id, provider)
                self._anywhere[kind, name].setdefault(member.id, provider)
            if kind == "Namespace" and name in summary.namespaces:
                self.namespaces[name].append((provider, summary.namespaces[name]))

    def _find(self, key: Key) -> dict[str, Provider]:
        if key not in self._found:
            tiers = self._tiers(_folded(self.true_key(key)))
            self._found[key] = next(filter(None, tiers), {})
        return self._found[key]

    def _tiers(self, key: Key) -> Iterator[dict[str, Provider]]:
        """Ever weaker readings of a key."""
        kind, namespace, name = key
        for scope in (namespace, "", ANY_NAMESPACE):
            yield self._exact.get(Key(kind, scope, name), {})
        if namespace == ANY_NAMESPACE:
            yield self._anywhere.get((kind, name), {})
        if kind == GROUP:
            kind, name = KIND, f"any.{name}"
        yield {
            member: provider
            for scope in dict.fromkeys((namespace, "", ANY_NAMESPACE))
            for pattern, providers in self._patterns.get((kind, scope), {}).items()
            if _matches(kind, name, pattern)
            for member, provider in providers.items()
        }


def _matches(kind: str, name: str, pattern: str) -> bool:
    if kind not in (KIND, OPERATOR, WRITER):
        return fnmatchcase(name, pattern)
    # Kind and group match apart, or `*.k8s.io` would take in every group that ends so.
    return all(map(fnmatchcase, name.partition("."), pattern.partition(".")))


def _folded(key: Key) -> Key:
    return key._replace(name=key.name.lower())


def _merit(provider: Provider) -> tuple[object, ...]:
    return (
        -provider.offer.likelihood,
        provider.node.is_unsafe,
        # A Namespace that is written out, before one that an Application creates for itself.
        provider.offer.item is None,
        # Of the charts of one product, the one that has its CRDs.
        not ("crd" in provider.what or provider.what.endswith("base")),
        provider.node.risk is not None,
        len(summary_of(provider.member).requirements),
        provider.member.id,
    )


def _pinned_place(provider: Provider) -> list[int]:
    return [node.step.wave if node.is_pinned else 0 for node in provider.node.lineage()]


def _at_most_likely(provider: Provider) -> Provider:
    return replace(provider, offer=provider.offer._replace(likelihood=Likelihood.LIKELY))


def _words(name: str) -> set[str]:
    """In the singular."""
    words = set(re.findall(r"[a-z][a-z0-9]+", name.lower())) - _COMMON_WORDS
    return {word.removesuffix("s") for word in words if not re.fullmatch(r"v\d+", word)}
