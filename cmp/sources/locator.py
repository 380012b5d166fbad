"""Finds the files of a source: in a working tree, or in the cache."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from cmp.argocd.application import Source
from cmp.errors import InputError
from cmp.render.repository import Repository, real_path
from cmp.sources.charts import pull_chart
from cmp.sources.git import pull_tree
from cmp.sources.network import Network
from cmp.sources.outcome import Unseen, UnseenError
from cmp.sources.urls import same_repository, without_credentials


class Root(NamedTuple):
    path: Path
    is_working_tree: bool


@dataclass(frozen=True, slots=True)
class Locator:
    checkout: Path
    remotes: tuple[str, ...]
    mapped: Mapping[str, Path]
    network: Network

    def tree(self, url: str, revision: str, tag_prefix: str = "") -> Path:
        return self._working_tree(url) or pull_tree(self.network, url.strip(), revision.strip(), tag_prefix)

    def root_of(self, source: Source) -> Root:
        url, chart = source.repo_url.strip().rstrip("/"), source.chart
        if not url:
            raise InputError("its source has no repoURL; add one")
        if url.startswith("oci://") and (not chart or url.endswith(f"/{chart}")):
            # Since Argo CD 3.1 such a URL names the artifact itself.
            url, _, chart = url.rpartition("/")
        if chart:
            if folder := _find(f"{url}/{chart}", self.mapped):
                return Root(folder, True)
            return Root(pull_chart(self.network, url, chart, source.target_revision).folder, False)
        if folder := self._working_tree(url):
            return Root(folder, True)
        try:
            return Root(self.tree(url, source.target_revision, source.tag_prefix), False)
        except UnseenError as error:
            raise UnseenError(self._with_hint(error.unseen, source)) from None

    def _working_tree(self, url: str) -> Path | None:
        return _find(url, self.mapped) or _find(url, dict.fromkeys(self.remotes, self.checkout))

    def _with_hint(self, unseen: Unseen, source: Source) -> Unseen:
        """A fork, a mirror or a download has the folder, but not the remote."""
        if source.path.strip("./") and os.path.isdir(self.checkout / source.path):  # noqa: PTH112
            flag = f"--repo {without_credentials(source.repo_url)}={os.path.relpath(self.checkout)}"
            return replace(unseen, remedy=f"if that is this checkout, add {flag}; or else {unseen.remedy}")
        return unseen


def folder_of(source: Source, root: Path) -> Repository:
    # A chart is its own root.
    path = "" if source.chart else source.path
    if "\0" in path or path.startswith("/") or not real_path(root / path).is_relative_to(root):
        raise InputError(f"the path {path} leads outside the repository; write it from the root")
    folder = real_path(root / path)
    if not folder.is_dir():
        raise InputError(f"{source.repo_url} has no folder {path}; correct the source's path")
    return Repository(root, folder)


def _find(url: str, folders: Mapping[str, Path]) -> Path | None:
    return next((real_path(folder) for known, folder in folders.items() if same_repository(url, known)), None)
