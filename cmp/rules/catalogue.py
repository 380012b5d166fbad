"""Finds what the rules say of an object, of a chart and of an OLM package."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any, NamedTuple

from cmp.fields import Json
from cmp.model.resource import Traits, is_custom_group
from cmp.rules.built_in import family_entries, family_installers, files_for, files_with_header
from cmp.rules.fields import name_and_namespace
from cmp.rules.kinds import OWN_GROUP, covers, domain, groups_of, seen_from
from cmp.rules.model import Entry, Installer, Product, Reference, Statement
from cmp.rules.paths import PathTree, holds, values_at

__all__ = ["POD_SPEC", "Catalogue", "Profile", "covers", "groups_of"]

POD_SPEC = "PodSpec"


class Profile(NamedTuple):
    """All that the rules say about one object."""

    traits: Traits
    references: PathTree[Reference]
    products: PathTree[Product]


class Catalogue:
    """The built-in rules, then the given ones, whose traits prevail."""

    def __init__(self, extra: Sequence[Statement] = ()) -> None:
        self._own_entries = [item for item in extra if isinstance(item, Entry)]
        self._own_installers = [item for item in extra if isinstance(item, Installer)]
        self._entries: dict[str, list[Entry]] = {}
        self._platforms: dict[str, str] = {}

    def profile(self, kind: str, body: Json) -> Profile:
        if kind not in self._entries:
            self._entries[kind] = self._entries_for(kind)
        entries = tuple(e for e in self._entries[kind] if not e.when or holds(e.when, body, body))
        profile = _merge(entries)
        if any(entry.installs for entry in entries):
            return profile._replace(products=_tree(self._products(entries, body)))
        return profile

    def kinds_of_chart(self, chart: str) -> frozenset[str]:
        """The kinds that a Helm chart of this name installs, as patterns for `covers`."""
        return _kinds(item for item in self._installers(chart) if chart in item.charts)

    def kinds_of_package(self, package: str) -> frozenset[str]:
        """The kinds that an OLM package installs, as patterns for `covers`."""
        return _kinds(item for item in self._installers(package) if package in item.packages)

    def platform_of(self, kind: str) -> str:
        """The platform that serves a kind by itself, so that nothing in an app installs it; else empty."""
        if not is_custom_group(kind.partition(".")[2]):
            return ""
        if kind not in self._platforms:
            serving = (
                item for item in self._installers("platform:", domain(kind)) if covers(item.kinds, kind)
            )
            self._platforms[kind] = next((item.platform for item in serving if item.platform), "")
        return self._platforms[kind]

    def _installers(self, *words: str) -> list[Installer]:
        built_in = (item for file in files_with_header(*words) for item in family_installers(file))
        return [*built_in, *self._own_installers]

    def _entries_for(self, kind: str) -> list[Entry]:
        return [*_built_in_entries(kind), *_applying(self._own_entries, kind)]

    def _products(self, entries: Iterable[Entry], body: Json) -> Iterator[Product]:
        """What an object makes, with one CRD for each kind of the chart or package that it installs."""
        for entry in entries:
            yield from entry.products
            for product in entry.installs:
                for kind in sorted(self._installed_kinds(product, body)):
                    yield Product(product.rule, (".",), product.kind, name=(kind,))

    def _installed_kinds(self, product: Product, body: Json) -> set[str]:
        look_up = self.kinds_of_chart if product.by == "chart" else self.kinds_of_package
        fields = (field for at in product.at for field in values_at(at, body, body))
        names = (name_and_namespace(product, f, body)[0] for f in fields if holds(product.when, f, body))
        return {kind for name in names if name for kind in look_up(name)}


@cache
def _built_in_entries(kind: str) -> list[Entry]:
    return _applying((entry for file in files_for(kind) for entry in family_entries(file)), kind)


def _applying(entries: Iterable[Entry], kind: str) -> list[Entry]:
    return [_for_kind(entry, kind) for entry in entries if covers(entry.kinds, kind)]


def _for_kind(entry: Entry, kind: str) -> Entry:
    if not any(target.endswith(OWN_GROUP) for rule in entry.references for target in rule.to):
        return entry
    references = (rule._replace(to=seen_from(kind, rule.to)) for rule in entry.references)
    return replace(entry, references=tuple(references))


def _kinds(installers: Iterable[Installer]) -> frozenset[str]:
    return frozenset(kind for installer in installers for kind in installer.kinds)


def _tree(products: Iterable[Product]) -> PathTree[Product]:
    return PathTree.of((at, product) for product in products for at in product.at)


# Shared by the apps of a fleet, and bounded because each app may bring entries of its own.
@lru_cache(maxsize=1024)
def _merge(entries: tuple[Entry, ...]) -> Profile:
    stated: dict[str, Any] = {key: value for entry in entries for key, value in entry.traits.items()}
    return Profile(
        Traits(known=bool(entries), opaque=not entries)._replace(**stated),
        PathTree.of((at, rule) for entry in entries for rule in entry.references for at in rule.at),
        _tree(product for entry in entries for product in entry.products),
    )
