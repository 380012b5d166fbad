"""Turns the sources on a command line into the apps to check."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from os.path import relpath
from pathlib import Path

from cmp.adopt import Application, read_applications
from cmp.check.outcome import Target
from cmp.config import Flags
from cmp.errors import InputError
from cmp.limits import Limits
from cmp.render import read_bytes
from cmp.render.options import KUSTOMIZATION_NAMES
from cmp.render.repository import Repository, real_path

_REMOTE = re.compile(r"^[ \t]*url[ \t]*=[ \t]*(\S+)", re.MULTILINE)


def source_targets(sources: Sequence[str], flags: Flags, environ: Mapping[str, str]) -> Iterator[Target]:
    """A folder that holds Applications stands for their apps, and for itself if it has manifests."""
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
    # Only names are compared, so that a fork or another protocol is still the same repository.
    ours = _remotes(root, limits) & {_repository_name(found.repo_url) for found in applications}
    names = [found.name for found in applications]
    return [
        Target(
            f"{found.name}:{found.source_path}" if names.count(found.name) > 1 else found.name,
            Path(relpath(root / found.source_path)),
            flags,
            found.sidecar_environ(environ),
            found.sync_options,
            found.problem or _absence(found, root, ours),
        )
        for found in applications
    ]


def _children(path: Path, flags: Flags, environ: Mapping[str, str]) -> list[Target]:
    # A chart's Applications are templates.
    with suppress(InputError, OSError):
        if path.is_dir() and not (path / "Chart.yaml").exists():
            return application_targets(path, flags, environ)
    return []


def _absence(application: Application, root: Path, ours: set[str]) -> str:
    if ours and _repository_name(application.repo_url) not in ours:
        return "its source is in another repository"
    # In a repository that is known to be this one, a missing path is a broken app.
    if not ours and not (root / application.source_path).is_dir():
        return f"this checkout has no {application.source_path}"
    return ""


def _remotes(root: Path, limits: Limits) -> set[str]:
    try:
        config = read_bytes(root / ".git" / "config", limits).data.decode(errors="replace")
    except InputError:
        return set()
    return set(map(_repository_name, _REMOTE.findall(config)))


def _repository_name(url: str) -> str:
    return re.split("[/:]", url.rstrip("/"))[-1].lower().removesuffix(".git")


def _is_same(first: Path | None, second: Path) -> bool:
    return first is not None and real_path(first) == real_path(second)


def _has_manifests(folder: Path, environ: Mapping[str, str]) -> bool:
    if any((folder / name).exists() for name in KUSTOMIZATION_NAMES):
        return True
    limits = Limits.from_environment(environ)
    files = (
        file for file in folder.iterdir() if file.suffix in (".yaml", ".yml", ".json") and file.is_file()
    )
    return any(b"apiVersion" in read_bytes(file, limits).data for file in files)
