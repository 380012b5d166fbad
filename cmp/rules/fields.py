"""Reads the object that a matched field names."""

from cmp.fields import Json, text
from cmp.rules.model import Product, Reference
from cmp.rules.paths import fill


def name_and_namespace(rule: Reference | Product, value: object, body: Json) -> tuple[str, str]:
    """Either is empty where the field does not give it."""
    if rule.name:
        name = fill(rule.name, value, body)
    else:
        name = value if isinstance(value, str) else text(value, "name")
    namespace = fill(rule.namespace, value, body) if rule.namespace else text(value, "namespace")
    if name.count("/") == 1:
        namespace, name = name.split("/")
    return name, namespace


def kinds_named(rule: Reference, value: object) -> tuple[str, ...]:
    """The kinds that a field may name, most likely first."""
    if not rule.typed:
        return rule.to
    kind, group = text(value, "kind"), stated_group(value)
    if not kind:
        return tuple(known for known in rule.to if not group or known.partition(".")[2] == group)[:1]
    if group:
        return (f"{kind}.{group}",)
    known = tuple(known for known in rule.to if known.partition(".")[0] == kind)
    # Several APIs default to their own group, or to apps, where the field states none.
    return known or (kind, f"{kind}.apps")


def stated_group(value: object) -> str:
    group = text(value, "group") or text(value, "apiGroup") or text(value, "apiVersion").rpartition("/")[0]
    return "" if group == "core" else group
