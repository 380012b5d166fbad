"""Settles how a source is to be rendered: override files, plugins, and the block that counts."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from cmp.argocd.application import RENDERERS, SOURCE_FIELDS, Plugin, Source
from cmp.errors import InputError
from cmp.fields import Json, mapping, texts
from cmp.render.blocks import BLOCKS, Block, is_blank
from cmp.render.decoding import decode_block, unknown_field, without_unknown_fields
from cmp.render.job import Job
from cmp.render.options import (
    block_losses,
    choose_block,
    detect_renderer,
    merge_patch,
    override_files,
    parse_blocks,
)
from cmp.render.request import NativeOptions
from cmp.sources.outcome import Unseen, UnseenError

# Of our plugin's parameters. `namespace` serves both.
_FOR_RENDERING = (*RENDERERS, "values", "set", "release-name", "recurse")
_FOR_ORDERING = ("policy", "on-conflict", "hooks", "wave-offset", "namespace", "allow-empty", "config")


@dataclass(frozen=True, slots=True)
class Choice:
    block: Block
    shorthands: NativeOptions = field(default_factory=NativeOptions)
    # Our plugin's ordering parameters, if the source uses it.
    parameters: Json | None = None
    warnings: tuple[str, ...] = ()
    # Argo CD renders it itself, with no plugin.
    is_native: bool = False

    @property
    def renderer(self) -> str:
        return type(self.block).__name__.lower()


def check_fields(source: Source) -> tuple[str, ...]:
    """Raises for what Kubernetes refuses, and returns a warning for each field that it drops."""
    for name in source.mistyped_fields:
        raise InputError(f"the source's {name} must be a string; put it in quotes")
    return tuple(unknown_field((name,), SOURCE_FIELDS) for name in source.unknown_fields)


def choose(source: Source, job: Job, stand_ins: Mapping[str, str]) -> Choice:
    for file in override_files(job.build.name):
        source = _patched(source, job.read_mapping(file))
    blocks, warnings = _as_stored(source.blocks)
    if source.plugin is None:
        return Choice(choose_block(job, blocks, NativeOptions()), warnings=warnings, is_native=True)
    if blocks:
        raise InputError(f"it has both plugin and {next(iter(blocks))}, which Argo CD refuses; keep one")
    if source.uses_our_plugin:
        return _for_our_plugin(source.plugin, job)
    return _for_other_plugin(source.plugin, job, stand_ins)


def _patched(source: Source, patch: Json) -> Source:
    blocks = merge_patch(source.blocks, {name: patch[name] for name in RENDERERS if name in patch})
    plugin = source.plugin
    if written := mapping(patch, "plugin"):
        given = Plugin.from_manifest(written)
        changes = {key: getattr(given, key) for key in ("name", "env", "parameters") if key in written}
        plugin = replace(plugin or Plugin(), **changes)
    elif patch.get("plugin", {}) is None:
        plugin = None
    return replace(source, blocks=blocks, plugin=plugin)


def _as_stored(blocks: Json) -> tuple[Json, tuple[str, ...]]:
    """Kubernetes drops unknown fields from an Application, and Argo CD's controller drops blank blocks."""
    kept: Json = {}
    warnings: list[str] = []
    for name, written in blocks.items():
        block, dropped = without_unknown_fields(name, written)
        warnings += dropped
        if not is_blank(decode_block(name, block)):
            kept[name] = block
    return kept, tuple(warnings)


def _for_our_plugin(plugin: Plugin, job: Job) -> Choice:
    given: Json = {}
    for name in (*_FOR_RENDERING, *_FOR_ORDERING):
        if value := plugin.env.get(name.upper().replace("-", "_")):
            given[name] = job.build.substitute(value)
    # The UI sends a field that was opened and left blank as an empty string.
    given |= {name: value for name, value in plugin.parameters.items() if value}
    shorthands = NativeOptions(
        values=_strings(given, "values"),
        set=_strings(given, "set"),
        release_name=_string(given, "release-name"),
        recurse=_switch(given, "recurse"),
    )
    blocks = {name: _string(given, name) for name in RENDERERS}
    block = choose_block(job, parse_blocks(blocks, job.limits), shorthands)
    warnings = (
        f"{loss.location}: {loss.message}; {loss.remedy}" for loss in block_losses(blocks, job.limits)
    )
    parameters = {name: value for name, value in given.items() if name not in _FOR_RENDERING}
    return Choice(block, shorthands, parameters, tuple(warnings))


def _string(given: Json, name: str) -> str | None:
    value = given.get(name)
    if not isinstance(value, str | None):
        raise InputError(f"the plugin parameter {name} must be a string")
    return value


def _strings(given: Json, name: str) -> tuple[str, ...]:
    value = given.get(name, [])
    if isinstance(value, str):
        return (value,)
    if value != texts(given, name):
        raise InputError(f"the plugin parameter {name} must be an array of strings")
    return tuple(value)


def _switch(given: Json, name: str) -> bool | None:
    if name not in given:
        return None
    if (word := str(given[name]).lower()) not in ("true", "false"):
        raise InputError(f"the plugin parameter {name} must be true or false")
    return word == "true"


def _for_other_plugin(plugin: Plugin, job: Job, stand_ins: Mapping[str, str]) -> Choice:
    if (renderer := stand_ins.get(plugin.name)) is None:
        title = f"the plugin {plugin.name}" if plugin.name else "a plugin that Argo CD discovers"
        raise UnseenError(
            Unseen(
                f"it uses {title}, whose command is never run here",
                f"if that stands for {detect_renderer(job)}, say so in the fleet's config file, "
                f"under plugins: {{{json.dumps(plugin.name)}: {detect_renderer(job)}}}",
            )
        )
    if renderer == "auto":
        renderer = detect_renderer(job)
    return Choice(BLOCKS[renderer]())
