"""Reads what a fleet says of its own Argo CD: the health checks, and Kustomize's build options.

They are in argocd-cm, or in an ArgoCD resource. Where Argo CD's own chart or base cannot be rendered, they
are in the values and patches that would have gone into it.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from cmp.argocd.application import Application
from cmp.errors import InputError
from cmp.fields import Json, dig, mapping, sequence, text, texts
from cmp.fleet.model import Kind
from cmp.limits import Limits
from cmp.render import read_bytes
from cmp.render.options import KUSTOMIZATION_NAMES
from cmp.render.repository import real_path
from cmp.sources import Outcome, Sources
from cmp.yamlio.read import read_documents

_GROUP = "argoproj.io"
_HEALTH_KEY = f"resource.customizations.health.{_GROUP}_"
_TELLING_WORDS = (b"resource.customizations", b"resourceHealthChecks", b"buildOptions", b"BuildOptions")


@dataclass(frozen=True, slots=True)
class ArgoCdSettings:
    health_checks: frozenset[Kind] = frozenset()
    # One text for each place that sets them.
    build_options: frozenset[str] = frozenset()
    # Whether a whole argocd-cm or ArgoCD resource was seen, so that what is absent is known to be.
    is_complete: bool = False

    def __or__(self, other: "ArgoCdSettings") -> "ArgoCdSettings":
        return ArgoCdSettings(
            self.health_checks | other.health_checks,
            self.build_options | other.build_options,
            self.is_complete or other.is_complete,
        )

    @property
    def build_options_text(self) -> str:
        return " ".join(sorted(self.build_options))

    @property
    def refuses_helm(self) -> bool:
        return self.is_complete and "--enable-helm" not in self.build_options_text


def settings_in_manifests(bodies: Iterable[Json], limits: Limits) -> ArgoCdSettings:
    settings = ArgoCdSettings()
    for body in filter(_configures_argo_cd, bodies):
        settings |= _settings_in(body, limits) | ArgoCdSettings(is_complete=True)
    return settings


def settings_in_inputs(application: Application, render: Outcome, sources: Sources) -> ArgoCdSettings:
    """For a source that could not be rendered whole."""
    limits = sources.limits
    helm = mapping(render.source.blocks, "helm")
    inputs = [helm.get("valuesObject") or _parsed(text(helm, "values").encode(), limits)]
    for parameter in sequence(helm, "parameters"):
        key = text(parameter, "name").replace("\\.", "\0").rpartition(".")[2].replace("\0", ".")
        inputs.append({key: dig(parameter, "value")})
    for file in (*_value_files(application, render, sources), *_kustomize_inputs(render, limits)):
        with suppress(InputError):
            data = read_bytes(file, limits).data
            if any(word in data for word in _TELLING_WORDS):
                inputs.append(_parsed(data, limits))
    return _settings_in(inputs, limits)


def _configures_argo_cd(body: Json) -> bool:
    if text(body, "kind") == "ArgoCD":
        return text(body, "apiVersion").startswith(f"{_GROUP}/")
    return text(body, "kind") == "ConfigMap" and text(body, "metadata", "name") == "argocd-cm"


def _settings_in(value: object, limits: Limits) -> ArgoCdSettings:
    """The keys are looked for at any depth, since charts and umbrella charts nest them as they like."""
    checked: list[str] = []
    options: set[str] = set()
    for key, setting in _entries(value):
        if key in ("kustomize.buildOptions", "kustomizeBuildOptions") and text(setting):
            options.add(text(setting))
        elif key.startswith(_HEALTH_KEY) and text(setting).strip():
            checked.append(f"{_GROUP}/{key.removeprefix(_HEALTH_KEY)}")
        elif key in ("resource.customizations", "resourceCustomizations"):
            for kinds in _parsed(text(setting).encode(), limits):
                checked += [kind for kind in mapping(kinds) if text(kinds, kind, "health.lua")]
        elif key == "resourceHealthChecks":
            checked += [f"{text(entry, 'group')}/{text(entry, 'kind')}" for entry in sequence(setting)]
    kinds = [kind for kind in Kind if any(fnmatchcase(f"{_GROUP}/{kind}", pattern) for pattern in checked)]
    return ArgoCdSettings(frozenset(kinds), frozenset(options))


def _entries(value: object) -> Iterator[tuple[str, object]]:
    for key, item in mapping(value).items():
        yield key, item
        yield from _entries(item)
    for item in sequence(value):
        yield from _entries(item)
    # A configMapGenerator's way to write them.
    for literal in texts(value, "literals"):
        key, _, item = literal.partition("=")
        yield key, item.strip("\"'")


def _value_files(application: Application, render: Outcome, sources: Sources) -> Iterator[Path]:
    lenders = {f"${source.ref}": source for source in application.sources if source.ref}
    for written in ("values.yaml", *texts(render.source.blocks, "helm", "valueFiles")):
        first, _, rest = written.partition("/")
        if lender := lenders.get(first):
            with suppress(InputError):
                root = sources.tree(lender.repo_url, lender.target_revision)
                yield from _within(root, root / rest)
        elif render.folder and render.root:
            yield from _within(render.root, render.folder / written if first else render.root / rest)


def _kustomize_inputs(render: Outcome, limits: Limits) -> Iterator[Path]:
    """The kustomization, the files that it names, and those of the local bases."""
    if render.folder is None or render.root is None:
        return
    waiting, visited = [real_path(render.folder)], set()
    while waiting:
        path = waiting.pop()
        if path in visited:
            continue
        visited.add(path)
        if path.is_dir():
            waiting += [file for name in KUSTOMIZATION_NAMES for file in _within(render.root, path / name)]
            continue
        yield path
        if path.name in KUSTOMIZATION_NAMES:
            with suppress(InputError):
                names = _texts_in(_parsed(read_bytes(path, limits).data, limits))
                waiting += [found for name in names for found in _within(render.root, path.parent / name)]


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    for item in (*mapping(value).values(), *sequence(value)):
        yield from _texts_in(item)


def _within(root: Path, path: Path) -> list[Path]:
    # Unlike Path.exists, this takes any text, however long.
    if os.path.exists(path) and real_path(path).is_relative_to(real_path(root)):  # noqa: PTH110
        return [real_path(path)]
    return []


def _parsed(data: bytes, limits: Limits) -> list[object]:
    """What cannot be read says nothing. The render of its app reports it."""
    try:
        return [document.value for document in read_documents(data, "", limits)]
    except InputError:
        return []
