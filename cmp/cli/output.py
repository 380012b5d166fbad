"""Writes to standard output and standard error, whatever the locale."""

import os
import re
import signal
import sys

from cmp.errors import InputError

# Names come from other people's files, and must not steer a terminal.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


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
        print(printable(message), file=sys.stderr, flush=True)


def printable(text: str) -> str:
    return _CONTROLS.sub(lambda match: ascii(match[0])[1:-1], text)
