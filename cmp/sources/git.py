"""Pulls the files of one commit of a git repository."""

import re
import shutil
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from cmp.errors import InputError
from cmp.render.process.runner import RendererError, Runner, start_runner
from cmp.sources.network import Network
from cmp.sources.urls import check_git_url, check_word, identity, without_credentials
from cmp.sources.versions import is_range, newest_tag

# A git hook runs us with these, which would turn every command on the user's own repository.
_LOCATING = (
    "GIT_ALTERNATE_OBJECT_DIRECTORIES",
    "GIT_COMMON_DIR",
    "GIT_DIR",
    "GIT_INDEX_FILE",
    "GIT_OBJECT_DIRECTORY",
    "GIT_WORK_TREE",
)
_COMMIT = re.compile(r"[0-9a-f]{40}")
_SHORT_COMMIT = re.compile(r"[0-9a-f]{7,39}")


def git_environment(environ: Mapping[str, str]) -> dict[str, str]:
    kept = {name: value for name, value in environ.items() if name not in _LOCATING}
    return kept | {"GIT_TERMINAL_PROMPT": "0", "GIT_ALLOW_PROTOCOL": "https:http:ssh:git:file"}


def pull_tree(network: Network, url: str, revision: str, tag_prefix: str = "") -> Path:
    check_git_url(url)
    check_word(revision, "the revision")
    network = replace(network, environ=git_environment(network.environ))
    remedy = f"check that git can reach it, or name a clone with --repo {without_credentials(url)}=FOLDER"
    with network.pulling(f"the repository {url}", remedy):
        commit = revision
        if not _COMMIT.fullmatch(revision):
            commit = _resolve(network, url, revision or "HEAD", tag_prefix)
        key = ("git", identity(url), commit)
        return network.cache.entry(key, lambda path: _fetch(network, url, commit, path), lasts=True)


def _resolve(network: Network, url: str, revision: str, tag_prefix: str) -> str:
    refs = _refs(network, url)
    for name in (revision, f"refs/heads/{revision}", f"refs/tags/{revision}"):
        if name in refs:
            return refs[name]
    if _SHORT_COMMIT.fullmatch(revision):
        return revision
    if is_range(revision):
        prefix = f"refs/tags/{tag_prefix}"
        tags = [name.removeprefix(prefix) for name in refs if name.startswith(prefix)]
        with start_runner(network.environ, network.limits) as runner:
            if tag := newest_tag(runner, tags, revision):
                return refs[prefix + tag]
    raise InputError(f"{without_credentials(url)} has no branch or tag {revision}; correct the revision")


def _refs(network: Network, url: str) -> dict[str, str]:
    def ask() -> str:
        with network.runner(url) as runner:
            return _git(runner, runner.scratch, "ls-remote", "--", url).decode(errors="replace")

    lines = network.cache.answer(("git-refs", identity(url)), ask).splitlines()
    # An annotated tag is followed by its commit, under the same name and `^{}`.
    return {name.removesuffix("^{}"): commit for commit, _, name in (line.partition("\t") for line in lines)}


def _fetch(network: Network, url: str, commit: str, path: Path) -> None:
    # A server that never answers is noticed sooner by a small request.
    _refs(network, url)
    with network.runner(url, is_large=True) as runner:
        clone = runner.scratch / "clone"
        clone.mkdir()
        _git(runner, clone, "init", "--quiet", "--template=")
        _git(runner, clone, "remote", "add", "--", "origin", url)
        try:
            _git(runner, clone, "fetch", "--quiet", "--depth=1", "origin", commit)
        except RendererError:
            # An abbreviated commit, or a server that does not give out commits by name.
            _git(runner, clone, "fetch", "--quiet", "--tags", "origin")
        try:
            _git(runner, clone, "checkout", "--quiet", "--detach", commit, "--")
        except RendererError:
            raise InputError(f"{without_credentials(url)} has no commit {commit}; correct it") from None
        if (clone / ".gitmodules").exists():
            # A repository must not bring in others from this machine's disk.
            remote_only = replace(
                runner, environ=runner.environ | {"GIT_ALLOW_PROTOCOL": "https:http:ssh:git"}
            )
            _git(remote_only, clone, "submodule", "--quiet", "update", "--init", "--recursive")
        # Git's own files hold the URL, and so perhaps a password.
        shutil.copytree(clone, path, symlinks=True, ignore=shutil.ignore_patterns(".git"))


def _git(runner: Runner, folder: Path, *arguments: str) -> bytes:
    settings = ["-c", "core.hooksPath=/dev/null", "-c", "core.autocrlf=false"]
    return runner.run(f"git {arguments[0]}", ["git", *settings, *arguments], folder)
