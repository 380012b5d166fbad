"""The files and folders of a repository, as the repo-server will find them once they are committed."""

import os
import posixpath
import re
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path

from cmp.limits import Limits
from cmp.render.process.runner import start_runner


class Tree:
    def __init__(self, root: Path, environ: Mapping[str, str], limits: Limits) -> None:
        self.root = root.resolve()
        self._environ = environ
        self._limits = limits

    def folders_matching(self, pattern: str) -> set[str]:
        """As Go's `path.Match`, whose `*` stops at a slash."""
        wanted = _for_fnmatch(pattern).split("/")
        return {
            "/".join(folder)
            for folder in self._folders
            if len(folder) == len(wanted) and all(map(fnmatchcase, folder, wanted))
        }

    def files_matching(self, pattern: str) -> set[str]:
        """As `git ls-files`: `*` crosses slashes, and a folder stands for all that is in it."""
        pattern = posixpath.normpath(pattern)
        glob = _for_fnmatch(pattern)
        return {
            file
            for file in self._files
            if (pattern in (".", file) or file.startswith(f"{pattern}/") or fnmatchcase(file, glob))
        }

    @cached_property
    def _folders(self) -> set[tuple[str, ...]]:
        """Hidden folders are left out, with all that is below them."""
        found = set()
        for folder in {posixpath.dirname(file) for file in self._files} - {""}:
            parts = tuple(folder.split("/"))
            for depth, part in enumerate(parts, start=1):
                if part.startswith("."):
                    break
                found.add(parts[:depth])
        return found

    @cached_property
    def _files(self) -> list[str]:
        if not (self.root / ".git").exists():
            return list(self._walk(""))
        # New files count, so that a change can be checked before it is committed. Ignored ones do not.
        command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
        with start_runner(self._environ, self._limits) as runner:
            listed = os.fsdecode(runner.run("git ls-files", command, self.root)).split("\0")
        return [file for entry in filter(None, listed) for file in self._walk(entry)]

    def _walk(self, entry: str) -> Iterator[str]:
        """Git lists a submodule as one entry, and a deleted file as if it were there."""
        path = f"{self.root}/{entry}"
        if os.path.isfile(path) or os.path.islink(path):  # noqa: PTH113, PTH114 (a third of pathlib's time)
            yield entry
            return
        for folder, inner, files in os.walk(path):
            inner[:] = [name for name in inner if name != ".git"]
            yield from (Path(folder, name).relative_to(self.root).as_posix() for name in files)


def _for_fnmatch(pattern: str) -> str:
    """Python spells `[^a]` as `[!a]`, and has no backslash escapes."""
    return re.sub(r"\\(.)", r"[\1]", pattern.replace("[^", "[!"))
