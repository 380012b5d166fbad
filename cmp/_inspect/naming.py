"""Names objects as briefly as an app allows, and finds them by those names."""

from collections import Counter
from collections.abc import Collection, Iterable

from cmp._errors import InputError, nearest
from cmp._infer.model import Node


def names_of(nodes: Collection[Node]) -> dict[Node, str]:
    """`Kind/name`, with the namespace and then the group where that leaves a doubt."""
    taken = Counter(form for node in nodes for form in set(_forms(node)))
    names, serials = {}, Counter[str]()
    for node in nodes:
        name = next((form for form in _forms(node) if taken[form] == 1), None)
        if name is None:
            # Objects with one generateName differ in nothing else.
            serials[node.ref] += 1
            name = f"{node.ref}#{serials[node.ref]}"
        names[node] = name
    return names


def find(wanted: str, nodes: Collection[Node]) -> list[Node]:
    """All that go by a name; several where it lacks the namespace or the group."""
    names = names_of(nodes)
    found = [node for node in nodes if wanted.lower() in map(str.lower, (names[node], *_forms(node)))]
    if found:
        return found
    hint = f"; did you mean {nearest(wanted, names.values())}?" if nodes else ""
    raise InputError(f"the app has no object {wanted} (write Kind/name or Kind/namespace/name){hint}")


def first_of(nodes: Collection[Node]) -> str:
    return next(iter(nodes)).ref + (f" and {len(nodes) - 1} more" if len(nodes) > 1 else "")


def kinds_of(nodes: Iterable[Node]) -> list[str]:
    """`3 ConfigMap`, the commonest kind first."""
    counts = Counter(node.kind for node in nodes)
    return [f"{counts[kind]} {kind}" for kind in sorted(counts, key=lambda kind: (-counts[kind], kind))]


def _forms(node: Node) -> list[str]:
    within = f"{node.namespace}/{node.name}" if node.namespace else node.name
    return [node.ref, f"{node.kind}/{within}", f"{node.type}/{node.name}", f"{node.type}/{within}"]
