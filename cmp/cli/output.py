"""Writes to standard output and standard error. A result is written whole, or the command fails.

Argo CD prunes whatever is missing from a result, so a cut result must never come with exit status 0.
"""

import io
import os
import signal
import sys
from contextlib import suppress
from typing import Any

from cmp.errors import InputError
from cmp.terminal import printable_lines


def emit(text: str) -> None:
    """Writes a finished result, as UTF-8."""
    if sys.stdout is None:
        raise InputError("standard output is closed; redirect it to a file or a pipe")
    # The deadline is for the work. A slow reader, such as a pager, may take as long as it likes.
    signal.alarm(0)
    sys.stdout.buffer.write(text.encode("utf-8", "surrogateescape"))
    sys.stdout.buffer.flush()


def emit_diff(diff: str) -> None:
    """A pipe gets the files' own bytes, so that `git apply` takes them."""
    if sys.stdout is not None and sys.stdout.isatty():
        diff = "\n".join(printable_lines(diff.replace("\r\n", "\n")))
    emit(diff)


def tell(message: str) -> None:
    if sys.stderr is not None:
        print("\n".join(printable_lines(message)), file=sys.stderr, flush=True)


def guard_standard_streams() -> None:
    """Covers all that the process prints, typer's help and usage errors included."""
    for stream in filter(None, (sys.stdin, sys.stdout, sys.stderr)):
        # Some callers pass pipes that do not block, on which a pause would look like the end of the input.
        os.set_blocking(stream.fileno(), True)
    if sys.stdout is not None:
        sys.stdout = _text_stream(_ResultFile, sys.stdout)
    if sys.stderr is not None:
        sys.stderr = _text_stream(_MessageFile, sys.stderr)


def _text_stream(file_type: type[io.FileIO], original: Any) -> io.TextIOWrapper:
    # A buffer writes the rest after a short write. Under PYTHONUNBUFFERED, Python's own streams have none.
    buffer = io.BufferedWriter(file_type(original.fileno(), "w", closefd=False))
    return io.TextIOWrapper(buffer, original.encoding, original.errors, line_buffering=True)


class _ResultFile(io.FileIO):
    """Turns a failed write into a message and exit status 2."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            # Python would try the rest of the buffer again as it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())
            if isinstance(error, BrokenPipeError):
                signal.signal(signal.SIGPIPE, signal.SIG_DFL)
                signal.raise_signal(signal.SIGPIPE)
            raise InputError(f"cannot write the result: {error.strerror}; send it elsewhere") from None


class _MessageFile(io.FileIO):
    """A message that cannot be written changes neither the result nor the exit status."""

    def write(self, data: Any) -> int:
        with suppress(OSError):
            return super().write(data)
        return len(data)
