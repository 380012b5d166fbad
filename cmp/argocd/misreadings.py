"""Finds annotations and labels that Argo CD, or this plugin, will ignore or refuse."""

from collections.abc import Iterator
from functools import cache

from cmp.argocd.annotations import (
    HELM_HOOK,
    HELM_WEIGHT,
    HOOK,
    LEAVE_ALONE,
    SYNC_OPTIONS,
    WAVE,
    comma_list,
    parse_wave,
)
from cmp.errors import likely_meant, nearest
from cmp.fields import mapping
from cmp.model.finding import Code, Finding, Severity
from cmp.model.resource import Resource

_ORDERING_KEYS = (WAVE, HOOK, SYNC_OPTIONS, HELM_HOOK, HELM_WEIGHT, LEAVE_ALONE)
_DEPENDS_ON = "config.kubernetes.io/depends-on"
_HOOK_TYPES = {
    HOOK: ("PreSync", "Sync", "PostSync", "SyncFail", "Skip", "PreDelete", "PostDelete"),
    HELM_HOOK: (
        *(
            f"{when}-{event}"
            for when in ("pre", "post")
            for event in ("install", "upgrade", "delete", "rollback")
        ),
        *("test", "test-success", "test-failure", "crd-install"),
    ),
}


def misreadings(resource: Resource) -> Iterator[Finding]:
    yield from _non_string_labels(resource)
    for key, value in resource.annotations.items():
        if key in (WAVE, HELM_WEIGHT):
            yield from _unreadable_wave(resource, key, value)
        elif not isinstance(value, str):
            effect = "is not a string, which Argo CD refuses"
            yield _warning(Code.NON_STRING_METADATA, resource, key, effect, "put its value in quotes")
        elif key in _HOOK_TYPES:
            yield from _unknown_hook(resource, key)
        elif key == LEAVE_ALONE and value not in ("true", "false"):
            remedy = 'write "true" or "false"'
            yield _warning(Code.IGNORED_ANNOTATION, resource, key, "has a value that is ignored", remedy)
        elif meant := _meant_key(key):
            yield _warning(Code.IGNORED_ANNOTATION, resource, key, "is ignored", f"did you mean {meant}?")


def _unreadable_wave(resource: Resource, key: str, value: object) -> Iterator[Finding]:
    remedy = 'write a whole number in quotes, such as "-1"'
    if not isinstance(value, str):
        effect = "is not a string, which Argo CD refuses or ignores"
        yield _warning(Code.UNQUOTED_WAVE, resource, key, effect, remedy)
    elif parse_wave(value) is None:
        effect = "is no whole number, so Argo CD ignores it, and the plugin may replace it"
        yield _warning(Code.MALFORMED_WAVE, resource, key, effect, remedy)


def _unknown_hook(resource: Resource, key: str) -> Iterator[Finding]:
    effect = "has an unknown type, which Argo CD ignores"
    if resource.phases == ():
        effect = "has an unknown type, so no sync applies the resource"
    for hook_type in comma_list(resource.annotations, key):
        if hook_type not in _HOOK_TYPES[key]:
            remedy = f"did you mean {nearest(hook_type, _HOOK_TYPES[key])}?"
            yield _warning(Code.IGNORED_ANNOTATION, resource, key, effect, remedy)


def _non_string_labels(resource: Resource) -> Iterator[Finding]:
    for key, value in mapping(resource.body, "metadata", "labels").items():
        # Kubernetes reads a null as an empty string.
        if value is not None and not isinstance(value, str):
            message = f"the label {key} of {resource.ref} is not a string, which Kubernetes refuses"
            place = resource.locate(("metadata", "labels", key))
            remedy = "put its value in quotes"
            yield Finding(Code.NON_STRING_METADATA, Severity.WARNING, message, place, remedy, (resource,))


@cache
def _meant_key(key: str) -> str | None:
    """The annotation that a misspelt one stands for. Another tool's `hook` or `depends-on` is its own."""
    known = (*_ORDERING_KEYS, _DEPENDS_ON)
    if key in known:
        return None
    if key.rpartition("/")[2].lower().replace("-", "").replace("_", "") == "syncwave":
        return WAVE
    if key.lower().startswith(("argo", "helm", "autowave", "config.k")):
        return likely_meant(key, known, similarity=0.92)
    return None


def _warning(code: Code, resource: Resource, key: str, effect: str, remedy: str) -> Finding:
    place = resource.locate(("metadata", "annotations", key))
    message = f"the annotation {key} of {resource.ref} {effect}"
    return Finding(code, Severity.WARNING, message, place, remedy, (resource,))
