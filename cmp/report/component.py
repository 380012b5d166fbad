"""The edits as a Kustomize component."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from cmp.errors import InputError
from cmp.fields import Json, text
from cmp.model.resource import Resource
from cmp.tracing.kustomize import HASH_SUFFIX
from cmp.yamlio.write import dump, operations

_HEADER = "# Written by `cmp generate --output=kustomize`. Write it again when the manifests change.\n"


def write_component(resources: Sequence[Resource], edits: Mapping[Resource, Mapping[str, str]]) -> str:
    namesakes: dict[tuple[str, str], list[Resource]] = {}
    for resource in resources:
        namesakes.setdefault((resource.kind, _name_pattern(resource)), []).append(resource)
    patches = [
        {
            "target": _target(resource, namesakes[resource.kind, _name_pattern(resource)]),
            "patch": _patch(resource, edits[resource]),
        }
        for resource in sorted(
            edits.keys() & resources, key=lambda resource: (resource.type, resource.namespace, resource.name)
        )
    ]
    body = {"apiVersion": "kustomize.config.k8s.io/v1alpha1", "kind": "Component", "patches": patches}
    return _HEADER + dump(body)


def _target(resource: Resource, namesakes: list[Resource]) -> Json:
    """Each field is a pattern, and one that is left out matches all. So say no more than is needed."""
    if not resource.has_name:
        raise InputError(
            f"{resource.locate()}: Kustomize cannot load or patch {resource.ref}, which has no name; "
            "give it one in place of generateName"
        )
    target = {"kind": resource.kind, "name": _name_pattern(resource)}
    if any(other.group != resource.group for other in namesakes):
        target["group"] = _literal(resource.group) or "^$"
    if any(other.group == resource.group and other.namespace != resource.namespace for other in namesakes):
        target["namespace"] = text(resource.body, "metadata", "namespace") or "default"
    return target


def _name_pattern(resource: Resource) -> str:
    if resource.type in ("ConfigMap", "Secret") and (
        hashed := re.fullmatch(f"(.+){HASH_SUFFIX}", resource.name)
    ):
        return f"{_literal(hashed[1])}({HASH_SUFFIX})?"
    return _literal(resource.name)


def _literal(word: str) -> str:
    return re.sub(r"[\\.+*?()|\[\]{}^$]", r"\\\g<0>", word)


def _patch(resource: Resource, edit: Mapping[str, str]) -> str:
    # Kustomize gives every resource annotations while it patches. Adding the whole map would
    # wipe out any that the resource gains after the component is committed.
    annotated = replace(resource.manifest, body={"metadata": {"annotations": {}}})
    return dump(operations(annotated, edit))
