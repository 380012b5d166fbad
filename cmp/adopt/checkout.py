"""The repository around the Applications, and what its files say about adopting them."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from cmp.adopt.documents import Preparation
from cmp.adopt.kustomizations import Kustomizations
from cmp.adopt.manifests import Definition
from cmp.adopt.renders import objects_of
from cmp.adopt.sidecar import missing_settings
from cmp.adopt.sources import native_blocks
from cmp.adopt.umbrella import under_umbrella
from cmp.argocd.application import Application, Source
from cmp.errors import InputError
from cmp.fields import Json, text
from cmp.render.admin import AdminSettings
from cmp.render.bounded import read_file
from cmp.render.job import parse_mapping
from cmp.render.options import KUSTOMIZATION_NAMES, override_files
from cmp.render.repository import real_path
from cmp.sources import Sources, checkout_files, same_repository


@dataclass(frozen=True)
class Checkout:
    sources: Sources
    # The folder in which umbrella charts may be made.
    umbrellas: Path | None = None
    # Whether to render the sources that lie in it. A fleet has done that already.
    renders_sources: bool = False
    _is_empty: dict[str, bool] = field(default_factory=dict)

    @property
    def root(self) -> Path:
        return self.sources.root

    @cached_property
    def files(self) -> list[Path]:
        return checkout_files(self.root)

    @cached_property
    def kustomizations(self) -> Kustomizations:
        folders = (file.parent for file in self.files if file.name in KUSTOMIZATION_NAMES)
        return Kustomizations(folders, self.sources.limits)

    def shown(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def prepare(self, definition: Definition, source: Json) -> Preparation:
        """Refuses a source that the sidecar would fail on."""
        for missing in self._missing_settings(source):
            raise InputError(missing)
        return self._prepared(definition, source)

    def prepare_and_warn(self, definition: Definition, source: Json) -> Preparation:
        """For a file that the user has named: the sidecar may well have what its source needs."""
        ready = self._prepared(definition, source)
        return replace(ready, warnings=(*ready.warnings, *self._missing_settings(source)))

    def _prepared(self, definition: Definition, source: Json) -> Preparation:
        if folder := self._folder_of(source):
            self._refuse_override_files(folder, definition.name)
            if self.renders_sources and not definition.is_set:
                self._refuse_empty(definition.application, source)
        if self.umbrellas:
            return under_umbrella(definition, source, self.umbrellas, self.sources)
        return Preparation(source)

    def _missing_settings(self, source: Json) -> Iterator[str]:
        folder = self._folder_of(source)
        below = Kustomizations([folder] if folder else [], self.sources.limits)
        inflates_charts = folder is not None and below.uses_any(folder, "helmCharts")
        return missing_settings(source, inflates_charts, AdminSettings.from_environment(self.sources.environ))

    def _folder_of(self, source: Json) -> Path | None:
        """With no remote to go by, a folder of that name is the only evidence."""
        url, path = text(source, "repoURL"), text(source, "path")
        urls = self.sources.own_urls
        if not path or "\0" in path or (urls and not any(same_repository(url, ours) for ours in urls)):
            return None
        folder = real_path(self.root / path)
        return folder if folder.is_relative_to(self.root) else None

    def _refuse_empty(self, application: Application, source: Json) -> None:
        """Argo CD takes a source that gives nothing, but the plugin fails on it, lest all be pruned."""
        alone = replace(application, sources=(Source.from_manifest(source),))
        key = repr((application.name, application.destination, source))
        if key not in self._is_empty:
            self._is_empty[key] = False
            with suppress(InputError):
                outcomes = replace(self.sources, offline=True).render(alone)
                self._is_empty[key] = not objects_of(outcomes, self.sources, must_be_whole=True)
        if self._is_empty[key]:
            raise InputError(
                f"{source['path']} renders no resources, on which the plugin fails; leave it as it is"
            )

    def _refuse_override_files(self, folder: Path, name: str) -> None:
        limits = self.sources.limits
        for file in map(folder.joinpath, override_files(name)):
            if not os.path.isfile(file):  # noqa: PTH113 - Path's would raise on an overlong name
                continue
            for block in native_blocks(parse_mapping(read_file(file, limits), self.shown(file), limits)):
                raise InputError(
                    f"{self.shown(file)} adds a {block} block, which cannot go with a plugin; "
                    "move that into the Application"
                )
