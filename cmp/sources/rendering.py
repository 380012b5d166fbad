"""Hands a source that has been located to its renderer."""

from dataclasses import replace

from cmp.argocd.application import Application
from cmp.errors import InputError
from cmp.fields import text
from cmp.render.blocks import Helm, Kustomize
from cmp.render.directory import render_directory
from cmp.render.folder import output_of
from cmp.render.helm.values import referenced_sources
from cmp.render.job import Job
from cmp.render.repository import Repository
from cmp.sources.kustomize.build import build
from cmp.sources.kustomize.remotes import is_http
from cmp.sources.locator import Locator
from cmp.sources.options import Choice
from cmp.sources.outcome import Outcome, UnseenError
from cmp.sources.umbrella import render_chart


def rendered(
    outcome: Outcome, application: Application, job: Job, choice: Choice, locator: Locator
) -> Outcome:
    job, block = _in_chosen_namespace(job, choice), choice.block
    if isinstance(block, Helm):
        try:
            # Argo CD shows a plugin only its own source.
            if choice.is_native:
                job = replace(job, references=_references(application, block, locator))
            job = replace(job, downloads=_downloads(job, block, locator))
        except UnseenError as error:
            name = text(job.read_mapping("Chart.yaml"), "name")
            raise UnseenError(replace(error.unseen, charts=(name,))) from None
        output, unseen = render_chart(job, block, choice.shorthands, locator.network)
    elif isinstance(block, Kustomize):
        output, unseen, has_charts = build(job, block, locator.network, locator.tree)
        outcome = replace(outcome, needs_enable_helm=has_charts and choice.is_native)
    else:
        return replace(outcome, chunks=tuple(render_directory(job, block)))
    # Nothing but the comments of stand-ins may be left.
    if unseen and b"kind" not in output:
        return replace(outcome, unseen=tuple(unseen))
    return replace(outcome, chunks=(output_of(choice.renderer, output),), unseen=tuple(unseen))


def _in_chosen_namespace(job: Job, choice: Choice) -> Job:
    """Our plugin's `namespace` parameter replaces the destination."""
    if not (namespace := text(choice.parameters, "namespace")):
        return job
    variables = {**job.build.variables, "ARGOCD_APP_NAMESPACE": namespace}
    return replace(job, build=replace(job.build, variables=variables))


def _references(application: Application, block: Helm, locator: Locator) -> dict[str, Repository]:
    lenders = {f"${source.ref}": source for source in application.sources if source.ref}
    references = {}
    for name in referenced_sources(block):
        if name not in lenders:
            raise InputError(f"helm reads a file from {name}; give one source `ref: {name[1:]}`")
        if lenders[name].chart:
            raise InputError(f"the source {name} is a chart, and Argo CD reads values only from git")
        root = locator.root_of(lenders[name]).path
        references[name] = Repository(root, root)
    return references


def _downloads(job: Job, block: Helm, locator: Locator) -> dict[str, str]:
    files = (*block.value_files, *(parameter.path for parameter in block.file_parameters))
    urls = filter(is_http, map(job.build.substitute, files))
    return {url: str(locator.network.download(url)) for url in urls}
