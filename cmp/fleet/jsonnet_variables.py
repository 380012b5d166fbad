"""Supplies the external variables that an Application's Jsonnet reads, but that the Application does not set.

A plugin that Argo CD finds by discovery may pass them, often from a Secret, and no manifest shows that.
"""

import re
from collections.abc import Mapping
from dataclasses import replace

from cmp.argocd.application import Application, Source
from cmp.fields import mapping, sequence
from cmp.sources import Outcome, Sources, Unseen

_UNDEFINED = re.compile(r"Undefined external variable: (\S+)")
_PLACEHOLDER = "placeholder"


def with_jsonnet_variables(
    application: Application, renders: list[Outcome], sources: Sources, known: Mapping[str, str]
) -> list[Outcome]:
    """The renders, after another try at each that failed for want of a variable."""
    rendered = [source for source in application.sources if source.gives_manifests]
    if not rendered:
        return renders
    return [
        _retried(replace(application, sources=(source,)), render, sources, known)
        for source, render in zip(rendered, renders, strict=True)
    ]


def _retried(
    application: Application, render: Outcome, sources: Sources, known: Mapping[str, str]
) -> Outcome:
    supplied: dict[str, str] = {}
    # Jsonnet stops at the first one.
    while (missing := _UNDEFINED.search(render.error)) and missing[1] not in supplied:
        supplied[missing[1]] = known.get(missing[1], _PLACEHOLDER)
        (render,) = sources.render(replace(application, sources=(_with(application.sources[0], supplied),)))
    guessed = ", ".join(sorted(supplied.keys() - known.keys()))
    if not guessed:
        return render
    unseen = Unseen(
        f"placeholders stood in for Jsonnet variables that the Application does not set: {guessed}",
        "give their values under jsonnet-variables in the fleet's config file; if no plugin sets them, "
        "Argo CD fails here, so add them to directory.jsonnet.extVars",
    )
    # A failure may be the placeholders' fault.
    return replace(render, unseen=(*render.unseen, unseen), error="")


def _with(source: Source, variables: Mapping[str, str]) -> Source:
    directory = mapping(source.blocks, "directory")
    jsonnet = mapping(directory, "jsonnet")
    # Argo CD substitutes variables in a value.
    added = [{"name": name, "value": value.replace("$", "$$")} for name, value in variables.items()]
    jsonnet = jsonnet | {"extVars": [*sequence(jsonnet, "extVars"), *added]}
    return replace(source, blocks=source.blocks | {"directory": directory | {"jsonnet": jsonnet}})
