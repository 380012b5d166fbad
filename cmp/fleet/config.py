"""The one config file of a repository."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from cmp.errors import InputError, nearest
from cmp.fleet.model import Kind
from cmp.fleet.own_files import read_own_file
from cmp.fleet.roots import Root
from cmp.limits import Limits
from cmp.model.finding import Code
from cmp.render.repository import real_path
from cmp.yamlio.manifest import Location
from cmp.yamlio.read import Document

CONFIG_NAME = ".autowave-fleet.yaml"
_NEAR_CONFIG_NAME = re.compile(r"(?i)[._]?auto[-_]?wave[-_.]?fleets?(\.ya?ml|\.json)?(\.txt)?")


@dataclass(frozen=True, slots=True)
class FleetConfig:
    roots: tuple[Root, ...] = ()
    clusters: tuple[Path, ...] = ()
    repos: dict[str, Path] = field(default_factory=dict)
    # Each glob, and where it is written.
    leave_out: dict[str, Location] = field(default_factory=dict)
    health_checks: frozenset[Kind] = frozenset()
    kustomize_build_options: str = ""
    plugins: dict[str, str] = field(default_factory=dict)
    jsonnet_variables: dict[str, str] = field(default_factory=dict)
    silence: frozenset[str] = frozenset()
    baseline: Path | None = None


def find_config(start: Path, checkout: Path) -> Path | None:
    """The nearest, from a file or folder up to the top of the checkout."""
    start = real_path(start)
    for folder in (start, *start.parents):
        if not folder.is_relative_to(checkout):
            break
        if os.path.lexists(folder / CONFIG_NAME):
            return folder / CONFIG_NAME
        _refuse_misnamed_config(folder)
    return None


def _refuse_misnamed_config(folder: Path) -> None:
    # A root that is missing or closed to us is reported when it is read.
    with suppress(OSError):
        for file in sorted(folder.iterdir()):
            if _NEAR_CONFIG_NAME.fullmatch(file.name) and file.is_file():
                remedy = f"rename it to {CONFIG_NAME}, or name it with --config"
                raise InputError(f"{os.path.relpath(file)} is not read; {remedy}")


def load_fleet_config(file: Path, limits: Limits) -> FleetConfig:
    document = read_own_file(file, "config.schema.json", limits)
    entries = partial(_entries, document)

    def path(written: str) -> Path:
        return Path(os.path.relpath(file.parent / os.path.expanduser(written)))  # noqa: PTH111 - never raises

    codes = [code.value for code in Code]
    for code, place in entries("silence"):
        if code not in codes:
            raise InputError(f"{place}: no finding has this code; did you mean {nearest(code, codes)}?")
    baseline = document.value.get("baseline")
    return FleetConfig(
        roots=tuple(_root(entry, path) for entry, _ in entries("roots")),
        clusters=tuple(path(entry) for entry, _ in entries("clusters")),
        repos={url: path(folder) for url, folder in document.value.get("repos", {}).items()},
        leave_out=dict(entries("leave-out")),
        health_checks=frozenset(Kind(entry) for entry, _ in entries("health-checks")),
        kustomize_build_options=document.value.get("kustomize-build-options", ""),
        plugins=document.value.get("plugins", {}),
        jsonnet_variables=document.value.get("jsonnet-variables", {}),
        silence=frozenset(code for code, _ in entries("silence")),
        baseline=path(baseline) if baseline else None,
    )


def _entries(document: Document, key: str) -> Iterator[tuple[Any, Location]]:
    for position, entry in enumerate(document.value.get(key, ())):
        if entry is not None:
            yield entry, document.locate((key, position))


def _root(entry: Any, path: Callable[[str], Path]) -> Root:
    if isinstance(entry, str):
        return Root(path(entry))
    values, settings = (tuple(filter(None, entry.get(key, ()))) for key in ("values", "set"))
    return Root(
        path(entry["path"]), values, settings, entry.get("release-name", ""), entry.get("namespace", "")
    )
