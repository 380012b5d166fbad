"""The cache of what was pulled, which any number of processes may share.

An entry appears whole or not at all, by a rename, so reading needs no lock. A lock only keeps two processes
from pulling the same thing. A chart's version or a commit lasts; what a branch or a range means, and any
failure, holds for one run.
"""

import fcntl
import hashlib
import json
import os
import shutil
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from cmp.errors import InputError
from cmp.sources.urls import without_credentials


class UnreachableError(InputError):
    """It could not be pulled, though it may exist. The message is the cause alone."""


def default_folder(environ: Mapping[str, str]) -> Path:
    return Path(environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "autowave")


@dataclass(frozen=True, slots=True)
class Cache:
    folder: Path
    offline: bool
    run_started: float

    def entry(self, key: tuple[str, ...], pull: Callable[[Path], object], *, lasts: bool) -> Path:
        """`pull` makes the entry at the path that it is given: a file, or a folder if the entry lasts."""
        path = self._path(key)
        if self._is_usable(path, lasts=lasts):
            return path
        if self.offline:
            raise UnreachableError("it is not in the cache, and --offline pulls nothing")
        with self._locked(path):
            if not self._is_usable(path, lasts=lasts):
                self._fill(path, pull)
        return path

    def answer(self, key: tuple[str, ...], ask: Callable[[], str]) -> str:
        """Something that may change, asked once in a run."""
        return self.entry(key, lambda path: path.write_text(ask(), "utf-8"), lasts=False).read_text("utf-8")

    def note(self, key: tuple[str, ...]) -> None:
        path = self._path(key)
        with self._locked(path):
            path.touch()
            _stamp(path)

    def was_noted(self, key: tuple[str, ...]) -> bool:
        return self._is_of_this_run(self._path(key))

    def _path(self, key: tuple[str, ...]) -> Path:
        """The first word of a key names a subfolder. Only a digest of the rest is stored."""
        return self.folder / key[0] / hashlib.sha256(json.dumps(key).encode()).hexdigest()[:32]

    def _is_usable(self, path: Path, *, lasts: bool) -> bool:
        return path.exists() if lasts or self.offline else self._is_of_this_run(path)

    def _is_of_this_run(self, path: Path) -> bool:
        return path.exists() and self.run_started <= path.stat().st_mtime <= time.time()

    def _fill(self, path: Path, pull: Callable[[Path], object]) -> None:
        failure, work = path.with_suffix(".failed"), path.with_suffix(".work")
        if self._is_of_this_run(failure):
            was_unreachable, message = json.loads(failure.read_bytes())
            raise UnreachableError(message) if was_unreachable else InputError(message)
        # A process that was killed may have left its work.
        shutil.rmtree(work, ignore_errors=True)
        work.mkdir()
        try:
            pull(work / "entry")
            _stamp(work / "entry")
            (work / "entry").replace(path)
        except InputError as error:
            record = [isinstance(error, UnreachableError), without_credentials(str(error))]
            failure.write_text(json.dumps(record))
            _stamp(failure)
            raise
        finally:
            shutil.rmtree(work, ignore_errors=True)

    @contextmanager
    def _locked(self, path: Path) -> Iterator[None]:
        try:
            # Private repositories end up here.
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.parent.mkdir(exist_ok=True)
            lock = path.with_suffix(".lock").open("w")
        except OSError as error:
            raise InputError(
                f"the cache {self.folder} cannot be written: {error.strerror}; "
                "set XDG_CACHE_HOME to a folder that can"
            ) from None
        with lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield


def _stamp(path: Path) -> None:
    """The file system's own clock may lag behind the one that timed the run's start."""
    now = time.time()
    os.utime(path, (now, now))
