"""A stand-in for the app's folder that a renderer may write to."""

import shutil
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from cmp.render.repository import Repository, real_path


def writable_copy(
    repository: Repository, scratch: Path, written: Iterable[str], *, whole_repository: bool = False
) -> Path:
    """Copies the app and links to all around it, so that relative paths lead where they did.

    `written` names the entries that the renderer will change: a link there would lead back to the original.
    """

    def mirrored(path: Path) -> Path:
        return scratch / "mirror" / path.relative_to(path.anchor)

    copied = repository.root if whole_repository else repository.folder
    _copy(copied, mirrored(copied), scratch)
    for folder in copied.parents:
        with suppress(PermissionError):
            for neighbour in folder.iterdir():
                if not copied.is_relative_to(neighbour):
                    mirrored(neighbour).symlink_to(neighbour)
    app = mirrored(repository.folder)
    for name in written:
        if (app / name).is_symlink():
            (app / name).unlink()
            _copy(real_path(repository.folder / name), app / name, scratch)
    return app


def _copy(original: Path, copy: Path, scratch: Path) -> None:
    pending = [(original, copy)]
    while pending:
        original, copy = pending.pop()
        if original.is_symlink():
            copy.symlink_to(original.readlink())
        elif original.is_file():
            shutil.copyfile(original, copy)
            copy.chmod(original.stat().st_mode | stat.S_IWUSR)
        elif original.is_dir() and original.name != ".git" and original != scratch:
            copy.mkdir(parents=True)
            pending += [(entry, copy / entry.name) for entry in original.iterdir()]
