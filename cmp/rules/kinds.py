"""Kinds as rules write them: `Kind.group`, with `*` as a wildcard in either half."""

from collections.abc import Collection, Iterable
from fnmatch import fnmatchcase

OWN_GROUP = ".^"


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


def seen_from(kind: str, targets: Iterable[str]) -> tuple[str, ...]:
    """Spells out each `Kind.^`: that kind in the group of `kind`, then in each group above it."""
    labels = kind.split(".")[1:]
    groups = [".".join(labels[start:]) for start in range(len(labels) - 1)]
    spelt: list[str] = []
    for target in targets:
        if target.endswith(OWN_GROUP):
            spelt += [f"{target.removesuffix(OWN_GROUP)}.{group}" for group in groups]
        else:
            spelt.append(target)
    return tuple(spelt)
