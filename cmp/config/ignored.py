"""Finds settings that were meant for this plugin, but are written where or how it does not read them."""

import os
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from cmp.errors import likely_meant
from cmp.model.finding import Code, Finding, Severity
from cmp.yamlio.manifest import Location

APP_PREFIX, ADMIN_PREFIX = "ARGOCD_ENV_", "AUTOWAVE_"
CONFIG_NAME = ".autowave.yaml"
RULE_SUFFIXES = (".yaml", ".yml")
_NEAR_CONFIG_NAME = r"(?i)[._]?auto[-_]?waves?(\.ya?ml|\.json)?(\.txt)?"


def ignored_setting(place: str, message: str, remedy: str) -> Finding:
    return Finding(Code.IGNORED_SETTING, Severity.WARNING, message, Location(place, 1), remedy)


def misnamed_config_files(folder: Path) -> Iterator[Finding]:
    for name in _names_in(folder):
        if name == CONFIG_NAME or not re.fullmatch(_NEAR_CONFIG_NAME, name):
            continue
        # `autowave.yaml` may be a manifest, such as the plugin's own Application.
        if name.lower().startswith(".autowave.") or _has_version_key(folder / name):
            message = f"this file is not read, since the config file's name is {CONFIG_NAME}"
            yield ignored_setting(str(folder / name), message, "rename it, or name it in the setting config")


def misnamed_rule_files(folder: Path) -> Iterator[Finding]:
    for name in _names_in(folder):
        file = folder / name
        # Other suffixes, such as .bak, turn a file off on purpose.
        is_near = file.suffix.lower() in (*RULE_SUFFIXES, ".json", ".txt", "")
        if is_near and file.suffix not in RULE_SUFFIXES and _has_version_key(file.resolve()):
            yield ignored_setting(str(file), "this rule file is not read", "end its name in .yaml")


def misnamed_app_variables(environ: Mapping[str, str], known: Collection[str]) -> Iterator[Finding]:
    """Entries of an Application's `plugin.env`. Those that resemble no setting may be for another tool."""
    for name in sorted(_names_under(APP_PREFIX, environ).difference(known)):
        bare = re.sub(f"^({APP_PREFIX}|{ADMIN_PREFIX}|PARAM_)+", "", name.upper().replace("-", "_"))
        message = f"the plugin.env entry {name} is ignored"
        if meant := likely_meant(bare, known, similarity=0.8):
            yield ignored_setting("<plugin.env>", message, f"did you mean {meant}?")
        elif name.upper().startswith(ADMIN_PREFIX):
            yield ignored_setting("<plugin.env>", message, "have the admin set it on the sidecar")


def misnamed_admin_variables(
    environ: Mapping[str, str], known: Collection[str], for_apps: Collection[str]
) -> Iterator[Finding]:
    for name in sorted(_names_under(ADMIN_PREFIX, environ).difference(known)):
        message = f"the variable {ADMIN_PREFIX}{name} is ignored"
        if meant := likely_meant(name, known, similarity=0.85):
            yield ignored_setting("<environment>", message, f"did you mean {ADMIN_PREFIX}{meant}?")
        elif name in for_apps:
            yield ignored_setting("<environment>", message, "set it for each app, as a flag or a parameter")


def _names_under(prefix: str, environ: Mapping[str, str]) -> set[str]:
    return {name.removeprefix(prefix) for name in environ if name.startswith(prefix)}


def _names_in(folder: Path) -> list[str]:
    # The renderer reports a folder that is missing or closed to us.
    with suppress(OSError):
        return sorted(os.listdir(folder))  # noqa: PTH208
    return []


def _has_version_key(file: Path) -> bool:
    with suppress(OSError):
        # A link may lead out of the repository.
        if file.is_file() and not file.is_symlink():
            with file.open("rb") as stream:
                return re.search(rb'(?m)^[\s{]{0,9}"?version"?: *1\b', stream.read(65536)) is not None
    return False
