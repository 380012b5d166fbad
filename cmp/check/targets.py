"""Turns the sources on a command line into the apps to check."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from os.path import relpath
from pathlib import Path

from cmp.adopt import SidecarCall, read_applications
from cmp.check.outcome import Target
from cmp.config import Flags
from cmp.errors import InputError
from cmp.limits import Limits
from cmp.render import read_bytes
from cmp.render.bounded import searchable
from cmp.render.options import KUSTOMIZATION_NAMES
from cmp.render.repository import Repository, real_path
from cmp.sources import checkout_remotes, same_repository, without_credentials


def source_targets(sources: Sequence[str], flags: Flags, environ: Mapping[str, str]) -> Iterator[Target]:
    """A file or folder that holds Applications stands for their apps, and for itself if it has manifests."""
    for source in dict.fromkeys(sources):
        if source == "-":
            yield Target("<stdin>", None, flags, environ)
            continue
        path = Path(source)
        children = _children(path, flags, environ)
        is_named = any(not child.skipped and _is_same(child.source, path) for child in children)
        if not children or (not is_named and _has_manifests(path, environ)):
            yield Target(source, path, flags, environ)
        yield from children


def application_targets(path: Path, flags: Flags, environ: Mapping[str, str]) -> list[Target]:
    """The apps of the Applications in a file or folder, looked for in the checkout around it."""
    limits = Limits.from_environment(environ)
    applications = read_applications(path, limits, environ)
    root = Repository.around(path if path.is_dir() else path.parent, environ).root
    remotes = checkout_remotes(root)
    names = [found.name for found in applications]
    return [
        Target(
            f"{found.name}:{found.source_path}" if names.count(found.name) > 1 else found.name,
            Path(relpath(root / found.source_path)),
            flags,
            found.sidecar_environ(environ),
            found.sync_options,
            found.problem or _absence(found, root, remotes),
        )
        for found in applications
    ]


def _children(path: Path, flags: Flags, environ: Mapping[str, str]) -> list[Target]:
    # The check of the source itself reports what cannot be read.
    with suppress(InputError, OSError):
        if _may_hold_applications(path, Limits.from_environment(environ)):
            return application_targets(path, flags, environ)
    return []


def _may_hold_applications(path: Path, limits: Limits) -> bool:
    if path.is_dir():
        # A chart's Applications are templates.
        return not (path / "Chart.yaml").exists()
    # A pipe can be read only once.
    return path.is_file() and b"argoproj.io/v1alpha1" in searchable(read_bytes(path, limits).data)


def _absence(application: SidecarCall, root: Path, remotes: Sequence[str]) -> str:
    """Why this checkout does not stand for the app's source. If it does, a missing path is a broken app."""
    if any(same_repository(application.repo_url, remote) for remote in remotes):
        return ""
    if remotes:
        url = without_credentials(application.repo_url)
        return f"its source is in another repository; in a fork, run `git remote add upstream {url}`"
    # With no remote to go by, a folder of that name is the only evidence.
    folder = root / application.source_path
    if not folder.is_dir():
        return f"this checkout has no {application.source_path}"
    if _is_same(folder, root) and not (root / ".git").exists():
        return "its source is a whole repository, and this folder is no checkout"
    return ""


def _is_same(first: Path | None, second: Path) -> bool:
    return first is not None and real_path(first) == real_path(second)


def _has_manifests(folder: Path, environ: Mapping[str, str]) -> bool:
    if folder.is_file() or any((folder / name).exists() for name in KUSTOMIZATION_NAMES):
        return True
    limits = Limits.from_environment(environ)
    files = (
        file for file in folder.iterdir() if file.suffix in (".yaml", ".yml", ".json") and file.is_file()
    )
    return any(b"apiVersion" in read_bytes(file, limits).data for file in files)
