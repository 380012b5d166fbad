"""What a rule file says, as typed values."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cmp.model.dependency import Relation, Rule, Strength

Condition = Mapping[str, object]


@dataclass(frozen=True, slots=True)
class Reference:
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
    when: Condition = field(default_factory=dict)
    target_when: Condition = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Product:
    rule: Rule
    at: tuple[str, ...]
    kind: str
    # What the field holds: the object's name, or a chart or an OLM package that installs CRDs.
    by: str = "name"
    name: tuple[str, ...] = ()
    namespace: tuple[str, ...] = ()
    when: Condition = field(default_factory=dict)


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


@dataclass(frozen=True, slots=True)
class Installer:
    """One item of a file's `installed-by`: what brings some kinds to a cluster."""

    kinds: tuple[str, ...]
    charts: tuple[str, ...]
    packages: tuple[str, ...]
    # The platform that serves the kinds by itself, such as OpenShift; else empty.
    platform: str


Statement = Entry | Installer
