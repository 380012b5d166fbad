"""Flags beat plugin parameters, which beat ARGOCD_ENV_*, the config file and the admin's defaults."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from cmp.config.options import Options
from cmp.config.overrides import Config
from cmp.config.parameters import PARAMETERS, parse_values, plugin_parameters, variables
from cmp.errors import InputError
from cmp.limits import Limits
from cmp.render import NativeOptions, resolve_in_repository

Flags = Mapping[str, object]

CONFIG_NAME = ".autowave.yaml"
RULES_VARIABLE = "AUTOWAVE_RULES"


@dataclass(frozen=True, slots=True)
class Settings:
    namespace: str
    allow_empty: bool
    options: Options
    native: NativeOptions
    config: Config
    limits: Limits


def resolve_settings(source: Path | None, flags: Flags, environ: Mapping[str, str]) -> Settings:
    limits = Limits.from_environment(environ)
    given: dict[str, Any] = {
        **variables(environ, "ARGOCD_ENV_", list(PARAMETERS)),
        **plugin_parameters(environ),
        **parse_values(flags, lambda name: f"the setting {name}"),
    }
    config = _config(_config_file(source, given.get("config"), environ), environ, limits)
    given = {
        **variables(environ, "AUTOWAVE_", ["policy", "on-conflict", "hooks"]),
        **parse_values(config.settings, str),
        **given,
    }

    def among(settings: type) -> dict[str, Any]:
        names = {field.name.replace("_", "-"): field.name for field in fields(settings)}
        return {names[name]: value for name, value in given.items() if name in names}

    return Settings(
        namespace=given.get("namespace", environ.get("ARGOCD_APP_NAMESPACE", "")),
        allow_empty=given.get("allow-empty", False),
        options=Options(**among(Options)),
        native=NativeOptions(**among(NativeOptions)),
        config=config,
        limits=limits,
    )


def _config_file(source: Path | None, named: str | Path | None, environ: Mapping[str, str]) -> Path | None:
    """Only the command line gives a Path. A name from an Application must stay inside the repository."""
    if isinstance(named, Path):
        return named
    folder = Path() if source is None else source if os.path.isdir(source) else source.parent  # noqa: PTH112
    if named is None and not os.path.lexists(folder / CONFIG_NAME):
        return None
    return resolve_in_repository(folder, named or CONFIG_NAME, environ)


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
    files = sorted(file for file in Path(folder).iterdir() if file.suffix in (".yaml", ".yml"))
    return replace(
        config, rules=(*(rule for file in files for rule in load_rules(file, limits)), *config.rules)
    )
