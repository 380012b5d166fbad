"""Kinds as rules write them: `Kind.group`, with `*` as a wildcard in either half."""

from collections.abc import Collection, Iterable
from fnmatch import fnmatchcase


def groups_of(kinds: Iterable[str]) -> frozenset[str]:
    """The API groups of kinds or patterns. A group may hold `*`."""
    return frozenset(kind.partition(".")[2] for kind in kinds)


def covers(patterns: Collection[str], kind: str) -> bool:
    return kind in patterns or any(_matches(glob, kind) for glob in patterns if "*" in glob)


def _matches(pattern: str, kind: str) -> bool:
    # Kind and group match apart, or `*.k8s.io` would take in every group that ends so.
    pairs = zip(kind.partition("."), pattern.partition("."), strict=True)
    return all(fnmatchcase(part, glob) for part, glob in pairs)


def domain(kind: str) -> str:
    """The last two labels of its group, which a built-in pattern always spells out."""
    return ".".join(kind.split(".")[-2:])
