"""Flags beat plugin parameters, which beat ARGOCD_ENV_*, the config file and the admin's defaults."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from cmp.config import ignored
from cmp.config.options import Options
from cmp.config.overrides import Config
from cmp.config.parameters import (
    PARAMETERS,
    ignored_parameters,
    parse_values,
    plugin_parameters,
    variable_name,
    variables,
)
from cmp.errors import InputError
from cmp.limits import Limits
from cmp.model.finding import Finding, ignored_text
from cmp.render import NativeOptions, resolve_in_repository

Flags = Mapping[str, object]

ORDER_FILE_NAME = ".autowave-order.yaml"
RULES_VARIABLE = "AUTOWAVE_RULES"
_ADMIN_DEFAULTS = ("policy", "on-conflict", "hooks")


class Settings(NamedTuple):
    namespace: str
    allow_empty: bool
    options: Options
    native: NativeOptions
    config: Config
    limits: Limits
    # Warnings about settings that are not read as their author meant.
    findings: tuple[Finding, ...] = ()


def resolve_settings(source: Path | None, flags: Flags, environ: Mapping[str, str]) -> Settings:
    limits = Limits.from_environment(environ)
    given: dict[str, Any] = {
        **variables(environ, ignored.APP_PREFIX, PARAMETERS),
        **plugin_parameters(environ),
        **parse_values(flags, lambda name: f"the setting {name}"),
    }
    folder = _folder_of(source)
    config = _config(_config_file(folder, given.get("config"), environ), environ, limits)
    findings = [*config.findings, *ignored_parameters(environ), *_misnamed_variables(environ)]
    if "config" not in given:
        findings += ignored.misnamed_config_files(folder)
    given = {
        **variables(environ, ignored.ADMIN_PREFIX, _ADMIN_DEFAULTS),
        **parse_values(config.settings, str),
        **given,
    }

    def among(fields: tuple[str, ...]) -> dict[str, Any]:
        names = {field.replace("_", "-"): field for field in fields}
        return {names[name]: value for name, value in given.items() if name in names}

    native = NativeOptions(**among(NativeOptions._fields))
    findings += _ignored_in_blocks(native, limits)
    return Settings(
        namespace=given.get("namespace", environ.get("ARGOCD_APP_NAMESPACE", "")),
        allow_empty=given.get("allow-empty", False),
        options=Options(**among(Options._fields)),
        native=native,
        config=config,
        limits=limits,
        findings=tuple(findings),
    )


def _ignored_in_blocks(native: NativeOptions, limits: Limits) -> Iterator[Finding]:
    if any(native.block_texts().values()):
        from cmp.render.options import block_losses

        yield from map(ignored_text, block_losses(native.block_texts(), limits))


def _folder_of(source: Path | None) -> Path:
    if source is None:
        return Path()
    # Unlike Path.is_dir, this never raises. The renderer reports a bad path.
    return source if os.path.isdir(source) else source.parent  # noqa: PTH112


def _misnamed_variables(environ: Mapping[str, str]) -> Iterator[Finding]:
    for_apps = [variable_name(name) for name in PARAMETERS]
    for_admins = [*_ADMIN_DEFAULTS, "rules", *Limits._fields]
    yield from ignored.misnamed_app_variables(environ, for_apps)
    yield from ignored.misnamed_admin_variables(environ, list(map(variable_name, for_admins)), for_apps)


def _config_file(folder: Path, named: str | Path | None, environ: Mapping[str, str]) -> Path | None:
    """Only the command line gives a Path. A name from an Application must stay inside the repository."""
    if isinstance(named, Path):
        return named
    if named is None and not os.path.lexists(folder / ignored.CONFIG_NAME):
        return None
    return resolve_in_repository(folder, named or ignored.CONFIG_NAME, environ)


def _config(file: Path | None, environ: Mapping[str, str], limits: Limits) -> Config:
    folder = environ.get(RULES_VARIABLE)
    if file is None and not folder:
        return Config()
    from cmp.config.config_file import load_config, load_rules

    config = load_config(file, limits) if file else Config()
    if not folder:
        return config
    if not Path(folder).is_dir():
        raise InputError(f"{RULES_VARIABLE} names no folder; mount the rule files there, or unset it")
    files = sorted(file for file in Path(folder).iterdir() if file.suffix in ignored.RULE_SUFFIXES)
    configs = [*(load_rules(file, limits) for file in files), config]
    findings = [finding for each in configs for finding in each.findings]
    return config._replace(
        rules=tuple(rule for each in configs for rule in each.rules),
        findings=(*findings, *ignored.misnamed_rule_files(Path(folder))),
    )
