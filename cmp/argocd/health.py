"""Which resources can keep a sync waiting. Checks that a cluster adds in argocd-cm cannot be seen."""

from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from cmp.fields import text
from cmp.model.resource import Resource


def has_health_check(resource: Resource) -> bool:
    if resource.type == "Service":
        return text(resource.body, "spec", "type") == "LoadBalancer"
    return _is_checked(resource.type)


@cache
def checked_kinds() -> list[str]:
    """Each as `Kind.group`, where `*` is a wildcard."""
    lines = Path(__file__).with_name("health_kinds.txt").read_text("utf-8").splitlines()
    pairs = (line.split("/") for line in lines if not line.startswith("#"))
    return [f"{kind}.{group}".rstrip(".") for group, kind in pairs]


@cache
def _is_checked(kind: str) -> bool:
    wildcards = (known for known in checked_kinds() if "*" in known)
    return kind in checked_kinds() or any(fnmatchcase(kind, known) for known in wildcards)
