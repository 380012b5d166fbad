"""Runs a set's generators.

A matrix fills in its second generator anew for each row of its first. So that this does not start Helm
once for each row, every step takes all the *variants* of one generator, and gives the rows of each.
"""

import json
from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from cmp.applicationset.clusters import Cluster, cluster_rows
from cmp.applicationset.faults import FieldError, UnseenGenerator, UnseenGeneratorError, UnseenTreeError
from cmp.applicationset.filling import Filler, Form, Literal
from cmp.applicationset.git import git_rows
from cmp.applicationset.parameters import (
    TextMap,
    check_count,
    first_document,
    flatten,
    go_text,
    merge_into,
    rows_in,
)
from cmp.applicationset.selectors import is_empty, read_selector
from cmp.applicationset.tree import Tree
from cmp.errors import nearest
from cmp.fields import FieldPath, Json, dig, labels, mapping, sequence, text, texts
from cmp.limits import Limits

Rows = list[Json]
TreeOf = Callable[[str, str], Path]

_ASKS_OUTSIDE = {
    "scmProvider": "a git host's API",
    "pullRequest": "a git host's API",
    "plugin": "a generator plugin",
    "clusterDecisionResource": "a resource in the running cluster",
}
_KINDS = ("list", "clusters", "git", "matrix", "merge", *_ASKS_OUTSIDE)
_CHECK_BY_HAND = "save its Applications with `argocd appset generate -o yaml`, and give that file as a root"
_NO_CLUSTERS = (
    "it selects clusters by label, and no cluster Secret is known",
    "give a file of cluster Secrets with --clusters; they need no credentials",
)


def kinds_of(generator: object) -> list[str]:
    """One entry may hold several generators, such as `list` beside `git`."""
    return [kind for kind in _KINDS if isinstance(dig(generator, kind), dict)]


def unknown_kinds(generator: object, field: FieldPath) -> list[UnseenGenerator]:
    """The controller passes over these: a misspelling, a key without a value, or a later Argo CD's kind."""
    return [
        UnseenGenerator(
            (*field, key), f"{key} is no generator as written", f"did you mean `{meant}: {{...}}`?"
        )
        for key in mapping(generator)
        if key not in ("selector", *kinds_of(generator)) and (meant := nearest(key, _KINDS))
    ]


