"""Which objects can keep a sync waiting. Checks that a cluster adds in argocd-cm cannot be seen."""

from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from cmp.fields import text
from cmp.model.resource import Resource


def has_health_check(resource: Resource) -> bool:
    if resource.type == "Service":
        return text(resource.body, "spec", "type") == "LoadBalancer"
    return _is_checked(f"{resource.group}/{resource.kind}")


@cache
def _is_checked(kind: str) -> bool:
    return any(fnmatchcase(kind, known) if "*" in known else kind == known for known in _checked_kinds())


@cache
def _checked_kinds() -> list[str]:
    lines = Path(__file__).with_name("health_kinds.txt").read_text("utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]
