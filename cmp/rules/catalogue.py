"""Finds the entries that speak of an object."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any

from cmp.fields import Json
from cmp.limits import Limits
from cmp.model.resource import Traits
from cmp.rules.model import Entry, Product, Reference
from cmp.rules.parse import parse_entry
from cmp.rules.paths import PathTree, holds
from cmp.yamlio.read import read_documents

FAMILIES = Path(__file__).parent / "families"
POD_SPEC = "PodSpec"
_KIND_LINE = re.compile(r"^  - kind:(.*(?:\n {6}.*)*)", re.MULTILINE)
_KIND = re.compile(r"[\w*][\w*.-]*")


@dataclass(frozen=True, slots=True)
class Profile:
    """All that the rules say about one object."""

    traits: Traits
    references: PathTree[Reference]
    products: PathTree[Product]


class Catalogue:
    """The built-in entries, then the given ones, whose traits prevail."""

    def __init__(self, extra: Sequence[Entry] = ()) -> None:
        self._extra = extra
        self._entries: dict[str, list[Entry]] = {}
        self._profiles: dict[tuple[Entry, ...], Profile] = {}

    def profile(self, kind: str, body: Json) -> Profile:
        if kind not in self._entries:
            self._entries[kind] = self._entries_for(kind)
        entries = tuple(e for e in self._entries[kind] if not e.when or holds(e.when, body, body))
        if entries not in self._profiles:
            self._profiles[entries] = _merge(entries)
        return self._profiles[entries]

    def _entries_for(self, kind: str) -> list[Entry]:
        files = [file for file in family_files() if covers(kinds_in(file), kind)]
        entries = (*(entry for file in files for entry in family_entries(file)), *self._extra)
        return [entry for entry in entries if covers(entry.kinds, kind)]


@cache
def family_files() -> list[Path]:
    return sorted(FAMILIES.glob("*.yaml"))


@cache
def family_entries(file: Path) -> list[Entry]:
    (document,) = read_documents(file.read_bytes(), file.name, Limits())
    return [parse_entry(item) for item in document.value["rules"]]


@cache
def kinds_in(file: Path) -> frozenset[str]:
    """Read off the text, because parsing every family would cost more than a small app does."""
    return frozenset(_KIND.findall(" ".join(_KIND_LINE.findall(file.read_text(encoding="utf-8")))))


def covers(patterns: Collection[str], kind: str) -> bool:
    return kind in patterns or any(_matches(glob, kind) for glob in patterns if "*" in glob)


def _matches(pattern: str, kind: str) -> bool:
    # Kind and group match apart, or `*.k8s.io` would take in every group that ends so.
    pairs = zip(kind.partition("."), pattern.partition("."), strict=True)
    return all(fnmatchcase(part, glob) for part, glob in pairs)


def _merge(entries: tuple[Entry, ...]) -> Profile:
    stated: dict[str, Any] = {key: value for entry in entries for key, value in entry.traits.items()}
    return Profile(
        replace(Traits(known=bool(entries), opaque=not entries), **stated),
        PathTree.of((at, rule) for entry in entries for rule in entry.references for at in rule.at),
        PathTree.of((at, rule) for entry in entries for rule in entry.products for at in rule.at),
    )
