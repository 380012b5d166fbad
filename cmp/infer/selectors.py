"""Label selectors, and an index that answers them without a scan."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from cmp.fields import labels, sequence, text, texts
from cmp.model.resource import Resource

ANY_NAMESPACE = "*"


class Requirement(NamedTuple):
    key: str
    operator: str
    values: tuple[str, ...]

    def holds(self, found: Mapping[str, str]) -> bool:
        met = (
            self.key in found
            if self.operator.endswith(("Exists", "Exist"))
            else found.get(self.key) in self.values
        )
        return met == (self.operator in ("In", "Exists"))


def parse_selector(value: object) -> list[Requirement]:
    """A LabelSelector, or a plain map of labels. An empty one selects everything."""
    equal = {**labels(value), **labels(value, "matchLabels")}
    return [
        *(Requirement(key, "In", (wanted,)) for key, wanted in equal.items()),
        *(
            Requirement(text(item, "key"), text(item, "operator"), tuple(texts(item, "values")))
            for item in sequence(value, "matchExpressions")
        ),
    ]


def matches(selector: Iterable[Requirement], found: Mapping[str, str]) -> bool:
    return all(requirement.holds(found) for requirement in selector)


def scopes(namespace: str) -> tuple[str, ...]:
    """Where to look for a namespace's objects. While the destination is unknown, it may be any."""
    return (namespace, "") if namespace not in ("", ANY_NAMESPACE) else (ANY_NAMESPACE,)


class LabelIndex:
    def __init__(self, labelled: Iterable[tuple[Resource, Mapping[str, str]]]) -> None:
        self._by_label: dict[tuple[str, ...], list[tuple[Resource, Mapping[str, str]]]] = defaultdict(list)
        for item in labelled:
            for scope in (item[0].namespace, ANY_NAMESPACE):
                self._by_label[(scope,)].append(item)
                for key, value in item[1].items():
                    self._by_label[scope, key, value].append(item)

    def select(self, namespace: str, selector: list[Requirement]) -> list[Resource]:
        found: dict[Resource, None] = {}
        for scope in scopes(namespace):
            options = [
                [self._by_label.get((scope, key, value), []) for value in values]
                for key, operator, values in selector
                if operator == "In"
            ]
            everything = [self._by_label.get((scope,), [])]
            for candidates in min(options, key=lambda lists: sum(map(len, lists)), default=everything):
                found.update((resource, None) for resource, has in candidates if matches(selector, has))
        return list(found)
