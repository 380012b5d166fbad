"""Turns Application manifests into what the sidecar would be told about each of their sources."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from cmp.adopt.manifests import Definition, definitions
from cmp.adopt.sources import native_blocks, obstacle
from cmp.argocd.application import Application, Source
from cmp.errors import InputError
from cmp.fields import Json, sequence, text, texts
from cmp.limits import Limits
from cmp.render.bounded import os_errors_explained, read_file, searchable
from cmp.render.directory import walk
from cmp.render.variables import substitute
from cmp.sources.variables import NAMESPACE_VARIABLE, build_variables, exact_revision
from cmp.yamlio.read import read_documents
from cmp.yamlio.write import dump


@dataclass(frozen=True, slots=True)
class SidecarCall:
    """What the sidecar is told about one source of an Application."""

    name: str
    # The destination.
    namespace: str = ""
    source_path: str = ""
    repo_url: str = ""
    environ: Mapping[str, str] = field(default_factory=dict)
    # Why it cannot be rendered from a checkout of its repository, or nothing.
    problem: str = ""
    # The only problem is that the files come from a registry, so a folder that holds them will do.
    is_packaged: bool = False
    sync_options: tuple[str, ...] = ()

    def sidecar_environ(self, ours: Mapping[str, str]) -> dict[str, str]:
        """Its variables over ours. In the sidecar, `plugin.env` alone gives ARGOCD_ENV_*."""
        inherited = {name: value for name, value in ours.items() if not name.startswith("ARGOCD_ENV_")}
        return {**inherited, **self.environ}


def read_applications(
    path: Path, limits: Limits, environ: Mapping[str, str] = os.environ
) -> list[SidecarCall]:
    """Those in a file, or in a folder and its subfolders. `environ` supplies what no manifest says."""
    with os_errors_explained(path):
        found = list(_read_folder(path, limits, environ) if path.is_dir() else _read(path, limits, environ))
    if not found:
        raise InputError(f"{path} holds no Argo CD Application; name a manifest of that kind")
    return found


def _read_folder(folder: Path, limits: Limits, environ: Mapping[str, str]) -> Iterator[SidecarCall]:
    for file in walk(folder, recurse=True):
        if file.suffix not in (".yaml", ".yml", ".json") or not file.is_file():
            continue
        if re.search(rb"""kind["']?\s*:\s*["']?Application""", searchable(read_file(file, limits))):
            try:
                yield from _read(file, limits, environ)
            except InputError as error:
                # Most likely a chart's template, which must not hide the files beside it.
                yield SidecarCall(str(file), problem=str(error))


def _read(file: Path, limits: Limits, environ: Mapping[str, str]) -> Iterator[SidecarCall]:
    for document in read_documents(read_file(file, limits), str(file), limits):
        for definition in definitions(document):
            if definition.is_set:
                remedy = "write out its Applications with `argocd appset generate -o yaml`"
                yield SidecarCall(definition.name, problem=f"it is an ApplicationSet; {remedy}")
            elif sources := definition.sources():
                yield from (_application(definition, source, environ) for source in sources.values())
            else:
                yield SidecarCall(definition.name, problem="it has no source; add spec.source")


def _application(definition: Definition, source: Json, environ: Mapping[str, str]) -> SidecarCall:
    variables = _build_variables(definition, source, environ)
    known = variables | {name: environ.get(name, "") for name in ("KUBE_VERSION", "KUBE_API_VERSIONS")}
    for entry in sequence(source, "plugin", "env"):
        variables[f"ARGOCD_ENV_{text(entry, 'name')}"] = substitute(text(entry, "value"), known)
    parameters = sequence(source, "plugin", "parameters") + [
        {"name": name, "string": dump(block)} for name, block in native_blocks(source).items()
    ]
    variables["ARGOCD_APP_PARAMETERS"] = json.dumps(parameters or None)

    path, url = text(source, "path"), text(source, "repoURL")
    problem = obstacle(source)
    if os.path.normpath(path).partition("/")[0] in ("", ".."):
        problem = "its path leads outside the repository; write it from the repository's root"
    if any("\0" in name + value for name, value in variables.items()):
        problem = "one of its fields has a NUL character; remove it"
    is_packaged = not problem and bool(source.get("chart") or url.startswith("oci://"))
    if is_packaged:
        problem = (
            "its files come from a registry, not from Git; unpack them (`helm pull --untar`), "
            "and name that folder with --application"
        )
    namespace = variables["ARGOCD_APP_NAMESPACE"]
    sync_options = tuple(texts(definition.body, "spec", "syncPolicy", "syncOptions"))
    return SidecarCall(definition.name, namespace, path, url, variables, problem, is_packaged, sync_options)


def _build_variables(definition: Definition, source: Json, environ: Mapping[str, str]) -> dict[str, str]:
    # What `kubectl get` prints names Argo CD's namespace.
    argo_namespace = environ.get(NAMESPACE_VARIABLE) or text(definition.body, "status", "controllerNamespace")
    parsed = Source.from_manifest(source)
    revision = environ.get("ARGOCD_APP_REVISION") or exact_revision(parsed)
    return build_variables(Application.from_manifest(definition.body), parsed, argo_namespace, revision)
