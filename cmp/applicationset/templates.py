"""Makes an Application of each row, from the set's template and its templatePatch."""

from typing import Any

from cmp.applicationset.faults import FieldError
from cmp.applicationset.parameters import first_document
from cmp.fields import Json, dig, mapping, sequence
from cmp.limits import Limits

PATCH_FIELD = ("spec", "templatePatch")
_METADATA = ("name", "labels", "annotations", "finalizers")
_FINALIZER = "resources-finalizer.argocd.argoproj.io"


def with_defaults(own: Json, defaults: Json) -> Json:
    """A generator's template, with its empty fields taken from the set's."""
    result = dict(own)
    for key, default in defaults.items():
        value = own.get(key)
        if not value and (default or value is None):
            result[key] = default
        elif isinstance(value, dict) and isinstance(default, dict) and key != "valuesObject":
            result[key] = with_defaults(value, default)
    return result


def application_from(template: Json, application_set: Json) -> Json:
    metadata = {key: value for key, value in mapping(template, "metadata").items() if key in _METADATA}
    if not dig(application_set, "spec", "syncPolicy", "preserveResourcesOnDeletion"):
        metadata["finalizers"] = metadata.get("finalizers") or [_FINALIZER]
    return {
        "apiVersion": "argoproj.io/v1alpha1",
        "kind": "Application",
        "metadata": metadata,
        "spec": mapping(template, "spec"),
    }


def patched(application: Json, patch_text: str, limits: Limits) -> Json:
    """A strategic merge patch. An Application's only list that merges is its finalizers."""
    patch = first_document(patch_text.encode(), "its text once filled in", PATCH_FIELD, limits)
    if not isinstance(patch, dict | None):
        raise FieldError(PATCH_FIELD, "is no mapping once filled in; start it with `metadata:` or `spec:`")
    result = _merge_patch(application, patch or {})
    if not all(isinstance(result.get(part), dict) for part in ("metadata", "spec")):
        raise FieldError(PATCH_FIELD, "leaves no metadata or no spec; put fields under each key that it has")
    if added := sequence(patch, "metadata", "finalizers"):
        before = sequence(application, "metadata", "finalizers")
        result["metadata"]["finalizers"] = added + [name for name in before if name not in added]
    # The controller lets no patch change the project.
    result["spec"] = result["spec"] | {"project": application["spec"].get("project", "")}
    return result


def _merge_patch(base: Any, patch: Json) -> Json:
    directive = patch.get("$patch")
    if directive == "delete":
        return {}
    result = {} if directive == "replace" else dict(mapping(base))
    for key, value in patch.items():
        if value is None:
            result.pop(key, None)
        elif isinstance(value, dict):
            result[key] = _merge_patch(result.get(key), value)
        elif key != "$patch":
            result[key] = value
    return result
