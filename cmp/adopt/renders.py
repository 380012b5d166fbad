"""Compares what a source renders before and after an edit."""

import json
from collections.abc import Iterator, Sequence

from cmp.adopt.application_sets import fit_for_templating
from cmp.adopt.documents import Prepare, switched_manifest
from cmp.adopt.manifests import definition_of
from cmp.adopt.results import State, Switch
from cmp.adopt.sources import native_blocks, parameter_block
from cmp.argocd.application import PLUGIN_NAME
from cmp.errors import InputError
from cmp.fields import Json, at, text
from cmp.limits import Limits
from cmp.sources import Outcome, Sources, UnseenError
from cmp.tracing import traced
from cmp.yamlio.manifest import Manifest
from cmp.yamlio.read import read


class UnprovenError(InputError):
    """The edit changes more than how an Application is rendered."""


def objects_of(outcomes: Sequence[Outcome], sources: Sources, *, must_be_whole: bool) -> list[Manifest]:
    manifests = []
    for outcome in outcomes:
        if outcome.error:
            raise InputError(outcome.error)
        if outcome.unseen and must_be_whole:
            raise UnseenError(outcome.unseen[0])
        stream = read(outcome.chunks, sources.limits)
        if outcome.renderer == "helm":
            stream = traced(stream, outcome.folder, sources.environ)
        manifests += stream.manifests
    return manifests


def switched_among(
    before: Sequence[Manifest], after: Sequence[Manifest], switch: Switch, prepare: Prepare
) -> Iterator[Manifest]:
    """Those of `before` that the edit has switched. It raises if the edit does anything else."""
    if [title_of(old.body) for old in before] != [title_of(new.body) for new in after]:
        raise UnprovenError("the edit would add or remove resources")
    for old, new in zip(before, after, strict=True):
        # A chart may draw a Secret's values at random.
        if old.body == new.body or old.body.get("kind") == "Secret":
            continue
        if definition_of(old.body, switch.limits) is None:
            raise UnprovenError(f"the edit would change {title_of(old.body)}")
        expected, result = switched_manifest(old.body, switch, prepare)
        if result.state is State.REFUSED:
            raise InputError(f"the same lines give {title_of(old.body)}, and {result.reason}")
        if _as_if_native(new.body, switch.limits) != _as_if_native(expected, switch.limits):
            raise UnprovenError(f"the edit would give {title_of(old.body)} other options")
        yield old


def _as_if_native(body: Json, limits: Limits) -> Json:
    """The manifest with its options as values, whether they are a native block or our parameter."""
    definition = definition_of(body, limits)
    assert definition
    value: Json = json.loads(json.dumps(definition.body))
    for path, source in definition.sources().items():
        plain = {key: item for key, item in source.items() if item not in (None, {})}
        if text(source, "plugin", "name") == PLUGIN_NAME and not native_blocks(source):
            block = parameter_block(plain.pop("plugin"), limits)
            if block and block.value:
                plain[block.name] = block.value
                if (
                    definition.is_set
                    and fit_for_templating(block.text, block.name, block.value) != block.text
                ):
                    raise UnprovenError(
                        "the set fills in a string that is not in single quotes; quote it so, and run again"
                    )
        at(value, path[:-1])[path[-1]] = plain
    return value


def title_of(body: Json) -> str:
    return f"{text(body, 'kind')}/{text(body, 'metadata', 'name')}"
