"""Applies an Application's overrides to a kustomization and builds it, as Argo CD does."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from cmp.errors import InputError
from cmp.render.admin import VERSIONS_VARIABLE
from cmp.render.blocks import Kustomize, Patch, Replica
from cmp.render.bounded import read_file
from cmp.render.decoding import encode
from cmp.render.job import Job, parse_mapping
from cmp.render.mirror import writable_copy
from cmp.render.options import KUSTOMIZATION_NAMES
from cmp.render.process.runner import RendererError, Runner

_ENABLE_HELM = "--enable-helm"


def render_kustomization(job: Job, options: Kustomize) -> bytes:
    """With Helm enabled, Kustomize downloads charts into whichever folder asks for them.

    That takes a copy of the whole repository. Most apps have no chart, so the first try is without Helm.
    """
    flags = tuple(flag for flag in job.admin.kustomize_build_options if _ENABLE_HELM not in flag)
    try:
        return _render(replace(job, admin=replace(job.admin, kustomize_build_options=flags)), options)
    except RendererError as error:
        if not (_enables_helm(job) and _ENABLE_HELM in str(error)):
            raise
    return _render(job, options)


def _render(job: Job, options: Kustomize) -> bytes:
    folder, file, with_helm = job.repository.folder, kustomization_file(job), _enables_helm(job)
    with job.runner() as runner:
        if with_helm or edits_kustomization(job, options):
            written = (file.name, "charts")
            folder = writable_copy(job.repository, runner.scratch, written, whole_repository=with_helm)
        return edit_and_build(job, options, folder, runner)


def kustomization_file(job: Job) -> Path:
    folder = job.repository.folder
    name = next((name for name in KUSTOMIZATION_NAMES if (folder / name).exists()), None)
    if name is None:
        raise InputError(f"{job.folder} has no kustomization.yaml; add one, or drop the Kustomize options")
    return job.repository.regular_file(folder / name, str(job.folder / name))


def edits_kustomization(job: Job, options: Kustomize) -> bool:
    return bool(any(_edits(job, options)) or options.patches or components_of(job, options))


def edit_and_build(job: Job, options: Kustomize, folder: Path, runner: Runner) -> bytes:
    """`folder` stands for the job's own. It must be a copy if there is anything to edit."""
    program, flags = _program(job, options.version), list(job.admin.kustomize_build_options)
    for edit in _edits(job, options):
        runner.run(f"kustomize edit {edit[0]} {edit[1]}", [program, "edit", *edit], folder)
    if options.patches:
        _append_patches(folder / kustomization_file(job).name, options.patches, job)
    if components := components_of(job, options):
        command = [program, "edit", "add", "component", "--", *components]
        runner.run("kustomize edit add component", command, folder)
    if _enables_helm(job):
        flags += _helm_flags(job, options, program, runner)
    root = Path(os.path.normpath(folder / os.path.relpath(job.repository.root, job.repository.folder)))
    return runner.run("kustomize build", [program, "build", str(folder), *flags], root)


def _enables_helm(job: Job) -> bool:
    return any(_ENABLE_HELM in flag for flag in job.admin.kustomize_build_options)


def _program(job: Job, version: str) -> str:
    programs = {"": "kustomize", **job.admin.kustomize_versions}
    if not programs.get(version):
        raise InputError(
            f"kustomize.version is {version}, which is not installed; remove the field, "
            f"or have the sidecar's admin add {version}=PATH to {VERSIONS_VARIABLE}"
        )
    return programs[version]


def _edits(job: Job, options: Kustomize) -> Iterator[list[str]]:
    """The arguments of each `kustomize edit`, in Argo CD's order."""
    annotate = job.build.substitute if options.common_annotations_envsubst else str
    label_flags = (
        ["--force"] * options.force_common_labels
        + ["--without-selector"] * options.label_without_selector
        + ["--include-templates"] * options.label_include_templates
    )
    edits: list[tuple[list[str], list[str]]] = [
        (["set", "nameprefix"], [options.name_prefix] if options.name_prefix else []),
        (["set", "namesuffix"], [options.name_suffix] if options.name_suffix else []),
        (["set", "image"], [job.build.substitute(image) for image in options.images]),
        (["set", "replicas"], [f"{replica.name}={_count(replica)}" for replica in options.replicas]),
        (
            ["add", "label", *label_flags],
            [f"{key}:{job.build.substitute(value)}" for key, value in options.common_labels.items()],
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


def components_of(job: Job, options: Kustomize) -> list[str]:
    found = []
    for component in options.components:
        if "\0" in component:
            raise InputError("kustomize.components: a path has a NUL character; remove it")
        path = Path(os.path.normpath(job.repository.folder / component))
        # To Argo CD a remote component, or one beyond the root, counts as missing.
        if (
            options.ignore_missing_components
            and not job.repository.cut_off
            and not job.repository.holds(path)
        ):
            continue
        if job.repository.confine(path, component).exists() or not options.ignore_missing_components:
            found.append(component)
    return found


def _append_patches(file: Path, patches: tuple[Patch, ...], job: Job) -> None:
    from cmp.yamlio.write import dump

    for patch in patches:
        if patch.path:
            job.repository.locate(os.path.relpath(job.repository.folder / patch.path, job.repository.folder))
    name = str(job.folder / file.name)
    kustomization = parse_mapping(read_file(file, job.limits), name, job.limits)
    existing = kustomization.get("patches") or []
    if not isinstance(existing, list):
        raise InputError(f"{name}: patches must be a list")
    patched = {**kustomization, "patches": [*existing, *map(encode, patches)]}
    file.write_bytes(dump(patched).encode(errors="replace"))


def _helm_flags(job: Job, options: Kustomize, program: str, runner: Runner) -> list[str]:
    """Kustomize has taken these since 5.3."""
    version = job.build.kube_version(options.kube_version)
    flags = [f"--helm-kube-version={version}"] if version else []
    flags += [f"--helm-api-versions={api}" for api in job.build.api_versions(options.api_versions)]
    if not flags:
        return []
    installed = re.search(
        rb"(\d+)\.(\d+)", runner.run("kustomize version", [program, "version"], runner.scratch)
    )
    return [] if installed and (int(installed[1]), int(installed[2])) < (5, 3) else flags
