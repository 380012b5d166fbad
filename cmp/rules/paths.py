"""The path and template languages of rules."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import takewhile
from typing import Any, Generic, TypeVar

from cmp.fields import FieldPath, dig

EACH_ITEM, EACH_KEY, ANY_DEPTH = "[]", "*", "**"
_STEP = re.compile(r'\["(?P<quoted>[^"]+)"\]|(?P<item>\[\])|(?:^|\.)(?P<key>[^.\[\]"{}\s]+)')
_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")

T = TypeVar("T")


@cache
def parse_path(path: str) -> tuple[str, ...]:
    """The steps of `spec.rules[].labels["a.b/c"]`. A lone dot has none."""
    if path == ".":
        return ()
    matches = list(_STEP.finditer(path))
    if not matches or "".join(match[0] for match in matches) != path:
        raise ValueError(f'{path!r} is no path; write it like spec.items[].name or metadata.labels["a.b/c"]')
    return tuple(match["quoted"] or match["item"] or match["key"] for match in matches)


@dataclass(slots=True)
class PathTree(Generic[T]):
    """Many paths with a payload each, matched in one walk of an object."""

    payloads: list[T] = field(default_factory=list)
    children: dict[str, "PathTree[T]"] = field(default_factory=dict)

    @classmethod
    def of(cls, entries: Iterable[tuple[str, T]]) -> "PathTree[T]":
        root = cls()
        for path, payload in entries:
            root.add(parse_path(path), payload)
        return root

    def add(self, steps: Iterable[str], payload: T) -> None:
        tree = self
        for step in steps:
            tree = tree.children.setdefault(step, PathTree())
        tree.payloads.append(payload)

    def find(self, value: object, start: FieldPath = ()) -> list[tuple[T, FieldPath, Any]]:
        found: list[tuple[T, FieldPath, Any]] = []
        if not (self.children or self.payloads):
            return found
        # Several `**` in a path reach one field by many routes.
        searched: set[tuple[int, FieldPath]] = set()
        pending = [(self, start, value)]
        for tree, path, here in pending:
            if here is None:
                continue
            for payload in tree.payloads:
                found.append((payload, path, here))
            for step, child in tree.children.items():
                if step == ANY_DEPTH:
                    pending += [(child, at, item) for at, item in _below(path, here, id(child), searched)]
                elif isinstance(here, dict):
                    if step in here:
                        pending.append((child, (*path, step), here[step]))
                    elif step == EACH_KEY:
                        pending += [(child, (*path, key), item) for key, item in here.items()]
                elif step == EACH_ITEM and isinstance(here, list):
                    pending += [(child, (*path, index), item) for index, item in enumerate(here)]
        return found


def _below(
    path: FieldPath, value: object, search: int, searched: set[tuple[int, FieldPath]]
) -> list[tuple[FieldPath, object]]:
    """The value and every collection inside it, less those that this search has seen."""
    found: list[tuple[FieldPath, object]] = []
    pending = [(path, value)]
    for at, here in pending:
        if not isinstance(here, dict | list) or (search, at) in searched:
            continue
        searched.add((search, at))
        found.append((at, here))
        items = here.items() if isinstance(here, dict) else enumerate(here)
        pending += [((*at, key), item) for key, item in items if isinstance(item, dict | list)]
    return found


def values_at(path: str, here: object, root: object) -> list[Any]:
    """A path starts at the matched field, or with `$.` at the object's root."""
    from_root, keys, rest = _compiled(path)
    value = dig(root if from_root else here, *keys)
    if rest is None or value is None:
        return [] if value is None else [value]
    return [found for _, _, found in rest.find(value)]


@cache
def _compiled(path: str) -> tuple[bool, tuple[str, ...], PathTree[None] | None]:
    """Where it starts, its leading plain keys, and the steps from its first wildcard on."""
    steps = parse_path(path.removeprefix("$."))
    keys = tuple(takewhile(lambda step: step not in (EACH_ITEM, EACH_KEY, ANY_DEPTH), steps))
    rest = PathTree[None]()
    rest.add(steps[len(keys) :], None)
    return path.startswith("$."), keys, rest if rest.children else None


def placeholders(template: str) -> list[str]:
    return _PLACEHOLDER.findall(template)


def fill(templates: Iterable[str], here: object, root: object) -> str:
    """The first template whose placeholders all have a value, filled in; else empty."""
    for template in templates:
        parts = _PLACEHOLDER.split(template)
        for index in range(1, len(parts), 2):
            value = next(iter(values_at(parts[index], here, root)), None)
            if not value or type(value) not in (str, int):
                break
            parts[index] = str(value)
        else:
            return "".join(parts)
    return ""


def holds(condition: Mapping[str, object], here: object, root: object) -> bool:
    """Each path must have one of its values, where null means absent and `*` present."""
    for path, wanted in condition.items():
        choices = wanted if isinstance(wanted, list) else [wanted]
        if values := values_at(path, here, root):
            is_met = "*" in choices or any(value in choices for value in values)
        else:
            is_met = None in choices
        if not is_met:
            return False
    return True
