"""What git knows of the folder that the user works in."""

import os
import subprocess
from pathlib import Path

from cmp.errors import InputError
from cmp.render.repository import Repository
from cmp.sources.git import git_environment
from cmp.sources.urls import without_credentials


def checkout_root(path: Path) -> Path:
    return Repository.around(path if path.is_dir() else path.parent, os.environ).root


def checkout_remotes(root: Path) -> tuple[str, ...]:
    """Each URL as it is written, and as `insteadOf` rewrites it."""
    if not os.path.lexists(root / ".git"):
        return ()
    lines = _git(root, "config", "--get-regexp", r"^remote\..*url$") + _git(root, "remote", "--verbose")
    urls = (words[1] for line in lines if len(words := line.split()) > 1)
    return tuple(dict.fromkeys(map(without_credentials, urls)))


def checkout_files(root: Path) -> list[Path]:
    """What git tracks or would track. Outside a repository, every file."""
    names = []
    if os.path.lexists(root / ".git"):
        listing = ("ls-files", "-z", "--cached", "--others", "--exclude-standard")
        names = _git(root, *listing, separator="\0")
    files = [root / name for name in names] or [file for file in root.rglob("*") if ".git" not in file.parts]
    return sorted({file for file in files if file.is_symlink() or file.is_file()})


def is_ignored(root: Path, path: Path) -> bool:
    return os.path.lexists(root / ".git") and bool(_git(root, "check-ignore", "--", str(path)))


def _git(root: Path, *arguments: str, separator: str = "\n") -> list[str]:
    # In CI the checkout often belongs to another user. These commands only read, and run no hook.
    command = ["git", "-c", f"safe.directory={root}", "-c", "core.fsmonitor=", "-C", str(root), *arguments]
    try:
        result = subprocess.run(command, capture_output=True, env=git_environment(os.environ), check=False)
    except FileNotFoundError:
        raise InputError("git is not on PATH, and is needed to read the remotes; install it") from None
    return os.fsdecode(result.stdout).split(separator)[:-1]
