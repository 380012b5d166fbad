"""From a set to its Applications: generate rows, fill in the template, apply the patch."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cmp.applicationset.clusters import Cluster
from cmp.applicationset.faults import FieldError, SetError, UnseenGenerator, UnseenGeneratorError
from cmp.applicationset.filling import Filler, Form
from cmp.applicationset.generators import Generators, TreeOf, kinds_of, unknown_kinds
from cmp.applicationset.go_template import GoTemplates
from cmp.applicationset.parameters import check_count
from cmp.applicationset.templates import PATCH_FIELD, application_from, patched, with_defaults
from cmp.applicationset.tree import Tree
from cmp.fields import FieldPath, Json, dig, format_path, mapping, sequence, text
from cmp.limits import Limits

_TEMPLATE = ("spec", "template")
_NAME = (*_TEMPLATE, "metadata", "name")
_GO_OPTIONS = [f"missingkey={choice}" for choice in ("default", "invalid", "zero", "error")]


@dataclass(frozen=True, slots=True)
class Expansion:
    # Sorted by name.
    applications: list[Json]
    unseen: list[UnseenGenerator]
    # Whether more cluster Secrets could change the result.
    uses_clusters: bool


def expand(
    body: Json,
    clusters: Iterable[Cluster],
    tree_of: TreeOf,
    limits: Limits = Limits(),  # noqa: B008 (frozen)
    environ: Mapping[str, str] = os.environ,
) -> Expansion:
    """`tree_of(url, revision)` gives a repository's root folder, or raises UnseenTreeError."""

    @cache
    def tree_at(root: Path) -> Tree:
        return Tree(root, environ, limits)

    try:
        filler = _filler(mapping(body, "spec"), environ, limits)
        generators = Generators(list(clusters), lambda *source: tree_at(tree_of(*source)), filler, limits, [])
        applications = _applications(body, _forms(body, generators), filler, limits)
    except FieldError as fault:
        error = SetError(
            f"ApplicationSet {text(body, 'metadata', 'name')}: {format_path(fault.field)}: {fault}"
        )
        error.field = fault.field
        raise error from None
    applications, clashes = _without_clashes(applications)
    unseen = {generator.reason: generator for generator in reversed(generators.unseen)}
    return Expansion(applications, [*reversed(unseen.values()), *clashes], generators.uses_clusters)


def _filler(spec: Json, environ: Mapping[str, str], limits: Limits) -> Filler:
    if not spec.get("goTemplate"):
        return Filler(None)
    options = ["missingkey=default", *sequence(spec, "goTemplateOptions")]
    if not all(option in _GO_OPTIONS for option in options):
        raise FieldError(("spec", "goTemplateOptions"), f"Go knows only {', '.join(_GO_OPTIONS)}")
    return Filler(GoTemplates(options[-1].removeprefix("missingkey="), environ, limits))


def _forms(body: Json, generators: Generators) -> list[Form]:
    """Each row, with the template that goes with it."""
    if not isinstance(dig(body, "spec", "generators"), list):
        raise FieldError(("spec", "generators"), "must be a list; start each generator with `- `")
    forms: list[Form] = []
    for position, generator in enumerate(body["spec"]["generators"]):
        field: FieldPath = ("spec", "generators", position)
        generators.unseen += unknown_kinds(generator, field)
        for kind in kinds_of(generator):
            try:
                [rows] = generators.rows([generator], kind, field)
            except UnseenGeneratorError as error:
                generators.unseen.append(error.unseen)
                continue
            template = with_defaults(mapping(generator, kind, "template"), mapping(body, *_TEMPLATE))
            forms += [Form(template, row, _TEMPLATE) for row in rows]
            check_count(len(forms), field)
    return forms


def _applications(body: Json, forms: list[Form], filler: Filler, limits: Limits) -> list[Json]:
    patch = text(body, *PATCH_FIELD)
    filled = filler.fill([*forms, *(Form(patch, form.row, PATCH_FIELD) for form in forms)])
    applications = []
    for template, patch_text in zip(filled[: len(forms)], filled[len(forms) :], strict=True):
        application = application_from(template, body)
        if patch_text:
            application = patched(application, patch_text, limits)
        if not text(application, "metadata", "name"):
            raise FieldError(_NAME, "gives an Application no name; fill it from a parameter of every row")
        application["metadata"].pop("namespace", None)
        if namespace := text(body, "metadata", "namespace"):
            application["metadata"]["namespace"] = namespace
        applications.append(application)
    return sorted(applications, key=_name)


def _without_clashes(applications: list[Json]) -> tuple[list[Json], list[UnseenGenerator]]:
    """The controller creates no Application of a name that comes twice, and all the others."""
    counts = Counter(map(_name, applications))
    remedy = "put a parameter that tells them apart into the name"
    clashes = [
        UnseenGenerator(
            _NAME, f"{count} Applications are named {name}, so Argo CD creates none of them", remedy
        )
        for name, count in counts.items()
        if count > 1
    ]
    return [application for application in applications if counts[_name(application)] == 1], clashes


def _name(application: Json) -> str:
    return text(application, "metadata", "name")