@dataclass(slots=True)
class Generators:
    clusters: Sequence[Cluster]
    tree_of: Callable[[str, str], Tree]
    filler: Filler
    limits: Limits
    unseen: list[UnseenGenerator]
    uses_clusters: bool = False

    @property
    def _nested(self) -> bool:
        return self.filler.go is not None

    def rows(self, variants: list[Json], kind: str, field: FieldPath) -> list[Rows]:
        at = (*field, kind)
        if kind in _ASKS_OUTSIDE:
            reason = f"the {kind} generator asks {_ASKS_OUTSIDE[kind]}"
            raise UnseenGeneratorError(UnseenGenerator(at, reason, _CHECK_BY_HAND))
        generate = {
            "list": self._list,
            "clusters": self._clusters,
            "git": self._git,
            "matrix": self._matrix,
            "merge": self._merge,
        }[kind]
        results = generate([variant[kind] for variant in variants], at)
        return [
            _selected(rows, variant.get("selector"), (*field, "selector"))
            for variant, rows in zip(variants, results, strict=True)
        ]

    def _inner_rows(self, variants: list[Any], field: FieldPath) -> list[Rows]:
        if not variants:
            return []
        if len(kinds := kinds_of(variants[0])) != 1:
            raise FieldError(field, f"must hold exactly one of {', '.join(_KINDS)}")
        [kind] = kinds
        if kind in ("matrix", "merge") and field.count("generators") > 2:
            raise FieldError(field, "Argo CD nests matrix and merge only one level deep; split the set")
        return self.rows(variants, kind, field)

    def _list(self, variants: list[Json], field: FieldPath) -> list[Rows]:
        results = []
        for variant in variants:
            rows = rows_in(deepcopy(variant.get("elements")), "it", (*field, "elements"))
            if not self._nested:
                rows = [_flat_element(row, (*field, "elements", number)) for number, row in enumerate(rows)]
            at = (*field, "elementsYaml")
            more = first_document(text(variant, "elementsYaml").encode(), "its text", at, self.limits)
            results.append(rows + rows_in(more, "its text", at))
        return results

    def _clusters(self, variants: list[Json], field: FieldPath) -> list[Rows]:
        self.uses_clusters = True
        selectors = [variant.get("selector") for variant in variants]
        if not self.clusters and not all(map(is_empty, selectors)):
            self.unseen.append(UnseenGenerator(field, *_NO_CLUSTERS))
        at = (*field, "selector")
        results = _bounded((cluster_rows(self.clusters, one, at, self._nested) for one in selectors), field)
        self._add_values(variants, results, field)
        if variants[0].get("flatList"):
            return [[{"clusters": rows}] for rows in results]
        return results

    def _git(self, variants: list[Json], field: FieldPath) -> list[Rows]:
        def rows_of(variant: Json) -> Rows:
            try:
                tree = self.tree_of(text(variant, "repoURL"), text(variant, "revision"))
            except UnseenTreeError as error:
                raise UnseenGeneratorError(UnseenGenerator(field, error.reason, error.remedy)) from None
            return git_rows(variant, tree, field, self._nested, self.limits)

        results = _bounded(map(rows_of, variants), field)
        self._add_values(variants, results, field)
        return results

    def _add_values(self, variants: list[Json], results: list[Rows], field: FieldPath) -> None:
        forms = []
        for variant, rows in zip(variants, results, strict=True):
            values = labels(variant, "values")
            if any(not isinstance(value, str | None) for value in mapping(variant, "values").values()):
                raise FieldError((*field, "values"), "each value must be text; put it in quotes")
            forms += [Form(values, row, (*field, "values")) for row in rows if values]
        for form, values in zip(forms, self.filler.fill(forms), strict=True):
            if self._nested:
                form.row["values"] = TextMap(values)
            else:
                form.row.update({f"values.{key}": value for key, value in values.items()})

    def _matrix(self, variants: list[Json], field: FieldPath) -> list[Rows]:
        if len(sequence(variants[0], "generators")) != 2:
            raise FieldError(field, "needs exactly two generators; nest a second matrix for a third")
        firsts = self._inner_rows([one["generators"][0] for one in variants], (*field, "generators", 0))
        pairs = [
            (one["generators"][1], row) for one, rows in zip(variants, firsts, strict=True) for row in rows
        ]
        at = (*field, "generators", 1)
        seconds = _bounded(self._inner_rows(self._fill_generators(pairs, at), at), field)
        products = iter(
            [self._combine(first, second, field) for second in rows]
            for (_, first), rows in zip(pairs, seconds, strict=True)
        )
        return [[row for product in islice(products, len(rows)) for row in product] for rows in firsts]

    def _fill_generators(self, pairs: list[tuple[Json, Json]], field: FieldPath) -> list[Json]:
        forms = [Form(self._for_filling(generator, row), row, field) for generator, row in pairs if row]
        filled = iter(self.filler.fill(forms))
        # The controller fills in neither the generator's own selector, nor anything from an empty row.
        return [
            next(filled) | {"selector": dig(generator, "selector")} if row else generator
            for generator, row in pairs
        ]

    def _for_filling(self, generator: object, row: Json) -> Json:
        """A value that reads the generator's own parameters waits for them. Inner templates are unused."""
        prepared = {}
        for kind in kinds_of(generator):
            prepared[kind] = settings = mapping(generator, kind) | {"template": None}
            settings["values"] = mapping(settings, "values") | {
                key: Literal(value)
                for key, value in labels(settings, "values").items()
                if not self.filler.can_fill(value, row)
            }
            settings["generators"] = [
                mapping(inner) | self._for_filling(inner, row) for inner in sequence(settings, "generators")
            ]
        return prepared

    def _combine(self, first: Json, second: Json, field: FieldPath) -> Json:
        if self._nested:
            return merge_into(second, first)
        for key in first.keys() & second.keys():
            if go_text(first[key]) != go_text(second[key]):
                remedy = "rename one, or set pathParamPrefix on a git generator"
                raise FieldError(field, f"its generators give different values for {key}; {remedy}")
        return {key: go_text(value) for key, value in (first | second).items()}

    def _merge(self, variants: list[Json], field: FieldPath) -> list[Rows]:
        count = len(sequence(variants[0], "generators"))
        if count < 2 or not texts(variants[0], "mergeKeys"):
            raise FieldError(field, "needs mergeKeys and at least two generators")
        results: list[dict[str, Json]] = []
        for position in range(count):
            at = (*field, "generators", position)
            found = self._inner_rows([variant["generators"][position] for variant in variants], at)
            keyed = [_by_keys(rows, one["mergeKeys"], at) for one, rows in zip(variants, found, strict=True)]
            if not position:
                results = keyed
                continue
            for bases, overrides in zip(results, keyed, strict=True):
                for key in filter(bases.__contains__, overrides):
                    merge_into(bases[key], overrides[key])
        return [list(bases.values()) for bases in results]


def _bounded(results: Iterable[Rows], field: FieldPath) -> list[Rows]:
    kept, count = [], 0
    for rows in results:
        count += len(rows)
        check_count(count, field)
        kept.append(rows)
    return kept


def _selected(rows: Rows, selector: object, field: FieldPath) -> Rows:
    if is_empty(selector):
        return rows
    selects = read_selector(selector, field)
    return [row for row in rows if selects(flatten(row))]


def _flat_element(element: Json, field: FieldPath) -> Json:
    row = dict(element)
    if isinstance(row.get("values"), dict):
        row |= {f"values.{key}": value for key, value in row.pop("values").items()}
    for key, value in row.items():
        if not isinstance(value, str):
            raise FieldError(field, f"{key} is not text; put it in quotes, or set `goTemplate: true`")
    return row


def _by_keys(rows: Rows, keys: list[Any], field: FieldPath) -> dict[str, Json]:
    """A key is looked up as it stands: under `goTemplate`, `values.a` finds nothing in any row."""
    keyed = {json.dumps([row.get(str(key)) for key in keys], sort_keys=True): row for row in rows}
    if len(keyed) < len(rows):
        raise FieldError(field, "gives two rows with the same mergeKeys; choose keys that tell them apart")
    return keyed
