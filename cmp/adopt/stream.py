"""Switches the Applications in text that is printed, for which nothing is rendered."""

import re
from collections.abc import Mapping
from dataclasses import replace

from cmp.adopt.documents import Preparation, Prepare, rewrite
from cmp.adopt.manifests import Definition
from cmp.adopt.results import Result, Switch
from cmp.adopt.sidecar import missing_settings
from cmp.adopt.sources import native_blocks
from cmp.errors import InputError
from cmp.fields import Json
from cmp.render.admin import AdminSettings
from cmp.yamlio.manifest import Chunk

_HELM_INDENT = re.compile(r"\{\{[^{}]*\bn?indent\b")
_MAY_BE_A_TEMPLATE = (
    "if this is a chart's template, its indent does not fit a parameter; "
    "only a file in a chart's templates folder is edited as one"
)


def rewrite_stream(chunk: Chunk, switch: Switch, prepare: Prepare) -> tuple[str, list[Result]]:
    return rewrite(chunk.data, chunk.name, switch, wary_of_templates(prepare, is_named=True))


def without_checkout(environ: Mapping[str, str]) -> Prepare:
    admin = AdminSettings.from_environment(environ)
    return lambda _, source: Preparation(source, tuple(missing_settings(source, False, admin)))


def wary_of_templates(prepare: Prepare, is_named: bool) -> Prepare:
    """A chart can take a template from anywhere, through `tpl` or a link."""

    def wary(definition: Definition, source: Json) -> Preparation:
        ready = prepare(definition, source)
        if not _HELM_INDENT.search(str(native_blocks(source))):
            return ready
        if not is_named:
            raise InputError(f"{_MAY_BE_A_TEMPLATE}; if it is none, name the file")
        return replace(ready, warnings=(*ready.warnings, _MAY_BE_A_TEMPLATE))

    return wary
