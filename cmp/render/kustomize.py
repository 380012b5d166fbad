"""Applies an Application's overrides to a kustomization and builds it, as Argo CD does."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from cmp.errors import InputError
from cmp.render.app import App, parse_mapping
from cmp.render.blocks import Kustomize, Patch, Replica
from cmp.render.bounded import read_file
from cmp.render.decoding import encode
from cmp.render.mirror import writable_app
from cmp.render.options import KUSTOMIZATION_NAMES
from cmp.render.runner import Runner, runner_for
from cmp.render.variables import api_versions, kube_version

BUILD_OPTIONS_VARIABLE = "AUTOWAVE_KUSTOMIZE_BUILD_OPTIONS"
VERSIONS_VARIABLE = "AUTOWAVE_KUSTOMIZE_VERSIONS"


def render_kustomization(app: App, options: Kustomize) -> bytes:
    folder = app.repository.app
    file = next((name for name in KUSTOMIZATION_NAMES if (folder / name).exists()), None)
    if file is None:
        raise InputError(f"{app.folder} has no kustomization.yaml; add one, or drop the Kustomize options")
    app.repository.regular_file(folder / file, str(app.folder / file))
    program = _program(app, options.version)
    flags = app.environ.get(BUILD_OPTIONS_VARIABLE, "").split()
    # Kustomize then downloads charts into whichever folder asks for them.
    with_helm = any("--enable-helm" in flag for flag in flags)
    edits, components = list(_edits(app, options)), _components(app, options)

    with runner_for(app) as runner:
        if edits or options.patches or components or with_helm:
            folder = writable_app(
                app.repository, runner.scratch, (file, "charts"), whole_repository=with_helm
            )
        for edit in edits:
            runner.run(f"kustomize edit {edit[0]} {edit[1]}", [program, "edit", *edit], folder)
        if options.patches:
            _append_patches(folder / file, options.patches, app)
        if components:
            command = [program, "edit", "add", "component", "--", *components]
            runner.run("kustomize edit add component", command, folder)
        if with_helm:
            flags += _helm_flags(app, options, program, runner)
        root = Path(os.path.normpath(folder / os.path.relpath(app.repository.root, app.repository.app)))
        return runner.run("kustomize build", [program, "build", str(folder), *flags], root)


def _program(app: App, version: str) -> str:
    entries = app.environ.get(VERSIONS_VARIABLE, "").replace(",", " ").split()
    programs = {"": "kustomize"} | dict(entry.partition("=")[::2] for entry in entries)
    if not programs.get(version):
        raise InputError(
            f"kustomize.version is {version}, which is not installed; remove the field, "
            f"or have the sidecar's admin add {version}=PATH to {VERSIONS_VARIABLE}"
        )
    return programs[version]


def _edits(app: App, options: Kustomize) -> Iterator[list[str]]:
    """The arguments of each `kustomize edit`, in Argo CD's order."""
    annotate = app.substitute if options.common_annotations_envsubst else str
    label_flags = (
        ["--force"] * options.force_common_labels
        + ["--without-selector"] * options.label_without_selector
        + ["--include-templates"] * options.label_include_templates
    )
    edits: list[tuple[list[str], list[str]]] = [
        (["set", "nameprefix"], [options.name_prefix] if options.name_prefix else []),
        (["set", "namesuffix"], [options.name_suffix] if options.name_suffix else []),
        (["set", "image"], [app.substitute(image) for image in options.images]),
        (["set", "replicas"], [f"{replica.name}={_count(replica)}" for replica in options.replicas]),
        (
            ["add", "label", *label_flags],
            [f"{key}:{app.substitute(value)}" for key, value in options.common_labels.items()],
        ),
        (
            ["add", "annotation"] + ["--force"] * options.force_common_annotations,
            [f"{key}:{annotate(value)}" for key, value in options.common_annotations.items()],
        ),
        (["set", "namespace"], [options.namespace] if options.namespace else []),
    ]
    return ([*command, "--", *values] for command, values in edits if values)


def _count(replica: Replica) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,18}", str(replica.count)):
        raise InputError(f"kustomize.replicas: the count of {replica.name} must be a whole number")
    return int(replica.count)


def _components(app: App, options: Kustomize) -> list[str]:
    found = []
    for component in options.components:
        if "\0" in component:
            raise InputError("kustomize.components: a path has a NUL character; remove it")
        path = Path(os.path.normpath(app.repository.app / component))
        # To Argo CD a remote component, or one beyond the root, counts as missing.
        if (
            options.ignore_missing_components
            and not app.repository.cut_off
            and not app.repository.holds(path)
        ):
            continue
        if app.repository.confine(path, component).exists() or not options.ignore_missing_components:
            found.append(component)
    return found


def _append_patches(file: Path, patches: tuple[Patch, ...], app: App) -> None:
    from cmp.yamlio.write import dump

    for patch in patches:
        if patch.path:
            app.repository.locate(os.path.relpath(app.repository.app / patch.path, app.repository.app))
    name = str(app.folder / file.name)
    kustomization = parse_mapping(read_file(file, app.limits), name, app.limits)
    existing = kustomization.get("patches") or []
    if not isinstance(existing, list):
        raise InputError(f"{name}: patches must be a list")
    patched = {**kustomization, "patches": [*existing, *map(encode, patches)]}
    file.write_bytes(dump(patched).encode(errors="replace"))


def _helm_flags(app: App, options: Kustomize, program: str, runner: Runner) -> list[str]:
    """Kustomize has taken these since 5.3."""
    installed = re.search(
        rb"(\d+)\.(\d+)", runner.run("kustomize version", [program, "version"], runner.scratch)
    )
    if installed and (int(installed[1]), int(installed[2])) < (5, 3):
        return []
    version = kube_version(options.kube_version, app.environ)
    flags = [f"--helm-kube-version={version}"] if version else []
    return flags + [f"--helm-api-versions={api}" for api in api_versions(options.api_versions, app.environ)]
