"""Switches the Applications in text that comes with no checkout around it."""

import re
from collections.abc import Mapping

from cmp.adopt.documents import Preparation, rewrite
from cmp.adopt.manifests import Definition
from cmp.adopt.results import Result, Switch
from cmp.adopt.sidecar import missing_settings
from cmp.adopt.sources import native_blocks
from cmp.fields import Json
from cmp.render.admin import AdminSettings
from cmp.yamlio.manifest import Chunk

_HELM_INDENT = re.compile(r"\{\{[^{}]*\bn?indent\b")
_MAY_BE_A_TEMPLATE = "if this is a chart's template, its indent no longer fits; name its file instead"


def rewrite_stream(chunk: Chunk, switch: Switch, environ: Mapping[str, str]) -> tuple[str, list[Result]]:
    admin = AdminSettings.from_environment(environ)

    def prepare(_: Definition, source: Json) -> Preparation:
        warnings = list(missing_settings(source, False, admin))
        if _HELM_INDENT.search(str(native_blocks(source))):
            warnings.append(_MAY_BE_A_TEMPLATE)
        return Preparation(source, tuple(warnings))

    return rewrite(chunk.data, chunk.name, switch, prepare)
