"""What the plugin makes of one source of an Application."""

import json
from collections import Counter
from itertools import groupby
from typing import NamedTuple

from cmp.argocd.application import PLUGIN_NAME, Application, Source
from cmp.errors import InputError
from cmp.fields import Json, sequence, text, texts
from cmp.limits import Limits
from cmp.render.blocks import BLOCKS, Helm
from cmp.render.decoding import decode_block
from cmp.render.helm.values import refuse_other_sources
from cmp.render.job import parse_mapping
from cmp.sources import same_repository

# The parameters, other than the blocks, that change what is rendered.
_SHORTHANDS = ("values", "set", "release-name", "recurse", "namespace")
# Linux starts no program with a longer variable, and all parameters travel in one.
_LONGEST_VARIABLE = 128 * 1024


class ParameterBlock(NamedTuple):
    position: int
    name: str
    text: str
    value: Json


def native_blocks(source: Json) -> Json:
    return {name: source[name] for name in BLOCKS if source.get(name) is not None}


def obstacle(source: Json) -> str:
    """Why the plugin cannot render the source as Argo CD does, or nothing."""
    blocks = native_blocks(source)
    if source.get("plugin") is not None:
        if (plugin := text(source, "plugin", "name")) != PLUGIN_NAME:
            return (
                f"it uses another plugin ({plugin or 'found by discovery'}), and a source can have only one"
            )
        if blocks:
            return f"it has both plugin and {next(iter(blocks))}, which Argo CD refuses; keep one"
    try:
        for name, value in blocks.items():
            if isinstance(block := decode_block(name, value), Helm):
                refuse_other_sources(block)
    except InputError as error:
        return str(error)
    return ""


def refuse_surprises(blocks: Json, plugin: Json) -> None:
    """What works natively today, and would break or change once the app names the plugin."""
    encoded = "ARGOCD_APP_PARAMETERS=" + json.dumps(plugin.get("parameters"), ensure_ascii=False)
    # Go spends six characters on each of these.
    if len(encoded.encode()) + 5 * sum(map(encoded.count, "<>&")) >= _LONGEST_VARIABLE:
        raise InputError("its options pass the 128 KiB that a plugin can be given; move some into files")
    files = [file for file, _ in groupby(texts(blocks, "helm", "valueFiles"))]
    for file, count in Counter(files).items():
        if count > 1:
            raise InputError(
                f"helm.valueFiles lists {file} twice, and which place counts changed in Argo CD 3.4; keep one"
            )


def parameter_block(plugin: Json, limits: Limits) -> ParameterBlock | None:
    """The native block among the plugin's parameters, which has to say all there is about rendering."""
    parameters = sequence(plugin, "parameters")
    variables = [text(entry, "name").lower().replace("_", "-") for entry in sequence(plugin, "env")]
    others = [name for name in variables if name in (*BLOCKS, *_SHORTHANDS)]
    others += [name for entry in parameters if (name := text(entry, "name")) in _SHORTHANDS]
    if others:
        raise InputError(
            f"without the plugin, its {others[0]} setting would be lost and change the render; "
            "first move that into the helm, kustomize or directory parameter"
        )
    blocks = [
        ParameterBlock(
            position, name, written, parse_mapping(written.encode(), f"the {name} parameter", limits)
        )
        for position, entry in enumerate(parameters)
        if (name := text(entry, "name")) in BLOCKS and (written := text(entry, "string")).strip()
    ]
    if len(blocks) > 1:
        raise InputError(f"it has the parameters {' and '.join(block.name for block in blocks)}; keep one")
    return blocks[0] if blocks else None


def with_own_value_files(source: Json, application: Application) -> Json:
    """`$values/x` is plain `/x` where that source is the chart's own repository, at the same revision."""
    own = Source.from_manifest(source)
    prefixes = tuple(
        f"${other.ref}/"
        for other in application.sources
        if other.ref
        and same_repository(other.repo_url, own.repo_url)
        and (other.target_revision or "HEAD") == (own.target_revision or "HEAD")
    )
    files = texts(source, "helm", "valueFiles")
    if own.chart or not any(file.startswith(prefixes) for file in files):
        return source
    files = [file[file.index("/") :] if file.startswith(prefixes) else file for file in files]
    return source | {"helm": source["helm"] | {"valueFiles": files}}
