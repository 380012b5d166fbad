"""Writes to standard output and standard error, whatever the locale."""

import os
import signal
import sys

from cmp.errors import InputError
from cmp.terminal import printable_lines


def emit(text: str) -> None:
    """Writes a whole result, as UTF-8."""
    if sys.stdout is None:
        raise InputError("standard output is closed; redirect it to a file or a pipe")
    try:
        sys.stdout.buffer.write(text.encode("utf-8", "surrogateescape"))
        sys.stdout.buffer.flush()
    except OSError as error:
        # Python would try the rest of the buffer again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            signal.signal(signal.SIGPIPE, signal.SIG_DFL)
            signal.raise_signal(signal.SIGPIPE)
        raise InputError(f"cannot write the result: {error.strerror}; send it elsewhere") from None


def tell(message: str) -> None:
    if sys.stderr is not None:
        print("\n".join(printable_lines(message)), file=sys.stderr, flush=True)
