"""Names resources as briefly as an app allows, and finds them by those names."""

from collections import Counter
from collections.abc import Collection, Iterable

from cmp.errors import InputError, nearest
from cmp.model.resource import Resource


def names_of(resources: Collection[Resource]) -> dict[Resource, str]:
    """`Kind/name`, with the namespace and then the group where that leaves a doubt."""
    taken = Counter(form for resource in resources for form in set(_forms(resource)))
    names, serials = {}, Counter[str]()
    for resource in resources:
        name = next((form for form in _forms(resource) if taken[form] == 1), None)
        if name is None:
            # Resources with one generateName differ in nothing else.
            serials[resource.ref] += 1
            name = f"{resource.ref}#{serials[resource.ref]}"
        names[resource] = name
    return names


def find(wanted: str, resources: Collection[Resource]) -> list[Resource]:
    """All that go by a name; several where it lacks the namespace or the group."""
    names = names_of(resources)
    found = [
        resource
        for resource in resources
        if wanted.lower() in map(str.lower, (names[resource], *_forms(resource)))
    ]
    if found:
        return found
    hint = f"; did you mean {nearest(wanted, names.values())}?" if resources else ""
    raise InputError(f"the app has no resource {wanted} (write Kind/name or Kind/namespace/name){hint}")


def first_of(resources: Collection[Resource]) -> str:
    return next(iter(resources)).ref + (f" and {len(resources) - 1} more" if len(resources) > 1 else "")


def kinds_of(resources: Iterable[Resource]) -> list[str]:
    """`3 ConfigMap`, the commonest kind first."""
    counts = Counter(resource.kind for resource in resources)
    return [f"{counts[kind]} {kind}" for kind in sorted(counts, key=lambda kind: (-counts[kind], kind))]


def _forms(resource: Resource) -> list[str]:
    within = f"{resource.namespace}/{resource.name}" if resource.namespace else resource.name
    return [
        resource.ref,
        f"{resource.kind}/{within}",
        f"{resource.type}/{resource.name}",
        f"{resource.type}/{within}",
    ]
