"""Follows a kustomization to all that it names, and finds a local stand-in for whatever is remote."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from cmp.errors import InputError
from cmp.fields import Json, mapping, sequence, text
from cmp.limits import Limits
from cmp.render.bounded import read_file
from cmp.render.job import parse_mapping
from cmp.render.options import KUSTOMIZATION_NAMES
from cmp.render.repository import Repository, real_path
from cmp.sources.charts import pull_chart, remote_schemas
from cmp.sources.kustomize.remotes import is_http, is_remote, is_remote_file, remote_base
from cmp.sources.network import Network
from cmp.sources.outcome import Unseen, UnseenError
from cmp.sources.urls import without_credentials
from cmp.sources.workspace import Workspace
from cmp.yamlio.read import read_documents

_RESOURCE_LISTS = ("resources", "bases", "components")
_PLUGIN_LISTS = ("generators", "transformers", "validators")
# The keys, at any depth of a kustomization or of a built-in plugin's settings, that name files.
_FILE_KEYS = (
    "additionalValuesFiles",
    "configurations",
    "crds",
    "env",
    "envs",
    "files",
    "patchesStrategicMerge",
    "path",
    "paths",
    "targetFilePath",
    "valuesFile",
)
# What these hold is free text, or the paths of fields.
_OPAQUE_KEYS = ("valuesInline", "fieldSpecs", "fields", "pairs", "commonLabels", "commonAnnotations")


@dataclass(slots=True)
class Survey:
    network: Network
    tree: Callable[[str, str], Path]
    limits: Limits
    workspace: Workspace = field(default_factory=Workspace)
    # Each kustomization by its file, as Kustomize is to see it.
    kustomizations: dict[Path, Json] = field(default_factory=dict)
    # The files of those that differ from the original.
    changed: set[Path] = field(default_factory=set)
    unseen: list[Unseen] = field(default_factory=list)
    has_charts: bool = False

    def visit(self, place: Repository, additions: Json | None = None) -> None:
        """`additions` are the entries that an Application appends to the lists of its own kustomization."""
        files = (place.folder / name for name in KUSTOMIZATION_NAMES)
        file = next((file for file in files if file.exists()), None)
        # Kustomize itself reports a folder without one, and a cycle.
        if file is None or file in self.kustomizations:
            return
        shown = os.path.relpath(file, place.root)
        original = _parse(read_file(place.regular_file(file, shown), self.limits), shown, self.limits)
        self.kustomizations[file] = body = dict(original)
        self.workspace.copied[file] = file
        for key, entries in (additions or {}).items():
            body[key] = [*sequence(body, key), *entries]
        self._localize(body, place)
        if body != original:
            self.changed.add(file)

    def _localize(self, body: Json, place: Repository) -> None:
        home = text(body, "helmGlobals", "chartHome")
        for key, value in body.items():
            if key in _RESOURCE_LISTS:
                body[key] = self._each(value, lambda entry: self._resource(entry, place))
            elif key in _PLUGIN_LISTS:
                body[key] = self._each(value, lambda entry: self._plugin(entry, place))
            elif key == "helmCharts":
                body[key] = self._each(value, lambda chart: self._chart(chart, home, place))
            elif key == "helmChartInflationGenerator":
                body[key] = self._each(value, _refuse_old_chart)
            else:
                body[key] = self._files_under(key, value, place)

    def _each(self, entries: Any, localize: Callable[[Any], Any]) -> Any:
        """An entry that cannot be seen is left out."""
        if not isinstance(entries, list):
            return entries
        kept = []
        for entry in entries:
            try:
                kept.append(localize(entry))
            except UnseenError as error:
                self.unseen.append(error.unseen)
        return kept

    def _resource(self, entry: object, place: Repository) -> object:
        if not isinstance(entry, str) or "\0" in entry:
            return entry
        path = real_path(place.folder / entry)
        if path.is_dir():
            base = Repository(place.root, place.confine(path, entry))
        elif is_remote(entry) and not is_remote_file(entry):
            base = self._remote_base(entry)
        elif is_http(entry) or path.exists():
            return self._file(entry, place)
        else:
            folder = os.path.relpath(place.folder, place.root)
            raise InputError(f"the kustomization in {folder} names {entry}, which does not exist; correct it")
        self.visit(base)
        if base.folder == Path(os.path.normpath(place.folder / entry)):
            return entry
        return os.path.relpath(base.folder, place.folder)

    def _remote_base(self, entry: str) -> Repository:
        url, folder, revision = remote_base(entry)
        root = self.tree(url, revision)
        path = real_path(root / folder.lstrip("/"))
        if not (path.is_relative_to(root) and path.is_dir()):
            raise InputError(f"{without_credentials(entry)}: the repository has no such folder; correct it")
        return Repository(root, path)

    def _files_under(self, key: str, value: Any, place: Repository) -> Any:
        if key in _OPAQUE_KEYS:
            return value
        if isinstance(value, dict):
            return {inner: self._files_under(inner, item, place) for inner, item in value.items()}
        if isinstance(value, list):
            return self._each(value, lambda item: self._files_under(key, item, place))
        if not isinstance(value, str) or key not in _FILE_KEYS:
            return value
        if key == "files" and "=" in value and not is_http(value):
            name, _, file = value.partition("=")
            return f"{name}={self._file(file, place)}"
        return self._file(value, place)

    def _file(self, entry: str, place: Repository) -> str:
        """Returns the path under which Kustomize will find it."""
        if is_http(entry):
            download = self.network.download(entry)
            # A generator names a key after its file.
            name = f".downloads/{download.name}/{Path(entry.partition('?')[0]).name}"
            self.workspace.copied[place.folder / name] = download
            return name
        path = Path(os.path.normpath(place.folder / entry))
        # Unlike Path.is_file, this takes an inline patch that is too long for a path.
        if os.path.isfile(path):  # noqa: PTH113
            real = real_path(place.confine(path, entry))
            self.workspace.copied[real] = real
            if real != path:
                self.workspace.aliases[path] = real
        return entry

    def _plugin(self, entry: object, place: Repository) -> object:
        """A generator or transformer: inline, in a file, or built from a folder."""
        if not isinstance(entry, str):
            return entry
        if "\n" in entry or entry.startswith("{"):
            settings = self._documents(entry.encode(), "an inline generator or transformer")
        else:
            known = set(self.workspace.copied)
            entry = self._resource(entry, place)
            files = [self.workspace.copied[path] for path in self.workspace.copied.keys() - known]
            settings = [
                body
                for file in sorted(files)
                if file not in self.kustomizations
                for body in self._documents(read_file(file, self.limits), file.name)
            ]
        for body in settings:
            self._plugin_settings(body, place)
        return entry

    def _plugin_settings(self, body: Json, place: Repository) -> None:
        if body.get("apiVersion") != "builtin":
            reason = f"Kustomize would run the plugin {text(body, 'kind')}, and no plugin is run here"
            raise UnseenError(Unseen(reason, "check by hand what it adds or changes"))
        if body.get("kind") == "HelmChartInflationGenerator":
            localized = self._chart(body, text(body, "chartHome"), place)
        else:
            localized = self._files_under("", body, place)
        if localized != body:
            reason = f"the settings of a {text(body, 'kind')} name a file by its URL"
            raise UnseenError(Unseen(reason, "keep the file in the repository"))

    def _documents(self, data: bytes, name: str) -> list[Json]:
        values = (document.value for document in read_documents(data, name, self.limits))
        return [value for value in values if text(value, "kind")]

    def _chart(self, chart: object, home: str, place: Repository) -> object:
        """Puts the chart where Kustomize looks before it pulls."""
        self.has_charts = True
        name, url, version = (
            text(chart, "name"),
            text(chart, "repo"),
            str(mapping(chart).get("version") or ""),
        )
        if not name:
            return chart
        written = os.path.join(home or "charts", f"{name}-{version}" if url and version else "", name)  # noqa: PTH118
        path = original = place.confine(Path(os.path.normpath(place.folder / written)), written)
        if os.path.isabs(written):  # noqa: PTH117
            raise InputError(f"the chart {written} has an absolute path; write it from the kustomization")
        if url and not path.is_dir():
            original = pull_chart(self.network, url, name, version).folder
        if original.is_dir():
            self.workspace.linked[path] = original
            if self.network.cache.offline:
                for schema in remote_schemas(original):
                    self.workspace.written[path / schema.relative_to(original)] = b"{}"
            # Kustomize reads value files itself, and follows no link out of its folder.
            for file in _value_files(original):
                self.workspace.copied[path / file.name] = file
        return self._files_under("", chart, place)


@lru_cache(maxsize=256)
def _parse(data: bytes, name: str, limits: Limits) -> Json:
    """Many Applications share a base. The result must not be changed."""
    return parse_mapping(data, name, limits)


def _value_files(chart: Path) -> Iterator[Path]:
    for file in chart.glob("*.y*ml"):
        if file.is_file() and real_path(file).is_relative_to(real_path(chart)):
            yield file


def _refuse_old_chart(chart: object) -> None:
    name = text(chart, "chartName")
    reason = f"the chart {name} is listed under the deprecated helmChartInflationGenerator"
    raise UnseenError(Unseen(reason, "list it under helmCharts", (name,)))
