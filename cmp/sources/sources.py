"""Locates each source of an Application, and hands it to its renderer."""

import os
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from cmp.argocd.application import Application, Destination, Source
from cmp.errors import InputError
from cmp.fields import Json
from cmp.limits import Limits
from cmp.render.admin import AdminSettings
from cmp.render.blocks import Helm, Kustomize
from cmp.render.bounded import os_errors_explained
from cmp.render.directory import render_directory
from cmp.render.folder import output_of
from cmp.render.helm.values import referenced_sources
from cmp.render.job import Job
from cmp.render.repository import Repository, real_path
from cmp.sources.cache import Cache, default_folder
from cmp.sources.charts import pull_chart
from cmp.sources.git import pull_tree
from cmp.sources.kustomize.build import build, harmless_options
from cmp.sources.kustomize.remotes import is_http
from cmp.sources.network import Network
from cmp.sources.options import Choice, check_fields, choose
from cmp.sources.outcome import Outcome, Unseen, UnseenError
from cmp.sources.umbrella import render_chart
from cmp.sources.urls import same_repository, without_credentials
from cmp.sources.variables import build_of


@dataclass(frozen=True, slots=True)
class Sources:
    """Make one for a run, and send it to any worker process."""

    # The checkout, and the URLs that mean it.
    root: Path
    remotes: tuple[str, ...] = ()
    # Other repositories that the user has on disk, by URL.
    repos: Mapping[str, Path] = field(default_factory=dict)
    offline: bool = False
    cache: Path = field(default_factory=lambda: default_folder(os.environ))
    # As in argocd-cm.
    kustomize_build_options: str = ""
    # The renderer that another plugin stands for, or `auto`. An empty name means one found by discovery.
    plugins: Mapping[str, str] = field(default_factory=dict)
    limits: Limits = field(default_factory=Limits)
    environ: Mapping[str, str] = field(default_factory=lambda: dict(os.environ), repr=False)
    started: float = field(default_factory=time.time)

    def render(self, application: Application, api_versions: Sequence[str] = ()) -> list[Outcome]:
        """One outcome for each source that gives manifests."""
        sources = [source for source in application.sources if source.gives_manifests]
        if not sources:
            return [Outcome(Source(), error="it has no source to render; add spec.source")]
        return [self._outcome(application, source, tuple(api_versions)) for source in sources]

    def render_folder(
        self, folder: Path, blocks: Json | None = None, name: str = "", namespace: str = ""
    ) -> Outcome:
        """A folder of the checkout that no Application names."""
        url = next(iter(self.remotes), str(self.root))
        path = os.path.relpath(real_path(folder), real_path(self.root))
        source = Source(url, path, blocks=blocks or {})
        application = Application(name, destination=Destination(namespace=namespace), sources=(source,))
        return replace(self, repos={url: self.root, **self.repos})._outcome(application, source, ())

    def tree(self, url: str, revision: str, tag_prefix: str = "") -> Path:
        """The root of a git repository. A working tree stands for every revision."""
        with os_errors_explained(self.cache):
            return self._working_tree(url) or pull_tree(
                self._network, url.strip(), revision.strip(), tag_prefix
            )

    @property
    def _network(self) -> Network:
        return Network(Cache(real_path(self.cache), self.offline, self.started), self.environ, self.limits)

    def _working_tree(self, url: str) -> Path | None:
        return _mapped(url, self.repos) or _mapped(url, dict.fromkeys(self.remotes, self.root))

    def _outcome(self, application: Application, source: Source, api_versions: tuple[str, ...]) -> Outcome:
        outcome = Outcome(replace(source, repo_url=without_credentials(source.repo_url)))
        try:
            outcome = replace(outcome, warnings=check_fields(source))
            with os_errors_explained(Path(source.path)):
                job, in_working_tree = self._job(application, source, api_versions)
                outcome = replace(
                    outcome, folder=job.folder, root=job.repository.root, in_working_tree=in_working_tree
                )
                choice = choose(source, job, self.plugins)
                outcome = replace(
                    outcome,
                    renderer=choice.renderer,
                    parameters=choice.parameters,
                    warnings=outcome.warnings + choice.warnings,
                )
                return self._rendered(outcome, application, _in_chosen_namespace(job, choice), choice)
        except UnseenError as error:
            return replace(outcome, unseen=(error.unseen,))
        except InputError as error:
            return replace(outcome, error=without_credentials(str(error)))

    def _job(
        self, application: Application, source: Source, api_versions: tuple[str, ...]
    ) -> tuple[Job, bool]:
        root, in_working_tree = self._locate(source)
        # A chart is its own root.
        path = "" if source.chart else source.path
        if "\0" in path or path.startswith("/") or not real_path(root / path).is_relative_to(root):
            raise InputError(f"the path {path} leads outside the repository; write it from the root")
        folder = real_path(root / path)
        if not folder.is_dir():
            raise InputError(f"{source.repo_url} has no folder {path}; correct the source's path")
        admin = AdminSettings(harmless_options(self.kustomize_build_options), value_schemes=("http", "https"))
        told = build_of(application, source, api_versions, self.environ)
        shown = Path(os.path.relpath(folder)) if in_working_tree else folder
        return Job(shown, Repository(root, folder), told, admin, self.limits, self.environ), in_working_tree

    def _locate(self, source: Source) -> tuple[Path, bool]:
        """The root of its files, and whether that is a working tree."""
        url, chart = source.repo_url.strip().rstrip("/"), source.chart
        if not url:
            raise InputError("its source has no repoURL; add one")
        if url.startswith("oci://") and (not chart or url.endswith(f"/{chart}")):
            # Since Argo CD 3.1 such a URL names the artifact itself.
            url, _, chart = url.rpartition("/")
        if chart:
            if mapped := _mapped(f"{url}/{chart}", self.repos):
                return mapped, True
            return pull_chart(self._network, url, chart, source.target_revision).folder, False
        try:
            return self.tree(url, source.target_revision, source.tag_prefix), bool(self._working_tree(url))
        except UnseenError as error:
            raise UnseenError(self._with_hint(error.unseen, source)) from None

    def _with_hint(self, unseen: Unseen, source: Source) -> Unseen:
        """A fork, a mirror or a download has the folder, but not the remote."""
        if source.path.strip("./") and os.path.isdir(self.root / source.path):  # noqa: PTH112
            mapping = f"--repo {without_credentials(source.repo_url)}={os.path.relpath(self.root)}"
            return replace(unseen, remedy=f"if that is this checkout, add {mapping}; or else {unseen.remedy}")
        return unseen

    def _rendered(self, outcome: Outcome, application: Application, job: Job, choice: Choice) -> Outcome:
        block = choice.block
        if isinstance(block, Helm):
            try:
                job = self._with_value_files(job, application, block, is_native=choice.parameters is None)
            except UnseenError as error:
                name = job.read_mapping("Chart.yaml").get("name")
                raise UnseenError(replace(error.unseen, charts=(str(name),))) from None
            output, unseen = render_chart(job, block, choice.shorthands, self._network)
        elif isinstance(block, Kustomize):
            output, unseen, has_charts = build(job, block, self._network, self.tree)
            is_native = choice.parameters is None and not choice.is_stand_in
            outcome = replace(outcome, needs_enable_helm=has_charts and is_native)
        else:
            return replace(outcome, chunks=tuple(render_directory(job, block)))
        if unseen and b"kind" not in output:
            return replace(outcome, unseen=tuple(unseen))
        return replace(outcome, chunks=(output_of(choice.renderer, output),), unseen=tuple(unseen))

    def _with_value_files(self, job: Job, application: Application, block: Helm, *, is_native: bool) -> Job:
        """Finds those that are in other sources, or behind a URL."""
        lenders = {f"${source.ref}": source for source in application.sources if source.ref}
        references = {}
        # Argo CD shows a plugin only its own source.
        for name in referenced_sources(block) if is_native else ():
            if name not in lenders:
                raise InputError(f"helm reads a file from {name}; give one source `ref: {name[1:]}`")
            if lenders[name].chart:
                raise InputError(f"the source {name} is a chart, and Argo CD reads values only from git")
            root, _ = self._locate(lenders[name])
            references[name] = Repository(root, root)
        files = (*block.value_files, *(parameter.path for parameter in block.file_parameters))
        urls = filter(is_http, map(job.build.substitute, files))
        return replace(
            job, references=references, downloads={url: str(self._network.download(url)) for url in urls}
        )


def _mapped(url: str, folders: Mapping[str, Path]) -> Path | None:
    return next((real_path(folder) for known, folder in folders.items() if same_repository(url, known)), None)


def _in_chosen_namespace(job: Job, choice: Choice) -> Job:
    """Our plugin's `namespace` parameter replaces the destination."""
    namespace = (choice.parameters or {}).get("namespace")
    if not isinstance(namespace, str):
        return job
    variables = {**job.build.variables, "ARGOCD_APP_NAMESPACE": namespace}
    return replace(job, build=replace(job.build, variables=variables))
