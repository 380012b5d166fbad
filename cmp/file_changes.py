"""The new contents of files: shown as a diff, or written all together."""

import codecs
import os
import re
import signal
import stat
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from difflib import unified_diff
from pathlib import Path
from typing import NamedTuple

from cmp.errors import InputError

_SECRET_OR_LOGIN = re.compile(r"""kind["']?\s*:\s*["']?Secret\b|https?://[^\s/]+@""")
_UTF_16 = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_LINE = re.compile(r"[^\n]*\n|[^\n]+")


class FileChange(NamedTuple):
    path: Path
    # From the top of the checkout.
    name: str
    # None where there is no file.
    before: bytes | None
    after: bytes | None


@dataclass(frozen=True, slots=True)
class FileChanges:
    files: list[FileChange]

    @property
    def is_empty(self) -> bool:
        return not self.files

    def diff(self) -> str:
        """For `patch -p1` at the top of the checkout."""
        lines = (line for file in self.files for line in _diff(file))
        return "".join(
            line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n" for line in lines
        )

    def apply(self) -> None:
        """Writes every new text and every old one beside its file first, so that only renames remain."""
        with _signals_held(), ExitStack() as cleanup:
            staged = []
            for file in self.files:
                with _explained(file):
                    _check_unchanged(file)
                    _make_folder(file.path.parent, cleanup)
                    staged.append(
                        (file, _stage(file, file.after, cleanup), _stage(file, file.before, cleanup))
                    )
            with ExitStack() as undo:
                for file, new, old in staged:
                    with _explained(file):
                        _move(new, file.path)
                    undo.callback(_move, old, file.path)
                undo.pop_all()


def saved_like(before: bytes, text: str) -> bytes:
    """With the encoding, the byte order mark and the end of the last line that the file had."""
    old = _decoded(before)
    if not old.endswith("\n"):
        text = re.sub(r"\r?\n\Z", "", text)
    return ("\ufeff" * old.startswith("\ufeff") + text).encode(_encoding(before))


def _encoding(data: bytes) -> str:
    return _UTF_16.get(data[:2], "utf-8")


def _decoded(data: bytes) -> str:
    return data.decode(_encoding(data), "replace")


def _diff(file: FileChange) -> Iterator[str]:
    before, after = (_decoded(data or b"") for data in (file.before, file.after))
    old_name, new_name = [
        "/dev/null" if data is None else f"{side}/{file.name}" + "\t" * (" " in file.name)
        for side, data in (("a", file.before), ("b", file.after))
    ]
    # Lines of context could show it.
    context = 0 if _SECRET_OR_LOGIN.search(before) else 3
    return unified_diff(_LINE.findall(before), _LINE.findall(after), old_name, new_name, n=context)


@contextmanager
def _signals_held() -> Iterator[None]:
    """Ctrl-C and a CI's SIGTERM take effect once all files are written."""
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)


@contextmanager
def _explained(file: FileChange) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        remedy = "check its folder's permissions and the free space"
        raise InputError(f"{file.name}: {error.strerror}, so no file was changed; {remedy}") from None


def _check_unchanged(file: FileChange) -> None:
    now = file.path.read_bytes() if file.path.exists() else None
    if now != file.before or os.path.realpath(file.path) != str(file.path):
        raise InputError(f"{file.name} has changed since it was read, so no file was changed; run again")
    if now is not None and not file.path.stat().st_mode & stat.S_IWUSR:
        raise InputError(f"{file.name} is read-only, so no file was changed; make it writable")


def _make_folder(folder: Path, cleanup: ExitStack) -> None:
    if not folder.exists():
        _make_folder(folder.parent, cleanup)
        folder.mkdir()
        if os.geteuid() == 0:
            os.chown(folder, folder.parent.stat().st_uid, folder.parent.stat().st_gid)
        cleanup.callback(_remove_if_empty, folder)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _stage(file: FileChange, data: bytes | None, cleanup: ExitStack) -> Path | None:
    if data is None:
        return None
    # With this ending, Argo CD does not read one that a killed run leaves behind.
    handle, name = tempfile.mkstemp(dir=file.path.parent, prefix=".autowave-", suffix=".tmp")
    cleanup.callback(Path(name).unlink, missing_ok=True)
    with os.fdopen(handle, "wb") as copy:
        copy.write(data)
        copy.flush()
        _copy_permissions(file.path, handle)
        os.fsync(handle)
    return Path(name)


def _copy_permissions(path: Path, handle: int) -> None:
    """A new file takes after its folder. As root in a container, the files stay their owner's."""
    model = (path if path.exists() else path.parent).stat()
    os.fchmod(handle, stat.S_IMODE(model.st_mode) & (0o777 if path.exists() else 0o666))
    if os.geteuid() == 0:
        os.fchown(handle, model.st_uid, model.st_gid)


def _move(staged: Path | None, path: Path) -> None:
    if staged is None:
        path.unlink()
    else:
        staged.replace(path)
