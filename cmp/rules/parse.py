"""Turns a file that has passed the JSON Schema into typed values."""

from collections.abc import Iterator

from cmp.fields import Json
from cmp.model.dependency import Relation, Rule, Strength
from cmp.model.resource import Role, is_custom_group
from cmp.rules.model import Entry, Installer, Product, Reference
from cmp.rules.paths import placeholders


def parse_entry(item: Json) -> Entry:
    traits: Json = {
        key: item[key] for key in ("opaque", "gate", "health", "idle", "partial", "plural") if key in item
    }
    if "role" in item:
        traits["role"] = Role(item["role"])
    if "scope" in item:
        traits["cluster_scoped"] = item["scope"] == "Cluster"
    if "pods" in item:
        traits["pods"] = _several(item["pods"])
    products = [product for made in item.get("makes", ()) for product in _products(made)]
    return Entry(
        kinds=_several(item["kind"]),
        when=item.get("when", {}),
        traits=traits,
        references=tuple(map(_reference, item.get("references", ()))),
        products=tuple(product for product in products if product.by == "name"),
        installs=tuple(product for product in products if product.by != "name"),
    )


def parse_installers(document: Json) -> list[Installer]:
    written = document.get("installed-by", [])
    described = [kind for item in document.get("rules", ()) for kind in _several(item["kind"])]
    # A family may also speak of an Ingress or a Secret, which it does not install.
    custom = [kind for kind in dict.fromkeys(described) if is_custom_group(kind.partition(".")[2])]
    return [
        Installer(
            kinds=_several(item.get("kinds", custom)),
            charts=_several(item.get("charts", [])),
            packages=_several(item.get("packages", [])),
            platform=item.get("platform", ""),
        )
        for item in (written if isinstance(written, list) else [written])
    ]


def paths_of(entry: Entry) -> Iterator[str]:
    """Every path that an entry spells, so that a malformed one is refused on loading."""
    yield from entry.when
    pods = entry.traits.get("pods")
    yield from pods if isinstance(pods, tuple) else ()
    rules: tuple[Reference | Product, ...] = (*entry.references, *entry.products, *entry.installs)
    for rule in rules:
        yield from (*rule.at, *rule.when)
        yield from (path for template in (*rule.name, *rule.namespace) for path in placeholders(template))
    yield from (path for reference in entry.references for path in reference.target_when)


def _several(value: str | list[str]) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else tuple(value)


def _common(item: Json) -> Json:
    return {
        "rule": Rule(item["id"], item["why"]),
        "at": _several(item.get("at", ".")),
        "name": _several(item.get("name", [])),
        "namespace": _several(item.get("namespace", [])),
        "when": item.get("when", {}),
    }


def _reference(item: Json) -> Reference:
    return Reference(
        **_common(item),
        to=_several(item.get("to", [])),
        relation=Relation(item.get("relation", "exists")),
        strength=Strength.named(item.get("strength", "need")),
        by=item.get("by", "name"),
        typed=item.get("typed", False),
        reverse=item.get("reverse", False),
        target_when=item.get("target-when", {}),
    )


def _products(item: Json) -> list[Product]:
    product = Product(**_common(item), kind=item["kind"], by=item.get("by", "name"))
    if "suffixes" not in item:
        return [product]
    stems = product.name or ("{$.metadata.name}",)
    return [product._replace(name=tuple(stem + suffix for stem in stems)) for suffix in item["suffixes"]]
