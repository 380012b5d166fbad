"""The edits as a Kustomize component."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from cmp._errors import InputError
from cmp._infer.model import Node
from cmp._model import Json
from cmp._shapes import text
from cmp._write import dump, operations

_HEADER = "# Written by `cmp generate --output=kustomize`. Write it again when the manifests change.\n"
# The suffix of a generated name, in Kustomize's alphabet. It is added only after all patches have run.
_HASH = "-[2456789bcdfghkmt]{10}"


def write_component(nodes: Sequence[Node], edits: Mapping[Node, Mapping[str, str]]) -> str:
    namesakes: dict[tuple[str, str], list[Node]] = {}
    for node in nodes:
        namesakes.setdefault((node.kind, _name_pattern(node)), []).append(node)
    patches = [
        {
            "target": _target(node, namesakes[node.kind, _name_pattern(node)]),
            "patch": _patch(node, edits[node]),
        }
        for node in sorted(edits.keys() & nodes, key=lambda node: (node.type, node.namespace, node.name))
    ]
    body = {"apiVersion": "kustomize.config.k8s.io/v1alpha1", "kind": "Component", "patches": patches}
    return _HEADER + dump(body)


def _target(node: Node, namesakes: list[Node]) -> Json:
    """Each field is a pattern, and one that is left out matches all. So say no more than is needed."""
    if not node.has_name:
        raise InputError(
            f"{node.locate()}: Kustomize cannot load or patch {node.ref}, which has no name; "
            "give it one in place of generateName"
        )
    target = {"kind": node.kind, "name": _name_pattern(node)}
    if any(other.group != node.group for other in namesakes):
        target["group"] = _literal(node.group) or "^$"
    if any(other.group == node.group and other.namespace != node.namespace for other in namesakes):
        target["namespace"] = text(node.body, "metadata", "namespace") or "default"
    return target


def _name_pattern(node: Node) -> str:
    if node.type in ("ConfigMap", "Secret") and (hashed := re.fullmatch(f"(.+){_HASH}", node.name)):
        return f"{_literal(hashed[1])}({_HASH})?"
    return _literal(node.name)


def _literal(word: str) -> str:
    return re.sub(r"[\\.+*?()|\[\]{}^$]", r"\\\g<0>", word)


def _patch(node: Node, edit: Mapping[str, str]) -> str:
    # Kustomize gives every object annotations while it patches. Adding the whole map would
    # wipe out any that the object gains after the component is committed.
    annotated = replace(node.manifest, body={"metadata": {"annotations": {}}})
    return dump(operations(annotated, edit))
