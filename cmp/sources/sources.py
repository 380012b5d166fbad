"""The way in: from an Application to what each of its sources renders."""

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
from cmp.render.bounded import os_errors_explained
from cmp.render.job import Job
from cmp.render.repository import real_path
from cmp.render.variables import Build
from cmp.sources.cache import Cache, default_folder
from cmp.sources.kustomize.build import harmless_options
from cmp.sources.locator import Locator, Root, folder_of
from cmp.sources.network import Network
from cmp.sources.options import check_fields, choose
from cmp.sources.outcome import Outcome, UnseenError
from cmp.sources.rendering import rendered
from cmp.sources.urls import without_credentials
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

    @property
    def own_urls(self) -> tuple[str, ...]:
        """Every URL that means the checkout."""
        root = real_path(self.root)
        return *self.remotes, *(url for url, folder in self.repos.items() if real_path(folder) == root)

    def with_checkout_at(self, copy: Path) -> "Sources":
        return replace(self, root=copy, repos={**self.repos, **dict.fromkeys(self.own_urls, copy)})

    def tree(self, url: str, revision: str) -> Path:
        """The root of a git repository. A working tree stands for every revision."""
        with os_errors_explained(self.cache):
            return self._locator.tree(url, revision)

    @property
    def _locator(self) -> Locator:
        cache = Cache(real_path(self.cache), self.offline, self.started)
        return Locator(self.root, self.remotes, self.repos, Network(cache, self.environ, self.limits))

    def _outcome(self, application: Application, source: Source, api_versions: tuple[str, ...]) -> Outcome:
        """Keeps what it has learnt so far, should a step fail."""
        outcome = Outcome(replace(source, repo_url=without_credentials(source.repo_url)))
        locator = self._locator
        try:
            with os_errors_explained(Path(source.path)):
                outcome = replace(outcome, warnings=check_fields(source))
                root = locator.root_of(source)
                job = self._job(source, root, build_of(application, source, api_versions, self.environ))
                outcome = replace(
                    outcome, folder=job.folder, root=root.path, in_working_tree=root.is_working_tree
                )
                choice = choose(source, job, self.plugins)
                warnings = outcome.warnings + choice.warnings
                outcome = replace(
                    outcome, renderer=choice.renderer, parameters=choice.parameters, warnings=warnings
                )
                return rendered(outcome, application, job, choice, locator)
        except UnseenError as error:
            return replace(outcome, unseen=(error.unseen,))
        except InputError as error:
            return replace(outcome, error=without_credentials(str(error)))

    def _job(self, source: Source, root: Root, build: Build) -> Job:
        repository = folder_of(source, root.path)
        shown = Path(os.path.relpath(repository.folder)) if root.is_working_tree else repository.folder
        admin = AdminSettings(harmless_options(self.kustomize_build_options), value_schemes=("http", "https"))
        return Job(shown, repository, build, admin, self.limits, self.environ)
