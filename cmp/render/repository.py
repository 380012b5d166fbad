"""Finds the root of the repository, and keeps paths inside it."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from cmp.errors import InputError

ROOT_VARIABLE = "AUTOWAVE_REPOSITORY_ROOT"
# argocd-cmp-server unpacks each request into a fresh child of a folder with this name.
_SIDECAR_FOLDER = "_cmp_server"


class Repository(NamedTuple):
    """Both paths are real and absolute. Nothing below the root is ever written."""

    root: Path
    # The source's folder.
    folder: Path
    in_sidecar: bool = False
    # With manifest-generate-paths the sidecar gets a subtree; these folders lead from the true root to it.
    cut_off: tuple[str, ...] = ()

    @classmethod
    def around(cls, source_dir: Path, environ: Mapping[str, str]) -> "Repository":
        """For a caller that is given a folder, and not its root."""
        folder = real_path(source_dir)
        steps = Path(os.path.normpath(environ.get("ARGOCD_APP_SOURCE_PATH", ""))).parts
        is_plugin_call = any(name.startswith("ARGOCD_APP_") for name in environ)
        if is_plugin_call and _SIDECAR_FOLDER in folder.parts[:-1]:
            depth = folder.parts.index(_SIDECAR_FOLDER) + 2
            missing = max(0, len(steps) - len(folder.parts[depth:]))
            return cls(Path(*folder.parts[:depth]), folder, in_sidecar=True, cut_off=steps[:missing])
        if chosen := environ.get(ROOT_VARIABLE):
            if not folder.is_relative_to(real_path(chosen)):
                raise InputError(f"{source_dir} is not inside {ROOT_VARIABLE}; correct or unset the variable")
            return cls(real_path(chosen), folder)
        if steps and folder.parts[1:][-len(steps) :] == steps:
            return cls(folder.parents[len(steps) - 1], folder)
        if root := git_root(folder):
            return cls(root, folder)
        here = Path.cwd()
        return cls(here if folder.is_relative_to(here) and here != here.parent else folder, folder)

    def anchor(self, written: str) -> tuple[Path, str]:
        """The folder that a path starts from, and the rest. A leading slash means the repository's root."""
        if "\0" in written:
            raise InputError(f"{written!r} is not a path; remove the NUL character")
        if not written.startswith("/"):
            return self.folder, os.path.normpath(written)
        rest = Path(os.path.normpath(written.lstrip("/")))
        if rest.parts[: len(self.cut_off)] != self.cut_off:
            raise self._outside(written)
        return self.root, str(rest.relative_to(Path(*self.cut_off)))

    def locate(self, written: str) -> Path:
        """Where a path leads, whether or not anything is there."""
        return self.confine(Path(os.path.normpath(Path(*self.anchor(written)))), written)

    def holds(self, path: Path) -> bool:
        return real_path(path).is_relative_to(self.root)

    def confine(self, path: Path, written: str) -> Path:
        if not self.holds(path):
            raise self._outside(written)
        return path

    def regular_file(self, path: Path, written: str) -> Path:
        if not self.confine(path, written).is_file():
            problem = "is not a regular file" if path.exists() else "does not exist"
            raise InputError(f"{written} {problem}; name a file, relative to the app's folder")
        return path

    def _outside(self, written: str) -> InputError:
        if self.cut_off:
            remedy = "add it to the app's argocd.argoproj.io/manifest-generate-paths annotation"
            return InputError(f"{written} leads outside the repository as the sidecar received it; {remedy}")
        remedy = "" if self.in_sidecar else f", or set {ROOT_VARIABLE} if {self.root} is not its root"
        return InputError(f"{written} leads outside the repository; keep the file inside it{remedy}")


def git_root(folder: Path) -> Path | None:
    return next((above for above in (folder, *folder.parents) if os.path.lexists(above / ".git")), None)


def real_path(path: Path | str) -> Path:
    """Unlike Path.resolve before Python 3.13, this does not raise on a loop of links."""
    return Path(os.path.realpath(path))


def resolve_in_repository(source_dir: Path, relative: str, environ: Mapping[str, str]) -> Path:
    """The regular file that a path names, from the app's folder or, after a slash, from the root."""
    repository = Repository.around(source_dir, environ)
    return repository.regular_file(repository.locate(relative), relative)
