"""What a rule file says, as typed values."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cmp.fields import NO_ENTRIES
from cmp.model.dependency import Relation, Rule, Strength

Condition = Mapping[str, object]


class Reference(NamedTuple):
    rule: Rule
    at: tuple[str, ...]
    to: tuple[str, ...]
    relation: Relation
    strength: Strength = Strength.REQUIRED
    # How the field picks its targets: name, selector, address, namespace or app.
    by: str = "name"
    name: tuple[str, ...] = ()
    namespace: tuple[str, ...] = ()
    typed: bool = False
    reverse: bool = False
    when: Condition = NO_ENTRIES
    target_when: Condition = NO_ENTRIES


class Product(NamedTuple):
    rule: Rule
    at: tuple[str, ...]
    kind: str
    # What the field holds: the object's name, or a chart or an OLM package that installs CRDs.
    by: str = "name"
    name: tuple[str, ...] = ()
    namespace: tuple[str, ...] = ()
    when: Condition = NO_ENTRIES


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    """What one item of a file's `rules` says about some kinds."""

    kinds: tuple[str, ...]
    when: Condition
    traits: Mapping[str, object]
    references: tuple[Reference, ...]
    products: tuple[Product, ...]
    # The products whose field names a chart or a package.
    installs: tuple[Product, ...]


class Installer(NamedTuple):
    """One item of a file's `installed-by`: what brings some kinds to a cluster."""

    kinds: tuple[str, ...]
    charts: tuple[str, ...]
    packages: tuple[str, ...]
    # The platform that serves the kinds by itself, such as OpenShift; else empty.
    platform: str


Statement = Entry | Installer
