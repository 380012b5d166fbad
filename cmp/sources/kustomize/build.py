"""Runs Kustomize: in the checkout if all is there, and otherwise in a workspace."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cmp.fields import Json
from cmp.render.blocks import Kustomize
from cmp.render.decoding import encode
from cmp.render.job import Job
from cmp.render.kustomize import components_of, edit_and_build, edits_kustomization, kustomization_file
from cmp.render.process.runner import RendererError, Runner
from cmp.sources.kustomize.lenient import with_lenient_patches, without_replacements
from cmp.sources.kustomize.survey import Survey
from cmp.sources.network import Network
from cmp.sources.outcome import Unseen
from cmp.sources.urls import without_credentials
from cmp.yamlio.write import dump

# The options come from the repository. Others would let it run programs, or write files.
_HARMLESS_OPTION = re.compile(
    r"(--(?:load[-_]restrictor|reorder|helm-kube-version|helm-api-versions))[=\s]+(\w[\w./,-]*)"
)


class Built(NamedTuple):
    output: bytes
    unseen: list[Unseen]
    has_charts: bool


def harmless_options(build_options: str) -> tuple[str, ...]:
    return tuple(f"{flag}={value}" for flag, value in _HARMLESS_OPTION.findall(build_options))


def build(job: Job, options: Kustomize, network: Network, tree: Callable[[str, str], Path]) -> Built:
    kustomization_file(job)
    # These may name files and repositories too, so they are surveyed with the rest.
    additions = {"patches": [*map(encode, options.patches)], "components": components_of(job, options)}
    options = replace(options, patches=(), components=(), version="")
    survey = Survey(network, tree, job.limits)
    survey.visit(job.repository, {key: entries for key, entries in additions.items() if entries})

    flags = job.admin.kustomize_build_options + (("--enable-helm",) if survey.has_charts else ())
    job = replace(
        job,
        admin=replace(job.admin, kustomize_build_options=flags),
        environ={**job.environ, "GIT_ALLOW_PROTOCOL": "none"},
    )
    with job.runner() as runner:
        if survey.changed or survey.has_charts or edits_kustomization(job, options):
            output = _build_in_workspace(job, options, survey, runner)
        else:
            output = edit_and_build(job, options, job.repository.folder, runner)
    return Built(output, list(dict.fromkeys(survey.unseen)), survey.has_charts)


def _build_in_workspace(job: Job, options: Kustomize, survey: Survey, runner: Runner) -> bytes:
    def attempt(kustomizations: dict[Path, Json]) -> bytes:
        for file, body in kustomizations.items():
            survey.workspace.written[file] = dump(body).encode(errors="replace")
        folder = survey.workspace.build(runner.scratch, job.repository.folder)
        return edit_and_build(job, options, folder, runner)

    try:
        return attempt({file: survey.kustomizations[file] for file in survey.changed})
    except RendererError:
        if not survey.unseen:
            raise
    options = replace(options, replicas=())
    for kustomizations in _ever_more_lenient(survey):
        try:
            return attempt(kustomizations)
        except RendererError as error:
            complaint = without_credentials(str(error).splitlines()[-1])
    reason = f"what is left of the kustomization does not build ({complaint})"
    survey.unseen.append(Unseen(reason, survey.unseen[0].remedy))
    return b""


def _ever_more_lenient(survey: Survey) -> Iterator[dict[Path, Json]]:
    lenient = {
        file: with_lenient_patches(body, file.parent, survey.workspace, survey.limits)
        for file, body in survey.kustomizations.items()
    }
    yield lenient
    if any(body.get("replacements") or body.get("vars") for body in lenient.values()):
        yield {file: without_replacements(body) for file, body in lenient.items()}
